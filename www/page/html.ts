// Files of HTML that stand alone.
import { byId } from "./dom.js";

export function escapeHtml(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}

export function headOf(title: string, schemes = "light dark"): string {
  return `<!doctype html>\n<html lang="en">\n<meta charset="utf-8">\n<meta name="viewport" content="width=device-width, initial-scale=1">\n<meta name="color-scheme" content="${schemes}">\n<title>${escapeHtml(title)}</title>`;
}

/** The page holds the scripts that it hands out. */
export function scriptText(name: "minflow" | "one-file" | "scorm"): string {
  return byId(`${name}-script`).textContent ?? "";
}
