// What a host page may rely on.
import type { Answer, Goal, Look, Method, NetworkDocument } from "../api.js";
import type { ExerciseResult, ModeName } from "../state/contract.js";

export type { ExerciseResult };

export interface MinFlowProperties extends HTMLElement {
  mode: ModeName;
  theme: "auto" | "light" | "dark";
  /** Coloured pipes, or thin black arrows as on an exam paper. */
  look: Look;
  /** Reads as the goal in force. Setting it overrides the document's goal, and null lifts that. */
  goal: Goal | null;
  /** The step of the lesson, from 1. One that the network does not need opens the nearest. */
  step: number;
  /** A place inside a step: "2" is its second part or test, and "2.5" the fifth move of that test. */
  move: string | null;
  /** How the lesson for the greatest X chooses its augmenting paths. */
  method: Method;
  /** The paths that the class has chosen instead: "2:1-3-4" is the second, through the first, third and fourth node. */
  paths: string | null;
  /** A rate to show instead of the goal's, in `view` and `edit`. */
  rate: number | null;
  /** Any text, such as a student's number, gives the same drawing and tasks with other numbers. Setting it clears undo. */
  variant: string | null;
  /** The network as text. Setting it to other text loads a network in any format, and clears undo. */
  text: string;
  /** The network with its positions and title, or null until it is read. Its JSON is a valid `text`. */
  readonly document: NetworkDocument | null;
  /** Null until it is ready, for content that cannot be read, and where X or the cost is above 10^15. */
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
