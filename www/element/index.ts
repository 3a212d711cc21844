// Importing this defines <min-flow>, once, however often it is loaded.
import { MinFlow } from "./min-flow.js";

export type { ExerciseResult, MinFlowElement } from "./contract.js";

if (globalThis.customElements && !customElements.get("min-flow")) customElements.define("min-flow", MinFlow);
