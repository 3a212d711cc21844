// Edit's own state, and the one way in which its gestures, keys and fields change the document.
import type { Change, Edit, Format, Revision, Summary } from "../../engine.js";
import type { Point } from "../../state/camera.js";
import { revisionOf } from "../../state/context.js";
import { before, type Run } from "../../state/history.js";
import type { Item } from "../../state/items.js";
import type { Move } from "../../state/mode.js";
import { orComplain } from "../../state/notices.js";
import { refuse, unlessRefused } from "../../state/refusal.js";
import { type State, type Work, withOwn } from "../../state/state.js";
import { conclude } from "../../state/typing.js";
import { commit, dropRun } from "../../state/work.js";

export type Drag =
  | { readonly is: "moving"; readonly node: Item; readonly offset: Point }
  | { readonly is: "linking"; readonly node: Item; readonly hasLeft: boolean };

export interface Editing {
  readonly tab: "pipes" | "paths" | "given" | "text";
  /** A pipe being added by clicks or keys. */
  readonly linking: { readonly from: Item | null } | null;
  readonly drag: Drag | null;
  /** Where the loose end of a new pipe is. */
  readonly aim: Point | null;
  /** The node whose rim the pointer is on. */
  readonly rim: Item | null;
  readonly showsKeys: boolean;
  /** The line of the text that was last typed in. */
  readonly line: number;
  /** The pipes of the path that is pointed at. */
  readonly path: number[] | null;
  /** In a large network, the pipe whose range was asked for. */
  readonly asked: Item | null;
}

declare module "../../state/state.js" {
  interface ModeStates {
    readonly edit: Editing;
  }
}

const FORMAT_NAMES: Record<Format, string> = {
  judge: "judge",
  bounds: "bounds",
  csv: "CSV",
  dimacs: "DIMACS",
  json: "JSON",
};

export const AT_REST = { linking: null, drag: null, aim: null, rim: null, showsKeys: false };
export const NO_EDITING: Editing = { ...AT_REST, tab: "pipes", line: 0, path: null, asked: null };

export function withEditing(state: State, change: Partial<Editing>): State {
  return withOwn(state, "edit", change);
}

/** What a click on a pipe, or a digit, goes on to type. */
export function mainPart({ byMode }: State): "given" | "capacity" {
  return byMode.edit.tab === "given" ? "given" : "capacity";
}

export function followEditing(state: State, { follow, isOtherWork }: Move): State {
  const { linking, drag, rim, tab } = state.byMode.edit;
  const [from, node] = [follow(linking?.from ?? null), follow(drag?.node ?? null)];
  return withEditing(state, {
    linking: linking?.from ? from && { from } : linking,
    drag: drag && node && { ...drag, node },
    rim: follow(rim),
    path: null,
    asked: null,
    tab: isOtherWork ? tabFor(state.history.present, tab) : tab,
  });
}

/** Work that comes back with an error in its text must show it. Under Given flow, a new pipe would get no capacity. */
function tabFor({ draft, summary }: Work, tab: Editing["tab"]): Editing["tab"] {
  if (draft) return "text";
  return tab === "given" && !summary.hasGivenFlow ? "pipes" : tab;
}

/** The format that was looked at, unless the edit has outgrown it. */
function formatAfter(base: Work, revision: Revision, { format, textFormat }: Summary): Format {
  if (base.draft) return base.format;
  if (format !== base.summary.format) return textFormat;
  if (base.format === textFormat) return textFormat;
  return unlessRefused(
    () => revision.text(base.format) && base.format,
    () => textFormat,
  );
}

/** Within a run, each change starts again from before it, so that what was passed through leaves no trace. */
export function change(state: State, make: (revision: Revision) => Change, run?: Run): State {
  const base = before(state.history, run);
  const made = make(revisionOf(state, base));
  if (made.revision.isLike(revisionOf(state, base))) {
    made.revision.free();
    return run ? dropRun(state, run) : state;
  }
  // After an edit the picture holds still, even if the stage changes size.
  const still: State = { ...state, camera: { ...state.camera, fit: "left" } };
  const format = formatAfter(base, made.revision, made.revision.summary());
  if (format !== base.format && state.byMode.edit.tab === "text")
    made.notices.push(`the text is now in the ${FORMAT_NAMES[format]} format, which can hold this edit`);
  return commit(still, made, { draft: base.draft, format }, run);
}

/** Text that has an error could not follow an edit to something that it says, and would be lost. */
export function guardDraft({ history: { present } }: State, isBesideText: boolean): void {
  if (present.draft && !(isBesideText && present.format !== "json"))
    refuse("the text has an error; mend it or discard it first, under Text");
}

/** Throws if the edits are refused. */
export function applyEdits(state: State, edits: Edit[], run?: Run): State {
  guardDraft(
    state,
    edits.every((edit) => typeof edit === "object" && ("moveNode" in edit || "setTitle" in edit)),
  );
  return change(state, (revision) => revision.apply(edits), run);
}

/** One step of Undo, after which `then` follows. If the edits are refused, the user is told instead. */
export function edit(state: State, edits: Edit[], then = (edited: State): State => edited): State {
  const ready = conclude(state);
  return orComplain(ready, () => then(applyEdits(ready, edits)));
}
