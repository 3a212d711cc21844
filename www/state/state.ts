// All that one <min-flow> knows. It is plain data and never changes: `update` makes the next one.
import type {
  Asked,
  Column,
  Dialect,
  Drawing,
  Figure,
  Filter,
  Format,
  Goal,
  IndexMap,
  Look,
  Preview,
  Rates,
  Revision,
  Screen,
  Story,
  Summary,
} from "../engine.js";
import type { Action } from "./action.js";
import type { Id } from "./cache.js";
import type { Camera } from "./camera.js";
import type { ExerciseResult, ModeName } from "./contract.js";
import { before, type History } from "./history.js";
import type { Item } from "./items.js";
import type { Gestures } from "./pointer.js";
import type { Refusal } from "./refusal.js";
import type { Part, Target } from "./target.js";

/** Each mode adds its own part. */
// biome-ignore lint/suspicious/noEmptyInterface: filled by `declare module`
export interface ModeStates {}

/** How a piece of work began. All its steps share one. */
export interface Origin {
  readonly kind: "content" | "example" | "exercise" | "file" | "link" | "saved" | "typed";
  /** To compare with. It may have left the history, and been freed. */
  readonly revision: Id<Revision>;
}

/** A user's file, and how it was read. */
export interface OpenedFile {
  readonly input: Uint8Array;
  readonly asked: Asked;
  /** The dialect, in words. */
  readonly line: string;
}

/** One step of the history. */
export interface Work {
  readonly revision: Id<Revision>;
  /** The revision that it was before its layout was made to fill the stage, which is no edit. It may have been freed. */
  readonly unfilled?: Id<Revision>;
  readonly summary: Summary;
  readonly origin: Origin;
  /** Text that has an error. The revision is then the last good one. */
  readonly draft: { readonly text: string; readonly error: Refusal } | null;
  /** The format that the text is looked at in. */
  readonly format: Format;
  /** Where it came from, until the network is edited. */
  readonly file?: OpenedFile;
  /** From the step before to this one. */
  readonly map: IndexMap;
  readonly isRearranged: boolean;
  /** What the modes held when this step was left. */
  readonly left?: ModeStates;
}

/** What is typed into the fields of one node or pipe, or into the title, until they are left. */
export interface Typing {
  readonly item: Item | null;
  readonly texts: Readonly<Partial<Record<Part, string>>>;
  /** What the first field held before. */
  readonly before: string;
  readonly error: string;
  /** Text that is on its way to something valid is not complained of until Enter. */
  readonly showsError: boolean;
}

/** Nodes that are selected together. */
export interface Group {
  /** In rising order, and never none. */
  readonly nodes: readonly number[];
  /** Whether a tap or a drag adds to it without Shift. */
  readonly isOpen: boolean;
  /** The named cut that it was selected as, since two may have the same nodes. */
  readonly cut?: number;
}

/** A file, while the user says how to read it. */
export interface Reading {
  readonly input: Uint8Array;
  readonly asked: Asked;
  /** These two are from the last try that got as far. */
  readonly dialect: Dialect | null;
  readonly preview: Preview | null;
  /** Its nodes, if its ends were not clear. */
  readonly choices: readonly string[];
  /** Of those, the ones that have only pipes out, and the ones that have only pipes in. */
  readonly candidates: readonly (readonly string[])[];
  /** Why the user is asked. Empty if they came by themselves. */
  readonly question: string;
  /** Why it does not read as `asked`. Empty if it does, and is then on show. */
  readonly problem: string;
  readonly onKeep: "keepReading" | "retypeAsRead";
}

export interface Offer {
  readonly label: string;
  readonly action: Action;
}

export interface Notice {
  readonly text: string;
  readonly isError?: boolean;
  /** A timed notice outlives further edits, so that it can be read. Any other goes with the next edit. */
  readonly isTimed?: boolean;
  readonly offers?: readonly Offer[];
}

export interface Shown {
  readonly revision: Id<Revision>;
  /** With the look, as JSON. */
  readonly subject: string;
  readonly figure: Id<Figure>;
  readonly story: Story;
  /** None if the network is impossible. */
  readonly rates: Rates | undefined;
  /** Those that make sense of this figure. The first is always "all". */
  readonly filters: readonly Filter[];
  readonly isLarge: boolean;
  readonly isInSeries: boolean;
  readonly hasResidual: boolean;
  readonly hasFlow: boolean;
}

export interface Staged {
  readonly figure: Id<Figure>;
  /** As JSON. */
  readonly lens: string;
  readonly screen: Id<Screen>;
  readonly drawing: Drawing;
  readonly residual: Drawing | undefined;
}

export interface Listing {
  readonly figure: Id<Figure>;
  readonly order: string;
  readonly pipes: Uint32Array;
}

export interface Table {
  readonly column: Column;
  readonly isDescending: boolean;
  readonly scrollTop: number;
  readonly height: number;
  readonly isPointedAt: boolean;
}

export interface Host {
  /** A guest leaves the wheel, and a finger on the background, to the page round it. */
  readonly isGuest: boolean;
  /** Nothing is drawn until the element comes into view. */
  readonly isSeen: boolean;
  /** A browser's first form fields are slow to make, so at the page's start they wait for the picture's frame. */
  readonly hasFields: boolean;
  readonly look: Look;
  readonly isPresenting: boolean;
  /** The key whose variant was loaded. */
  readonly variant?: string;
}

/** What an update asks of the world. A timer replaces the last one of its name. */
export type Effect =
  | { readonly kind: "change" | "mode" | "save" | "focus" | "present" | "homework" }
  | { readonly kind: "resume"; readonly key: string }
  | { readonly kind: "result"; readonly detail: ExerciseResult }
  | { readonly kind: "timer"; readonly name: "notice" | "play" | "pause"; readonly ms: number; readonly action: Action }
  | { readonly kind: "afterPaint"; readonly action: Action };

export interface State {
  /** Leads to what stands beside the state; see `context.ts`. */
  readonly key: Readonly<Record<string, never>>;
  readonly host: Host;

  readonly history: History<Work>;
  /** What the element was given, which Reset goes back to. */
  readonly original: Id<Revision>;
  /** Work in the history that has been opened again since, and is up to date only there. */
  readonly superseded: readonly Origin[];
  readonly mode: ModeName;
  readonly byMode: ModeStates;

  /** The host page's goal, which overrides the document's. */
  readonly goal: Goal | null;

  /** At most one of these two is set. */
  readonly selection: Item | null;
  readonly group: Group | null;
  readonly hover: Item | null;
  /** In a crowd, the node whose pipes are brought out. It outlasts the selection of one of them. */
  readonly spotlight: Item | null;
  readonly focus: Target | null;
  readonly typing: Typing | null;
  readonly gestures: Gestures;

  readonly camera: Camera;
  /** A rate that is tried instead of the goal's. */
  readonly rate: number | null;
  readonly filter: Filter;
  readonly table: Table;

  readonly notice: Notice | null;
  /** Stays on show until its cause is gone. */
  readonly alarm: string | null;
  readonly reading: Reading | null;
  /** A slow action, which waits until "Working…" is on screen. */
  readonly pending: Action | null;

  /** These three follow from the rest. */
  readonly shown: Shown;
  readonly staged: Staged | null;
  readonly listing: Listing | null;

  /** The effects so far of the update under way. Between updates it is empty. */
  readonly outbox: readonly Effect[];
}

export function emit(state: State, effect: Effect): State {
  return { ...state, outbox: [...state.outbox, effect] };
}

/** While a file is asked about, the picture shows a guess. That is not yet the user's work. */
export function confirmedWork({ history }: State): Work {
  return before(history, "reading");
}

export function summaryOf(state: State): Summary {
  return state.history.present.summary;
}

export function goalOf({ goal, history }: Pick<State, "goal" | "history">): Goal {
  const { summary } = history.present;
  return (summary.ends && goal) || summary.goal;
}

export function isOriginal({ history: { present }, original }: State): boolean {
  return (present.unfilled ?? present.revision) === original && !present.draft;
}

/** A change to the part of the state that one mode owns. */
export function withOwn<Name extends keyof ModeStates>(
  state: State,
  name: Name,
  own: Partial<ModeStates[Name]>,
): State {
  return { ...state, byMode: { ...state.byMode, [name]: { ...state.byMode[name], ...own } } };
}
