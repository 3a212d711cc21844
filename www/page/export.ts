// Save, and the Export menu: figures and the text formats.
import type { Format, Look, Pairing, Subject } from "../engine.js";
import { modeOf, revisionOf } from "../state/context.js";
import { unlessRefused } from "../state/refusal.js";
import { sentence } from "../state/sentence.js";
import { type State, summaryOf } from "../state/state.js";
import type { Store } from "../state/store.js";
import { button, create, download } from "./dom.js";
import { subjectOf, viewOf } from "./view.js";

const FORMATS: [Format, string, string][] = [
  ["judge", "Judge", "txt"],
  ["bounds", "Bounds", "txt"],
  ["csv", "CSV", "csv"],
  ["dimacs", "DIMACS", "max"],
  ["json", "JSON document", "json"],
];
const FIGURES = { SVG: "svg", PNG: "png", TikZ: "tex" };
const MAX_PNG_SIDE = 4096;
/** The browser paints it in one go, and the page stands still meanwhile. */
const MAX_PNG_PIPES = 5000;

export function fileStem(state: State): string {
  const words = summaryOf(state)
    .title.toLowerCase()
    .match(/[\p{L}\p{N}]+/gu);
  return words?.join("-").slice(0, 60) ?? "network";
}

/** What a file or a link made now would lack, if anything. */
export function omission({ history: { present } }: State): string {
  if (present.draft) return "The text has an error, so this holds the last network that could be read.";
  return present.summary.hasRemarks ? "The text's comments and ignored columns are not part of it." : "";
}

export function saveAs(store: Store, format: Format, extension: string): void {
  store.dispatch("catchUp");
  const { state, dispatch } = store;
  // While the answer is hidden, the note could give it away.
  const isSecret = modeOf(state).keepsSecret(state);
  const save = (): void => {
    const { text, warnings } = revisionOf(state).write(format, !isSecret);
    // Without the byte order mark, Excel misreads names beyond ASCII.
    download(
      `${fileStem(state)}.${extension}`,
      format === "csv" && /[\u0080-\uffff]/.test(text) ? `\ufeff${text}` : text,
    );
    const remarks = [...warnings.map((warning) => `In the file, ${warning}.`), omission(state)];
    if (format === "json" && isSecret && summaryOf(state).note) remarks.push("An exercise is saved without its note.");
    if (remarks.some(Boolean)) dispatch("tell", `Saved. ${remarks.filter(Boolean).join(" ")}`);
  };
  store.guarded(() => unlessRefused(save, ({ reason }) => dispatch("complain", reason)));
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

/** How figures are drawn, until the page is closed. */
const style: { look: Look; explains: boolean } = { look: "pipes", explains: false };

/** Downloads a figure, and says what will not print well. */
export async function saveFigure(
  store: Store,
  name: string,
  subject: Subject,
  { look, explains } = style,
  pairing: Pairing = store.state.camera.panes.areStacked ? "stacked" : "beside",
): Promise<void> {
  if (name.endsWith(".png") && summaryOf(store.state).pipeCount > MAX_PNG_PIPES)
    return store.dispatch("complain", "a PNG holds up to 5,000 pipes, and more could not be read in it; export SVG");
  await store.showBusy();
  const figure = store.guarded(() =>
    revisionOf(store.state).export(subject, {
      picture: name.endsWith(".tex") ? "tikz" : "svg",
      look,
      explains,
      pairing,
    }),
  );
  if (!figure) return;
  download(name, name.endsWith(".png") ? await toPng(figure.text) : figure.text);
  if (figure.warnings.length > 0)
    store.dispatch("notify", { text: `Saved. ${figure.warnings.map(sentence).join(" ")}` });
}

function figureRow(store: Store, label: string, suffix: string, subject: Subject, pairing?: Pairing): HTMLElement {
  const buttons = Object.entries(FIGURES).map(([name, extension]) => {
    const attempt = (): void =>
      void saveFigure(store, `${fileStem(store.state)}-${suffix}.${extension}`, subject, style, pairing).catch(
        (error: Error) => store.dispatch("complain", `could not export: ${error.message}`),
      );
    return Object.assign(button(attempt, name), { ariaLabel: `${label} as ${name}` });
  });
  return Object.assign(create("div", create("span", label), ...buttons), { className: "row" });
}

function styleControls(): HTMLElement[] {
  const tick = (label: string, checked: boolean, set: (isOn: boolean) => void): HTMLElement => {
    const box = Object.assign(create("input"), { type: "checkbox", checked, onchange: () => set(box.checked) });
    return create("label", box, label);
  };
  return [
    tick("Plain look, for paper", style.look === "plain", (isOn) =>
      Object.assign(style, { look: isOn ? "plain" : "pipes" }),
    ),
    tick("With the reason and a key", style.explains, (explains) => Object.assign(style, { explains })),
  ];
}

export function exportItems(store: Store): Node[] {
  const { state } = store;
  const view = viewOf(state);
  const [{ mode, step = 1, move, rate }, isSecret] = [view, modeOf(state).keepsSecret(state)];
  const [shown, stem] = [modeOf(state).subject(state), isSecret ? "work" : `step-${step}${move ? `-${move}` : ""}`];
  const { hasResidual } = state.shown;
  const rows: [isOffered: boolean, label: string, suffix: string, subject: Subject, pairing?: Pairing][] = [
    [rate !== undefined, `At rate ${rate}`, `rate-${rate}`, subjectOf(state, view)],
    [mode === "explain", "This step", stem, shown],
    [isSecret, "This view", stem, shown],
    [hasResidual, "Its flow alone", `${stem}-flow`, shown, "flow"],
    [hasResidual, "Its residual network", `${stem}-residual`, shown, "residual"],
    [!isSecret, "Solution", "solution", { answer: {} }],
    [true, "Question", "question", "question"],
  ];
  const figures = rows.flatMap(([isOffered, ...row]) => (isOffered ? figureRow(store, ...row) : []));
  const formats = FORMATS.map(([format, name, extension]) =>
    button(() => saveAs(store, format, extension), name, create("small", `.${extension}`)),
  );
  return [create("h2", "Figure"), ...figures, ...styleControls(), create("h2", "Network"), ...formats];
}
