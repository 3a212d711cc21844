// The only importer of the wasm. Everything on a page shares one instance.
import instantiate, * as wasm from "./wasm/minflow.js";
import { packed } from "./wasm/packed.js";

export type * from "./wasm/minflow.js";
export type Engine = typeof wasm;

let loading: Promise<Engine> | undefined;

/** The native decoder saves tens of milliseconds at start-up, where there is one. */
function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.fromBase64?.(text) ?? Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
}

export function loadEngine(): Promise<Engine> {
  loading ??= (async () => {
    const unpacked = new Response(fromBase64(packed)).body?.pipeThrough(new DecompressionStream("gzip"));
    // As a response, it is compiled while it is still being unpacked.
    await instantiate({ module_or_path: new Response(unpacked, { headers: { "content-type": "application/wasm" } }) });
    return wasm;
  })();
  return loading;
}

/** A trap in the wasm says only "unreachable". This says what happened, in words that a user can report. */
export function explained(trap: WebAssembly.RuntimeError, engine: Engine): Error {
  const panic = engine.takePanic()?.replaceAll("\n", " ");
  const isAbort = /unreachable/i.test(trap.message);
  const message =
    panic || !isAbort
      ? `a fault in minflow stopped that; please report this message: ${panic ?? trap.message}`
      : "there was not enough memory for that; try a smaller network, or the minflow command";
  return new Error(message, { cause: trap });
}
