// The ways to put a network somewhere else.
import { sumOf } from "../modes/exercise/marks.js";
import { revisionOf } from "../state/context.js";
import { goalOf, summaryOf } from "../state/state.js";
import type { Store } from "../state/store.js";
import { download } from "./dom.js";
import { fileStem, saveFigure } from "./export.js";
import { handout, textOf } from "./handout.js";
import { escapeHtml, headOf, scriptText } from "./html.js";
import { writeLink } from "./link.js";
import { MAX_SHEETS, paper } from "./paper.js";
import { scormPackage } from "./scorm/package.js";
import { fieldsOf, subjectOf, type View, viewOf } from "./view.js";

export type Kind = "element" | "iframe" | "image" | "file" | "link" | "scorm" | "paper";

export interface Offer {
  advice: string;
  snippet?: string;
  /** A file to download: its name, and how to save it. That may tell how far it is. */
  file?: [string, (name: string, tell: (progress: string) => void) => unknown];
}

export interface Wish {
  readonly store: Store;
  readonly document: string;
  readonly view: View;
  /** Of the page. */
  readonly address: string;
  /** The variants to print. */
  readonly keys: readonly string[];
}

function titleOf({ store }: Wish): string {
  return summaryOf(store.state).title || "Flow network";
}

/** Every Markdown dialect knows a div, and leaves the block inside it as it is. */
function elementOf({ view, document }: Wish): string {
  const attributes = fieldsOf(view).map(([name, value]) => ` ${name}="${value}"`);
  return `<div>\n<min-flow${attributes.join("")}><pre>\n${escapeHtml(document)}</pre></min-flow>\n</div>`;
}

async function linkOf({ store, document, view, address }: Wish, isFramed: boolean): Promise<string> {
  const inPage = { ...viewOf(store.state, view.mode), mode: view.mode === "view" ? "edit" : view.mode } as const;
  return address + (await writeLink({ document, view: isFramed ? view : inPage, isFramed }));
}

export const OFFERS: Record<Kind, (wish: Wish) => Offer | Promise<Offer>> = {
  element: (wish) => ({
    advice: `Paste this into your slides or page, and put minflow.js in the same folder. It works offline.${wish.view.mode === "explain" ? " On a slide, click the lesson once to give it the arrow keys and the clicker." : ""}`,
    snippet: `<script src="minflow.js"></script>\n${elementOf(wish)}`,
    file: ["minflow.js", (name) => download(name, scriptText("minflow"))],
  }),

  async iframe(wish) {
    const [source, label] = [await linkOf(wish, true), titleOf(wish)].map((text) =>
      escapeHtml(text).replaceAll('"', "&quot;"),
    );
    return {
      advice: `Paste this into the HTML view of the course page's editor; in Moodle, that of a Page.${wish.view.theme ? "" : " A frame cannot see that page's colours, so choose Light or Dark to match them."}`,
      snippet: `<iframe src="${source}" title="${label}" width="100%" height="600" allow="fullscreen" style="border:0"></iframe>`,
    };
  },

  async image(wish) {
    const { store, view } = wish;
    const [stem, isAlone] = [fileStem(store.state), view.mode === "exercise" && summaryOf(store.state).isHomework];
    const style = { look: view.look ?? "pipes", explains: false } as const;
    return {
      advice:
        "GitHub runs no scripts, so this is a picture that links to the live network. Commit the picture beside your Markdown file.",
      snippet: `[![${titleOf(wish).replace(/[\\`*_[\]<>&$~|]/g, "\\$&")}](${stem}.svg)](<${await linkOf(wish, isAlone)}>)`,
      file: [`${stem}.svg`, (name) => saveFigure(store, name, subjectOf(store.state, view), style)],
    };
  },

  file(wish) {
    const keeper = wish.view.mode === "exercise" ? `<script>${scriptText("one-file")}</script>\n` : "";
    const body = (): string =>
      `<body style="max-width:1200px;margin:24px auto;padding:0 8px">\n<!-- minflow -->\n${elementOf(wish)}\n<script>${scriptText("minflow")}</script>\n${keeper}`;
    return {
      advice: "One HTML file with everything in it, to mail or upload. It works offline.",
      file: [`${fileStem(wish.store.state)}.html`, (name) => download(name, `${headOf(titleOf(wish))}\n${body()}`)],
    };
  },

  link: async (wish) => ({
    advice: "This link shows the exercise alone. Students see their marks, but nothing comes back to you.",
    snippet: await linkOf(wish, true),
  }),

  scorm(wish) {
    const { state } = wish.store;
    const settable = revisionOf(state).settable(goalOf(state));
    const set = summaryOf(state).homework.marks.filter(([task]) => settable.includes(task));
    const marks =
      set.length > 0 ? set : settable.filter((task) => task !== "routes").map((task): (typeof set)[0] => [task, 1]);
    if (sumOf(marks) === 0) return { advice: "Give a task some marks first." };
    const element = elementOf({ ...wish, document: textOf(handout(state, { marks })) });
    return {
      advice: `Upload this zip as a SCORM package in Moodle, Canvas or Blackboard. Each student's mark goes to the grade book, and they can leave and resume.${set.length > 0 ? "" : " With no task ticked, each counts 1 mark."}`,
      file: [`${fileStem(state)}-scorm.zip`, (name) => download(name, scormPackage(titleOf(wish), element))],
    };
  },

  paper({ store, keys }) {
    const { variants } = summaryOf(store.state).homework;
    if (variants && !(keys.length > 0 && keys.length <= MAX_SHEETS))
      return { advice: `Ask for 1 to ${MAX_SHEETS} variants.` };
    const save = async (name: string, tell: (progress: string) => void): Promise<void> =>
      download(name, await paper(store.state, keys, (done) => tell(`Drawing sheet ${done}…`)));
    return {
      advice: `Open this file and print it. It has ${variants ? "a sheet for each variant, and then their mark schemes" : "the question, and then its mark scheme"}.`,
      file: [`${fileStem(store.state)}-paper.html`, save],
    };
  },
};
