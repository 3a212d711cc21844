// Save, and the Export menu: figures and the text formats.
import type { Format, Subject } from "../engine.js";
import type { Session } from "../state/session.js";
import { button, create, download } from "./dom.js";

const FORMATS: [Format, string, string][] = [
  ["judge", "Judge", "txt"],
  ["bounds", "Bounds", "txt"],
  ["csv", "CSV", "csv"],
  ["dimacs", "DIMACS", "max"],
  ["json", "JSON document", "json"],
];
const FIGURES = { SVG: "svg", PNG: "png", TikZ: "tex" };
const MAX_PNG_SIDE = 4096;

export function fileStem(session: Session): string {
  const words = session.summary.title.toLowerCase().match(/[\p{L}\p{N}]+/gu);
  return words?.join("-").slice(0, 60) ?? "network";
}

/** What a file or a link made now would lack, if anything. */
export function omission(session: Session): string {
  return session.draft ? "The text has an error, so this holds the last network that could be read." : "";
}

export function saveAs(session: Session, format: Format, extension: string): void {
  try {
    const { text, warnings } = session.shareable.write(format);
    // Without the byte order mark, Excel misreads names beyond ASCII.
    download(
      `${fileStem(session)}.${extension}`,
      format === "csv" && /[\u0080-\uffff]/.test(text) ? `\ufeff${text}` : text,
    );
    const remarks = [...warnings.map((warning) => `In the file, ${warning}.`), omission(session)];
    if (format === "json" && session.hidesAnswer && session.summary.note)
      remarks.push("An exercise is saved without its note.");
    if (remarks.some(Boolean)) session.tell(remarks.join(" ").trim());
  } catch (error) {
    session.tell((error as Error).message, true);
  }
}

async function toPng(svg: string): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const scale = Math.min(2, MAX_PNG_SIDE / Math.max(image.width, image.height));
  const canvas = new OffscreenCanvas(Math.ceil(image.width * scale), Math.ceil(image.height * scale));
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

function figureRow(session: Session, label: string, suffix: string, subject: Subject): HTMLElement {
  const save = async (extension: string): Promise<void> => {
    const text = session.board.export(subject, extension === "tex" ? "tikz" : "svg");
    download(`${fileStem(session)}-${suffix}.${extension}`, extension === "png" ? await toPng(text) : text);
  };
  const buttons = Object.entries(FIGURES).map(([name, extension]) => {
    const attempt = (): void =>
      void save(extension).catch((error: Error) => session.tell(`could not export: ${error.message}`, true));
    return Object.assign(
      button(() => session.patiently(attempt), name),
      { ariaLabel: `${label} as ${name}` },
    );
  });
  return Object.assign(create("div", create("span", label), ...buttons), { className: "row" });
}

export function exportItems(session: Session): Node[] {
  const { mode, cursor, rate } = session.looking;
  const figures = [figureRow(session, "Question", "question", "question")];
  if (!session.hidesAnswer) figures.unshift(figureRow(session, "Solution", "solution", { answer: null }));
  if (mode === "explain") figures.unshift(figureRow(session, "This step", `step-${cursor.step}`, session.subject));
  if (mode === "edit" && rate !== null)
    figures.unshift(figureRow(session, `At rate ${rate}`, `rate-${rate}`, session.subject));
  const formats = FORMATS.map(([format, name, extension]) =>
    button(() => saveAs(session, format, extension), name, create("small", `.${extension}`)),
  );
  return [create("h2", "Figure"), ...figures, create("h2", "Network"), ...formats];
}
