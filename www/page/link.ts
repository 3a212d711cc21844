// A document in a URL's fragment: `#mode=explain&step=3&v1=DATA`. DATA is the JSON, zlib-compressed, in base64url.
// It comes last and has a checksum, so a link that was cut short is damaged and never another view.

import { asMethod } from "../modes/explain/cursor.js";
import { asModeName } from "../state/contract.js";
import { fieldsOf, type View } from "./view.js";

const VERSION = 1;
/** Room for the largest network that the page takes. */
const MAX_BYTES = 32_000_000;
/** Firefox opens no address above 2^20 characters, and Chrome none above 2^21. */
export const MAX_LINK_LENGTH = 1_000_000;
export const TOO_LONG = "This network is too large for a link that browsers can open. Send it as a file instead.";
const CHUNK = 4096;
const DAMAGED = "this link is damaged; it may have been cut short when it was copied";
/** What the sentence round a link may leave on its end. */
const PUNCTUATION = /([.,;:!?)\]>'"*]|%3E|%22)+$/i;

export interface Link {
  readonly document: string;
  readonly view: View;
  /** Whether to show the element alone, as in an iframe. */
  readonly isFramed: boolean;
  /** What was wrong with it, though it could be read. */
  readonly warning?: string;
}

export async function writeLink({ document, view, isFramed }: Link): Promise<string> {
  const compact = new Blob([JSON.stringify(JSON.parse(document))]).stream();
  const bytes = new Uint8Array(await new Response(compact.pipeThrough(new CompressionStream("deflate"))).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const data = `v${VERSION}=${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
  const fields = fieldsOf(view).map((field) => field.join("="));
  return `#${[...(isFramed ? ["embed"] : []), ...fields.filter((field) => field !== "mode=edit"), data].join("&")}`;
}

/** Without what mail and chat programs do to a link: line breaks, and percent signs for its own signs. */
export function mended(text: string): string {
  return text
    .replace(/%(?:25)*(23|26|2D|3D|5F|0A|0D|20)/gi, (_, code) => decodeURIComponent(`%${code}`))
    .replace(/[\r\n]\s*>+|\s/g, "")
    .replaceAll("&amp;", "&");
}

function isStartOf(fragment: string, start: string): boolean {
  return fragment.length > 1 && start.startsWith(fragment);
}

/** Whether a fragment is a link, or what is left of one. */
export function isLink(raw: string): boolean {
  const fragment = mended(raw);
  const isCut = ["#mode=", "#rate=", "#embed&", `#v${VERSION}=`].some((start) => isStartOf(fragment, start));
  return isCut || /^#(mode=|rate=|variant=|embed&|(.*&)?v\d+=)/.test(fragment);
}

export function isFramed(fragment: string): boolean {
  return /[#&]embed(&|$)/.test(mended(fragment).replace(PUNCTUATION, ""));
}

/** Whether the link may be meant to keep its answer back. */
export function namesMode(fragment: string): boolean {
  return /[#&]mode=|&$|[#&](m|mo|mod|mode)$/.test(mended(fragment));
}

/** Throws if it cannot be read. */
export async function readLink(raw: string): Promise<Link> {
  const fragment = mended(raw);
  const trimmed = fragment.replace(PUNCTUATION, "");
  const fields = new URLSearchParams(trimmed.slice(1));
  const key = [...fields.keys()].find((name) => /^v\d+$/.test(name));
  if (!key) throw new Error(DAMAGED);
  if (Number(key.slice(1)) > VERSION) throw new Error("this link comes from a newer version of minflow; open it there");
  const link = { document: await inflate(fields.get(key) ?? ""), isFramed: isFramed(fragment) };
  // Version 1 links may have the mode at their end, where it is the first thing to be lost.
  const mode = namesMode(trimmed) ? asModeName(fields.get("mode")) : "edit";
  if (!mode)
    return {
      ...link,
      view: { mode: "exercise" },
      warning: "this link is damaged at its end, so it opens with the answer hidden",
    };
  const number = (name: string): number | undefined => (fields.get(name) ? Number(fields.get(name)) : undefined);
  const look = fields.get("look") === "plain" ? "plain" : undefined;
  const theme = (["light", "dark"] as const).find((name) => name === fields.get("theme"));
  const view: View = {
    look,
    theme,
    mode,
    step: number("step"),
    move: fields.get("move") ?? undefined,
    method: asMethod(fields.get("method")),
    paths: fields.get("paths") ?? undefined,
    rate: number("rate"),
    variant: fields.get("variant") || undefined,
  };
  const extra = fragment.slice(trimmed.length);
  return {
    ...link,
    view,
    warning: extra && `this link was damaged by "${decodeURIComponent(extra)}" at its end, which has been left out`,
  };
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
    throw new Error(DAMAGED);
  }
  if (size > MAX_BYTES) throw new Error(`this link unpacks to more than the limit of ${MAX_BYTES / 1e6} MB`);
  return new Blob(parts).text();
}
