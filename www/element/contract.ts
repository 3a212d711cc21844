// What a host page may rely on.
import type { Answer } from "../wasm/types.js";

/** The `detail` of the `result` event. */
export interface ExerciseResult {
  task: "flow" | "minimal" | "impossible";
  outcome: "correct" | "wrong" | "revealed";
  /** How many hints the student has asked for on this network. */
  hints: number;
}

export interface MinFlowElement extends HTMLElement {
  mode: "view" | "edit" | "explain" | "exercise";
  theme: "auto" | "light" | "dark";
  /** The step of the lesson, from 1 to 10. */
  step: number;
  /** The network as text. Setting it loads a network in any format. */
  text: string;
  /** Null until it is ready, and for content that cannot be read. */
  readonly answer: Answer | null;
  /** Resolves when the content is read and solved, or its error is shown. */
  readonly ready: Promise<void>;
}

declare global {
  interface HTMLElementTagNameMap {
    "min-flow": MinFlowElement;
  }
  interface HTMLElementEventMap {
    result: CustomEvent<ExerciseResult>;
  }
}
