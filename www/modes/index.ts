// The four modes. Each owns its part of the state, its actions, its keys and its panel.

import type { Modes } from "../state/mode.js";
import { editActions } from "./edit/actions.js";
import { groupActions } from "./edit/group.js";
import { EDIT } from "./edit/mode.js";
import { NO_EDITING } from "./edit/state.js";
import { textActions } from "./edit/text.js";
import { exerciseActions } from "./exercise/attempt.js";
import { EXERCISE } from "./exercise/mode.js";
import { pasteActions } from "./exercise/pasting.js";
import { routeActions } from "./exercise/routes.js";
import { NO_EXERCISE } from "./exercise/state.js";
import { lessonActions, NO_LESSON } from "./explain/lesson.js";
import { EXPLAIN } from "./explain/mode.js";
import { VIEW } from "./view.js";

const first = { edit: NO_EDITING, explain: NO_LESSON, exercise: NO_EXERCISE };
const actions = {
  ...editActions,
  ...groupActions,
  ...textActions,
  ...lessonActions,
  ...exerciseActions,
  ...routeActions,
  ...pasteActions,
};

type ModeActions = typeof actions;
declare module "../state/action.js" {
  interface Handlers extends ModeActions {}
}

export const MODES: Modes = {
  named: { view: VIEW, edit: EDIT, explain: EXPLAIN, exercise: EXERCISE },
  first,
  actions,
  slow: [
    "retype",
    "pasteWhole",
    "paste",
    "showTab",
    "tidy",
    "chooseGoal",
    "askWhy",
    "suggestFlow",
    "goTo",
    "advance",
    "play",
    "playOn",
    "openTest",
    "leaveTest",
    "setMethod",
    "steer",
  ],
};
