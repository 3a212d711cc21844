// The parts of the page's source that run without a browser.
export { loadEngine } from "../../www/engine.ts";
export { isFinished } from "../../www/modes/exercise/state.ts";
export { MODES } from "../../www/modes/index.ts";
export { toStage } from "../../www/state/camera.ts";
export { figureOf, freeUnused, revisionOf } from "../../www/state/context.ts";
export { answerOf } from "../../www/state/shown.ts";
export { Store } from "../../www/state/store.ts";
export { firstState, update } from "../../www/state/update.ts";
