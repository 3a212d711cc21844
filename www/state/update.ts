// The one way from a state to the next.
import type { Engine, Goal, Revision } from "../engine.js";
import type { Action, Handlers } from "./action.js";
import { firstCamera } from "./camera.js";
import { modeOf, modesOf, newContext } from "./context.js";
import type { ModeName } from "./contract.js";
import { gestureActions } from "./gestures.js";
import type { Modes } from "./mode.js";
import { noticeActions } from "./notices.js";
import { openingActions, withWarnings } from "./opening.js";
import { NO_GESTURES } from "./pointer.js";
import { cancelReading, readingActions } from "./reading.js";
import { show, withDerived } from "./shown.js";
import { type Effect, emit, type Host, type State, summaryOf } from "./state.js";
import { asField, targetKey } from "./target.js";
import { typingActions } from "./typing.js";
import { viewingActions } from "./viewing.js";
import { DENSE_PIPES, firstWork, lookAfresh } from "./work.js";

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
  showBusy: (state: State): State => state,
  /** Drops the pending action, which may be the cause. */
  crash: (state: State, text: string): State => noticeActions.complain({ ...state, pending: null }, text),
};

type Shared = typeof SHARED;
declare module "./action.js" {
  interface Handlers extends Shared {}
}

type Handler = (state: State, ...details: unknown[]) => State;

/** The answers in the form that asks how to read a file. */
const REREADS = ["readAs", "readHeaderAs", "readColumnAs", "readAsMatrix", "readAsPairs"] as const;
/** These may solve or lay out. */
const SLOW: readonly Action[0][] = [
  "showBusy",
  "open",
  "openFile",
  "askHowToRead",
  "readAgain",
  ...REREADS,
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
  ...[...REREADS, "keepReading", "retypeAsRead"],
  ...["catchUp", "showBusy", "setHost", "zoom", "pan", "fit", "find", "setFilter", "focused", "blurred"],
  ...["endTextStep", "playOn", "pause"],
];
const BYTES_PER_PIPE = 14;

export function firstState(
  engine: Engine,
  modes: Modes,
  revision: Revision,
  mode: ModeName,
  host: Host,
  goal: Goal | null = null,
): State {
  const context = newContext(engine, modes);
  const present = firstWork(context, revision, "content");
  const unshown: Omit<State, "shown"> = {
    ...{ ...context, host, mode, goal, byMode: modes.first, original: present.revision, superseded: [] },
    history: { past: [], present, future: [], run: null },
    ...{ selection: null, group: null, hover: null, spotlight: null, focus: null, typing: null, gestures: NO_GESTURES },
    ...{ camera: firstCamera(present.summary.extent), rate: null, filter: "all" },
    table: { column: "pipe", isDescending: false, scrollTop: 0, height: 640, isPointedAt: false },
    ...{ notice: null, alarm: null, reading: null, pending: null, staged: null, listing: null, outbox: [] },
  };
  const subject = modeOf(unshown).subject(unshown as State);
  return withDerived(withWarnings(lookAfresh({ ...unshown, shown: show(unshown, subject) })));
}

function perform(state: State, [name, ...details]: Action): State {
  const handlers: Partial<Handlers> = name in SHARED ? SHARED : modesOf(state).actions;
  const ready = WITHIN_QUESTION.includes(name) ? state : cancelReading(state);
  const next = withDerived((handlers[name] as Handler)(ready, ...details));
  // These two only report where the user has put the focus.
  const movesFocus = name !== "focused" && name !== "blurred" && targetKey(next.focus) !== targetKey(state.focus);
  return movesFocus ? emit(next, { kind: "focus" }) : next;
}

function isSlow(state: State, [name, ...details]: Action): boolean {
  if (!SLOW.includes(name) && !modesOf(state).slow.includes(name)) return false;
  const input = state.reading?.input ?? details[0];
  const bytes = typeof input === "string" || input instanceof Uint8Array ? input.length : 0;
  const { pipeCount, hasCosts } = summaryOf(state);
  // The cheapest flow takes far longer than any flow.
  const isCostly = (hasCosts || asField(state.focus)?.part === "cost") && pipeCount > DENSE_PIPES;
  return isCostly || Math.max(pipeCount, bytes / BYTES_PER_PIPE) >= modeOf(state).slowPipes;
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
