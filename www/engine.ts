// The only importer of the wasm. Everything on a page shares one instance.
import instantiate, * as wasm from "./wasm/minflow.js";
import { packed } from "./wasm/packed.js";

export type * from "./wasm/minflow.js";
export type Engine = typeof wasm;

let loading: Promise<Engine> | undefined;

export function loadEngine(): Promise<Engine> {
  loading ??= (async () => {
    const binary = atob(packed);
    const bytes = new Uint8Array(binary.length);
    for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
    const unpacked = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
    await instantiate({ module_or_path: await new Response(unpacked).arrayBuffer() });
    return wasm;
  })();
  return loading;
}
