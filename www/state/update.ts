// The one way from a state to the next.
import type { Engine, Goal, Revision } from "../engine.js";
import type { ModeActions } from "../modes/index.js";
import { firstCamera } from "./camera.js";
import type { ModeName } from "./contract.js";
import { gestureActions, NO_GESTURES } from "./gestures.js";
import { allSteps } from "./history.js";
import type { Modes } from "./mode.js";
import { noticeActions } from "./notices.js";
import { openingActions, withWarnings } from "./opening.js";
import { cancelReading, readingActions } from "./reading.js";
import { settle, show } from "./shown.js";
import { type Effect, emit, type Host, type State, summaryOf } from "./state.js";
import { typingActions } from "./typing.js";
import { viewingActions } from "./viewing.js";
import { firstWork, lookAfresh } from "./work.js";

const SHARED = {
  ...gestureActions,
  ...noticeActions,
  ...openingActions,
  ...readingActions,
  ...typingActions,
  ...viewingActions,
  /** Like most actions, it lets the pending one run first. It does nothing else. */
  catchUp: (state: State): State => state,
  /** It does nothing either, but counts as slow. */
  brace: (state: State): State => state,
  /** Drops the pending action, which may be the cause. */
  crash: (state: State, text: string): State => noticeActions.complain({ ...state, pending: null }, text),
};

type Handlers = typeof SHARED & ModeActions;
type Handler = (state: State, ...details: unknown[]) => State;

/** The name of a handler, and its arguments after the state. */
export type Action = {
  [Name in keyof Handlers]: Handlers[Name] extends (state: State, ...details: infer Details) => State
    ? [Name, ...Details]
    : never;
}[keyof Handlers];

export type Dispatch = (...action: Action) => void;

/** These may solve or lay out. */
const SLOW: readonly Action[0][] = [
  "brace",
  "open",
  "openFile",
  "askHowToRead",
  "readAgain",
  "readAs",
  "readHeaderAs",
  "readColumnAs",
  "readAsMatrix",
  "type",
  "setMode",
  "tryRate",
  "setFilter",
  "overrideGoal",
];
/** These may overtake a pending action. */
const PASSIVE: readonly Action[0][] = [
  "pointerMove",
  "pointerLeave",
  "hover",
  "pointAtTable",
  "scrollTable",
  "resize",
  "expire",
  "setAlarm",
  "crash",
];
/** These leave an open question about a file as it is. Any other withdraws it, so that its guess never becomes work. */
const WITHIN_QUESTION: readonly string[] = [
  ...PASSIVE,
  ...Object.keys({ ...gestureActions, ...noticeActions }),
  ...["readAs", "readHeaderAs", "readColumnAs", "readAsMatrix", "keepReading", "retypeAsRead"],
  ...["catchUp", "brace", "setHost", "zoom", "pan", "fit", "find", "setFilter", "focused", "blurred"],
  ...["endTextStep", "playOn", "pause"],
];
const BYTES_PER_PIPE = 14;

export function firstState(
  engine: Engine,
  modes: Modes,
  revision: Revision,
  name: ModeName,
  host: Host,
  goal: Goal | null = null,
): State {
  const [present, mode] = [firstWork(revision, "content"), modes.named[name]];
  const unshown: Omit<State, "shown"> = {
    ...{ engine, modes, host, mode, goal, byMode: modes.first, original: revision },
    history: { past: [], present, future: [], run: null },
    ...{ selection: null, group: null, hover: null, spotlight: null, focus: null, typing: null, gestures: NO_GESTURES },
    ...{ camera: firstCamera(present.summary.extent), rate: null, filter: "all" },
    table: { column: "pipe", isDescending: false, scrollTop: 0, height: 640, isPointedAt: false },
    ...{ notice: null, alarm: null, reading: null, pending: null, staged: null, listing: null, outbox: [] },
  };
  return settle(withWarnings(lookAfresh({ ...unshown, shown: show(unshown, mode.subject(unshown as State)) })));
}

/** The wasm objects that a state holds on to. */
export function holdings(state: State): { free(): void }[] {
  const revisions = new Set([state.original, ...allSteps(state.history).map(({ revision }) => revision)]);
  return [...revisions, state.shown.figure, ...(state.staged ? [state.staged.screen] : [])];
}

function perform(state: State, [name, ...details]: Action): State {
  const handlers: Partial<Handlers> = name in SHARED ? SHARED : state.modes.actions;
  const ready = WITHIN_QUESTION.includes(name) ? state : cancelReading(state);
  const next = settle((handlers[name] as Handler)(ready, ...details));
  if (next.history === state.history && next.shown === state.shown && next.staged === state.staged) return next;
  const kept = new Set(holdings(next));
  return emit(next, { kind: "free", objects: holdings(state).filter((object) => !kept.has(object)) });
}

function isSlow(state: State, [name, ...details]: Action): boolean {
  if (!SLOW.includes(name) && !state.modes.slow.includes(name)) return false;
  const input = state.reading?.input ?? details[0];
  const bytes = typeof input === "string" || input instanceof Uint8Array ? input.length : 0;
  return Math.max(summaryOf(state).pipeCount, bytes / BYTES_PER_PIPE) >= state.mode.slowPipes;
}

function advance(state: State, action: Action): State {
  const { pending } = state;
  if (PASSIVE.includes(action[0])) return perform(state, action);
  const current = pending ? perform({ ...state, pending: null }, pending) : state;
  if (!isSlow(current, action)) return perform(current, action);
  return emit({ ...current, pending: action }, { kind: "afterPaint", action: ["catchUp"] });
}

export function update(state: State, action: Action): [State, readonly Effect[]] {
  const next = advance(state, action);
  return next.outbox.length > 0 ? [{ ...next, outbox: [] }, next.outbox] : [next, []];
}
