// The only importer of the wasm. Everything on a page shares one instance.
import instantiate, * as wasm from "./wasm/minflow.js";
import { packed } from "./wasm/packed.js";

export type * from "./wasm/minflow.js";
export type Engine = typeof wasm;

let loading: Promise<Engine> | undefined;

export function loadEngine(): Promise<Engine> {
  loading ??= (async () => {
    // The native decoder saves tens of milliseconds at start-up, where a browser has it.
    const bytes = Uint8Array.fromBase64?.(packed) ?? Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
    const unpacked = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
    await instantiate({ module_or_path: await new Response(unpacked).arrayBuffer() });
    return wasm;
  })();
  return loading;
}
