// The focus, and typing in fields. Each keystroke takes effect, and what is typed is judged when it is left.
import { modeOf } from "./context.js";
import { withRunEnded } from "./history.js";
import { isSameItem, pipeItem } from "./items.js";
import { notify } from "./notices.js";
import { unlessRefused } from "./refusal.js";
import { sentence } from "./sentence.js";
import type { State, Typing } from "./state.js";
import { asField, type Field, handleOf, type Target, targetKey } from "./target.js";

/** The start of a number or of "inf", or nothing. */
const MAY_BE_UNFINISHED = /^\s*(-|\d*[.,]?\d{0,3}|i|in|inf|∞)\s*$/i;

/** Ends the typing, as one step of Undo. If it would not do, the user is told. */
export function conclude(state: State): State {
  const [{ typing }, mode] = [state, modeOf(state)];
  if (!typing) return state;
  const next = { ...state, typing: null, history: withRunEnded(state.history) };
  const text = typing.error && mode.form?.complaint(state, typing);
  return text ? notify(next, { text, isError: true, isTimed: true }) : next;
}

/** The fields of one pipe are judged together, so moving between them ends nothing. */
function concludeUnlessWithin(state: State, target: Target | null): State {
  const field = asField(target);
  return field && state.typing && isSameItem(field.item, state.typing.item) ? state : conclude(state);
}

export function focusOn(state: State, focus: Target | null): State {
  return targetKey(focus) === targetKey(state.focus) ? state : { ...concludeUnlessWithin(state, focus), focus };
}

export function dropTyping(state: State): State {
  const [{ typing }, mode] = [state, modeOf(state)];
  return typing && mode.form ? { ...mode.form.revert(state, typing), typing: null, notice: null } : state;
}

/** `before` is what the field showed. */
function type(current: State, field: Field, text: string, before: string): State {
  const state = concludeUnlessWithin(current, field);
  const { form } = modeOf(state);
  if (!form) return state;
  const texts = { ...state.typing?.texts, [field.part]: text };
  const typing: Typing = { before, ...state.typing, item: field.item, texts, error: "", showsError: false };
  // What the last keystroke gave rise to is out of date. A complaint about another field is not.
  const ready = { ...state, typing, notice: state.typing && !state.notice?.isError ? null : state.notice };
  return unlessRefused(
    () => form.accept(ready, typing),
    ({ reason }) => {
      const showsError = !Object.values(texts).every((typed) => MAY_BE_UNFINISHED.test(typed));
      return { ...form.refuse(ready, typing), typing: { ...typing, error: sentence(reason), showsError } };
    },
  );
}

function enter(state: State): State {
  const { typing, listing } = state;
  const field = asField(state.focus);
  if (!field) return state;
  if (typing?.error) {
    // A lower bound above the capacity is most often the first half of new bounds.
    const goesOn = field.part === "lower" && !typing.showsError;
    return goesOn
      ? focusOn(state, { ...field, part: "capacity" })
      : { ...state, typing: { ...typing, showsError: true } };
  }
  const next = conclude(state);
  if (!field.item) return next;
  if (field.place === "bar") return modeOf(state).form?.done(next, field.item) ?? next;
  const rest = listing?.pipes.subarray(listing.pipes.indexOf(field.item.index) + 1);
  const below = rest?.find((pipe) => modeOf(state).form?.takes?.(state, pipeItem(pipe)) ?? true);
  return below === undefined ? next : focusOn(next, { ...field, item: pipeItem(below) });
}

export const typingActions = {
  type,
  enter,
  focusOn,

  escapeField(state: State): State {
    const field = asField(state.focus);
    const next = dropTyping(state);
    return field?.place === "bar" && field.item ? focusOn(next, handleOf(field.item)) : next;
  },

  /** The browser has given the focus to `target`, or to a control that is none. */
  focused(state: State, target: Target | null): State {
    const next = focusOn(state, target);
    const item = target?.on === "handle" || (target?.on === "field" && target.place === "row") ? target.item : null;
    return item ? modeOf(state).visit(next, item) : next;
  },

  /** Word of a blur comes late if the state has moved the focus itself, and then counts for nothing. */
  blurred: (state: State, from: Target | null, to: Target | null): State =>
    targetKey(from) === targetKey(state.focus) ? focusOn(state, to) : state,
};
