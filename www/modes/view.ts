// View: the figure, X and its reason. The other modes start from this one.
import { html } from "lit";
import { itemOf } from "../state/gestures.js";
import { CAMERA_KEYS, INTO_LESSON } from "../state/keys.js";
import type { Binding, Mode } from "../state/mode.js";
import { goalOf, type State, summaryOf } from "../state/state.js";
import { hover, select } from "../state/viewing.js";
import { headline, storyBox, titleAndNote } from "../views/answer.js";

export function crowdKeys(state: State): readonly Binding[] {
  return summaryOf(state).isCrowded ? CAMERA_KEYS : [];
}

export const VIEW: Mode = {
  name: "view",
  slowPipes: 15_000,
  subject: (state) => ({ answer: { goal: goalOf(state), rate: state.rate ?? undefined } }),
  keepsSecret: () => false,
  keys: (state) => [...(state.host.isPresenting ? [INTO_LESSON] : []), ...crowdKeys(state)],
  picks: () => false,
  tap: (state, { item }) => select(state, item),
  hover: (state, hit) => hover(state, itemOf(hit)),
  visit: hover,
  scenery: (state) => ({ room: [220, 200], legend: "answer", cursor: state.hover ? "pick" : undefined }),
  panel: (state) => html`${titleAndNote(state)}${headline(state)}${storyBox(state)}`,
};
