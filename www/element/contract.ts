// What a host page may rely on.
import type { Answer, NetworkDocument } from "../api.js";
import type { ExerciseResult, Mode } from "../state/mode.js";

export type { ExerciseResult };

export interface MinFlowProperties extends HTMLElement {
  mode: Mode;
  theme: "auto" | "light" | "dark";
  /** The step of the lesson, from 1 to 10. */
  step: number;
  /** The network as text. Setting it loads a network in any format. */
  text: string;
  /** The network with its positions and title, or null like `answer`. Its JSON is a valid `text`. */
  readonly document: NetworkDocument | null;
  /** Null until it is ready, and for content that cannot be read. */
  readonly answer: Answer | null;
  /** Resolves when the content is read and solved, or its error is shown. */
  readonly ready: Promise<void>;
}

export type MinFlowElement = MinFlowProperties & {
  addEventListener(type: "result", listener: (event: CustomEvent<ExerciseResult>) => void): void;
};

declare global {
  interface HTMLElementTagNameMap {
    "min-flow": MinFlowElement;
  }
}
