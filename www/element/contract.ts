// What a host page may rely on.
import type { Answer, FlowDocument, Goal, GoalAnswer, Look, NetworkDocument } from "../api.js";
import type { ExerciseResult, ModeName, TaskResult } from "../state/contract.js";

export type { ExerciseResult, TaskResult };

export interface MinFlowProperties extends HTMLElement {
  mode: ModeName;
  theme: "auto" | "light" | "dark";
  /** Coloured pipes, or thin black arrows as on an exam paper. */
  look: Look;
  /** Reads as the goal in force. Setting it overrides the document's goal, and null lifts that. */
  goal: Goal | null;
  /** The step of the lesson, from 1 to its length, which for the least X is 10. */
  step: number;
  /** A place inside a step that runs tests: "2.5" is the fifth move of the second test. */
  move: string | null;
  /** A rate to show instead of the goal's, in `view` and `edit`. */
  rate: number | null;
  /** The network as text. Setting it to other text loads a network in any format, and clears undo. */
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

/** The same element, with the types that documents of every version and all tasks need. */
export type FlowElement = {
  readonly document: FlowDocument | null;
  readonly answer: GoalAnswer | null;
  addEventListener(type: "result", listener: (event: CustomEvent<TaskResult>) => void): void;
} & HTMLElement &
  Omit<MinFlowProperties, keyof HTMLElement | "document" | "answer">;

declare global {
  interface HTMLElementTagNameMap {
    "min-flow": MinFlowElement;
  }
}
