// A document in a URL's fragment: `#v1=DATA&mode=explain&step=3`. DATA is the JSON, zlib-compressed, in base64url.
import { asMode, type Mode } from "../state/mode.js";

const VERSION = 1;
/** Room for the largest network that the page takes. */
const MAX_BYTES = 32_000_000;
const CHUNK = 4096;

export interface Link {
  document: string;
  mode: Mode;
  step: number;
  /** Whether to show the element alone, as in an iframe. */
  isFramed: boolean;
}

export async function writeLink({ document, mode, step, isFramed }: Link): Promise<string> {
  const compact = new Blob([JSON.stringify(JSON.parse(document))]).stream();
  const bytes = new Uint8Array(await new Response(compact.pipeThrough(new CompressionStream("deflate"))).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const parts = [`v${VERSION}=${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`];
  if (mode !== "edit") parts.push(`mode=${mode}`);
  if (mode === "explain" && step > 1) parts.push(`step=${step}`);
  if (isFramed) parts.push("embed");
  return `#${parts.join("&")}`;
}

/** Null if the fragment holds no link. Throws if it holds one that cannot be read. */
export async function readLink(fragment: string): Promise<Link | null> {
  const fields = new URLSearchParams(fragment.slice(1));
  const key = [...fields.keys()].find((name) => /^v\d+$/.test(name));
  if (!key) return null;
  if (Number(key.slice(1)) > VERSION) throw new Error("this link comes from a newer version of minflow; open it there");
  const document = await inflate(fields.get(key) ?? "");
  const mode = asMode(fields.get("mode")) ?? "edit";
  return { document, mode, step: Number(fields.get("step") ?? 1), isFramed: fields.has("embed") };
}

async function inflate(data: string): Promise<string> {
  const parts: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  try {
    const binary = atob(data.replaceAll("-", "+").replaceAll("_", "/"));
    let offset = 0;
    // Fed in small pieces, a bomb is stopped before much of it has been inflated.
    const pieces = new ReadableStream<BufferSource>({
      pull(stream) {
        if (offset >= binary.length) return stream.close();
        stream.enqueue(Uint8Array.from(binary.slice(offset, offset + CHUNK), (letter) => letter.charCodeAt(0)));
        offset += CHUNK;
      },
    });
    const reader = pieces.pipeThrough(new DecompressionStream("deflate")).getReader();
    for (let part = await reader.read(); !part.done && size <= MAX_BYTES; part = await reader.read()) {
      size += part.value.length;
      parts.push(part.value);
    }
  } catch {
    throw new Error("this link is damaged; it may have been cut short when it was copied");
  }
  if (size > MAX_BYTES) throw new Error(`this link unpacks to more than the limit of ${MAX_BYTES / 1e6} MB`);
  return new Blob(parts).text();
}
