// What is said to the user over the picture.
import type { Action } from "./action.js";
import { unlessRefused } from "./refusal.js";
import { sentence } from "./sentence.js";
import { emit, type Notice, type State } from "./state.js";

const NOTICE_MS = 5000;
const READING_MS_PER_LETTER = 40;

export function notify(state: State, raw: Notice): State {
  const notice = { ...raw, text: sentence(raw.text) };
  const ms = NOTICE_MS + READING_MS_PER_LETTER * notice.text.length;
  const action: Action = ["expire", notice.text];
  return notice.isTimed
    ? emit({ ...state, notice }, { kind: "timer", name: "notice", ms, action })
    : { ...state, notice };
}

export function tell(state: State, text: string): State {
  return notify(state, { text, isTimed: true });
}

export function complain(state: State, text: string): State {
  return notify(state, { text, isError: true });
}

/** Does the work or, if the engine refuses it, says why and changes nothing else. */
export function orComplain(state: State, work: () => State): State {
  return unlessRefused(work, ({ reason }) => complain(state, reason));
}

/** An offer was made of the network as it was, so it does not outlive an edit. */
export function afterEdit(notice: Notice | null): Notice | null {
  return notice?.isTimed && !notice.offers ? notice : null;
}

/** Word that typed text was refused. The click that left the field must not wipe it. */
export function refusalIn({ notice }: State): Notice | null {
  return notice?.isTimed && notice.isError ? notice : null;
}

export const noticeActions = {
  notify,
  tell(state: State, text: string): State {
    const refusal = refusalIn(state);
    return refusal ? notify(state, { ...refusal, text: `${refusal.text} ${sentence(text)}` }) : tell(state, text);
  },
  complain,
  dismiss: (state: State): State => ({ ...state, notice: null }),
  expire: (state: State, text: string): State =>
    state.notice?.isTimed && state.notice.text === text ? { ...state, notice: null } : state,
  setAlarm: (state: State, alarm: string | null): State => (alarm === state.alarm ? state : { ...state, alarm }),
  offerSave: (state: State, text: string): State =>
    notify(state, { text, isError: true, offers: [{ label: "Save", action: ["save"] }] }),
  save: (state: State): State => emit({ ...state, notice: null }, { kind: "save" }),
};
