// What a mode is. The rest of the state, and every view, asks the mode instead of asking which one is on.
import type { Hit, Row, Subject } from "../engine.js";
import type { Action, Dispatch, Handlers } from "./action.js";
import type { Point } from "./camera.js";
import type { ModeName } from "./contract.js";
import type { Follow, Item } from "./items.js";
import type { Pointer, Tap } from "./pointer.js";
import type { ModeStates, State, Typing } from "./state.js";

export interface Key {
  /** In lower case, after "ctrl+" if Ctrl or ⌘ is held. */
  readonly name: string;
  readonly isShifted: boolean;
  /** By Shift or by Caps Lock. */
  readonly isCapital?: boolean;
  /** Whether it was pressed in a control that takes text. */
  readonly isInText: boolean;
}

export interface Binding {
  readonly keys: RegExp;
  /** The key's name and what it does, for the list. */
  readonly listed?: readonly [string, string];
  /** Nothing leaves the key to the next binding, and at last to the host page. */
  action(state: State, key: Key): Action | false | null | undefined;
  /** A control that takes text owns every key, except where this says so. */
  worksInText?(state: State): boolean;
  /** The action only moves the focus, and the key is then typed there. */
  readonly isTyped?: boolean;
}

export type View = (state: State, dispatch: Dispatch) => unknown;

/** What the history's last move means for a mode's own state. */
export interface Move {
  readonly follow: Follow;
  /** Whether a node or a pipe of the next step has no part in this one, as when its deletion is undone. */
  readonly isArriving: (item: Item) => boolean;
  readonly isNewQuestion: boolean;
  readonly isOtherWork: boolean;
  /** What the modes held when this step was last on show, if it is now come back to. */
  readonly left?: ModeStates;
}

/** What a mode adds to the stage. */
export interface Scenery {
  /** The width and the height that the picture needs round its nodes. */
  readonly room: readonly [number, number];
  readonly legend: "answer" | "attempt" | "lesson";
  readonly cursor?: "link" | "move" | "pick";
  readonly marks?: readonly (readonly [Item | null, "selected" | "rim"])[];
  /** A pipe being drawn. */
  readonly ghost?: { readonly from: Point; readonly to: Point };
  readonly isMovingNode?: boolean;
  readonly isPlaying?: boolean;
  /** Whether the stage keeps room for a residual network, though this picture may have none. */
  readonly expectsResidual?: boolean;
  readonly hint?: { readonly text: string; readonly onTouch?: string; readonly isUrgent?: boolean };
}

/** How a mode takes what is typed into its fields. */
export interface Form {
  /** Throws if the text will not do. */
  accept(state: State, typing: Typing): State;
  refuse(state: State, typing: Typing): State;
  /** Goes back to before the typing. */
  revert(state: State, typing: Typing): State;
  /** What to say of text that is left with an error. */
  complaint(state: State, typing: Typing): string;
  /** Whether a pipe has a field in its row. By default all have. */
  takes?(state: State, pipe: Item): boolean;
  /** Enter in the bar, with nothing wrong. */
  done(state: State, item: Item): State;
}

/** A drag that begins on a node. */
export interface Dragging {
  grab(state: State, hit: Hit, at: Point): State;
  move(state: State, pointer: Pointer): State;
  drop(state: State, pointer: Pointer): State;
  abandon(state: State): State;
}

/** Fields that stand in for the plain values of a row. */
export type Cells = Partial<Record<"lower" | "capacity" | "mustFill" | "cost" | "flow", unknown>>;

export interface Mode {
  readonly name: ModeName;
  /** From this many pipes, its work may take long enough to need a sign. */
  readonly slowPipes: number;
  subject(state: State): Subject;
  /** Whether the answer is kept out of files, links and exports too. */
  keepsSecret(state: State): boolean;
  follow?(state: State, move: Move): State;
  leave?(state: State): State;

  keys(state: State): readonly Binding[];
  /** Whether nodes and pipes take the pointer and the focus. */
  picks(state: State): boolean;
  tap(state: State, tap: Tap): State;
  /** The pointer passes over something, or over nothing. */
  hover(state: State, hit: Hit | null, at: Point | null): State;
  /** The focus comes to an item's handle or row. */
  visit(state: State, item: Item): State;
  readonly dragging?: Dragging;
  /** A box has been drawn round these nodes. */
  enclose?(state: State, nodes: readonly number[]): State;
  readonly form?: Form;

  scenery(state: State): Scenery;
  /** What stands above the stage. */
  readonly header?: View;
  readonly panel: View;
  readonly tools?: View;
  /** What floats on the picture. */
  readonly floating?: View;
  cells?(state: State, dispatch: Dispatch, pipe: Item, row: Row): Cells;
}

export interface Modes {
  readonly named: Readonly<Record<ModeName, Mode>>;
  readonly first: ModeStates;
  readonly actions: Partial<Handlers>;
  /** Those of the actions that may solve or lay out. */
  readonly slow: readonly Action[0][];
}
