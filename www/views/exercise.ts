// Exercise: the task, the student's running totals, Check, hints, and at last the solution.
import { html, nothing, type TemplateResult } from "lit";
import type { Task } from "../engine.js";
import type { ExerciseResult } from "../state/mode.js";
import type { Session } from "../state/session.js";
import { rich, storyBox } from "./answer.js";
import type { Commands } from "./commands.js";
import type { Table } from "./table.js";
import { tabs } from "./tabs.js";

const TASKS: Record<Task, string> = { flow: "Find a flow", minimal: "Prove it minimal", impossible: "It's impossible" };
const PROMPTS: Record<Task, string> = {
  flow: "Pick a pipe and type its flow. Keep within the bounds, balance every node, and let the source send as little as you can.",
  minimal: "Select a set of nodes whose border shows that X cannot be smaller.",
  impossible: "Select a set of nodes that cannot be balanced, whatever X is.",
};
const LEVELS = ["Easy", "Medium", "Hard"];

export class ExerciseView {
  private readonly session: Session;

  constructor(
    private readonly commands: Commands,
    private readonly table: Table,
    private readonly report: (result: ExerciseResult) => void,
  ) {
    this.session = commands.session;
  }

  /** In a host page the exercise is its author's, and stays. */
  render(isGuest: boolean): TemplateResult {
    const { session } = this;
    const main = session.hidesAnswer ? this.work() : this.solution();
    if (isGuest) return main;
    const fresh = (level: number): void =>
      void session.open(() => ({ board: session.engine.Board.exercise(Math.random() * 2 ** 32, level) }));
    return html`${main}
      <div class="actions fresh" role="group" aria-label="New exercise">
        <span>New exercise</span>${LEVELS.map((name, index) => html`<button class="plain" @click=${() => fresh(index + 1)}>${name}</button>`)}
      </div>`;
  }

  private work(): TemplateResult {
    const { session, commands } = this;
    const { attempt, solution, input } = session.looking;
    const choose = (task: Task): void => {
      commands.select(null);
      commands.attempt({ task });
    };
    const isSolved = session.story.tone === "right";
    const isOutput = attempt.task === "flow" && input === "output";
    return html`${tabs("Task", TASKS, attempt.task, choose)}
      <p class="prompt">${isOutput ? "Paste what your program printed, and see its first fault in the picture." : PROMPTS[attempt.task]}</p>
      <p class="totals" role="status">${rich(session.story.status)}</p>
      <div class="actions">
        ${isSolved && attempt.task === "flow" && session.summary.minX ? html`<button class="primary" @click=${() => choose("minimal")}>Now prove it</button>` : html`<button class="primary" @click=${() => this.check()}>Check</button>`}
        <button class="plain" aria-disabled=${attempt.request === "hint" || isSolved} @click=${() => this.hint()}>${attempt.request === "nudge" ? "Another hint" : "Hint"}</button>
        ${solution === "offered" ? html`<button class="plain" @click=${() => this.reveal()}>Show solution</button>` : nothing}
      </div>
      <div role="status" class="verdict">${storyBox(session.story)}</div>
      ${attempt.task === "flow" ? html`${tabs("Input", { pipes: "Pipes", output: "Program output" }, input, (chosen) => session.look({ input: chosen }))}${isOutput ? this.output() : this.table.render()}` : nothing}`;
  }

  private output(): TemplateResult {
    const read = ({ target, inputType }: InputEvent): void => {
      const pasted = (target as HTMLTextAreaElement).value;
      this.session.takeOutput(pasted);
      // Typing waits for Check; a paste is an answer handed in.
      if (inputType?.startsWith("insertFrom") && pasted.trim()) this.check();
    };
    return html`<div class="text"><textarea aria-label="Program output" spellcheck="false" .value=${this.session.looking.attempt.pasted ?? ""}
      placeholder="X and then the flows in input order, or Impossible" @input=${read}></textarea></div>`;
  }

  private solution(): TemplateResult {
    return html`${storyBox(this.session.story)}
      <div class="actions"><button class="plain" data-focus="resume" @click=${() => this.session.look({ solution: "offered", focus: "surface" })}>Back to my attempt</button></div>
      ${this.table.render()}`;
  }

  private check(): void {
    this.commands.select(null);
    this.commands.attempt({ request: "check" });
    const { tone } = this.session.story;
    if (tone === "right") this.session.look({ solution: "offered" });
    if (tone !== "plain") this.finish(tone === "right" ? "correct" : "wrong");
  }

  private hint(): void {
    const { attempt, hintsUsed, solution } = this.session.looking;
    if (attempt.request === "hint" || this.session.story.tone === "right") return;
    const isSecond = attempt.request === "nudge";
    this.commands.attempt({ request: isSecond ? "hint" : "nudge" });
    this.session.look({ hintsUsed: hintsUsed + 1, selection: null, solution: isSecond ? "offered" : solution });
  }

  private reveal(): void {
    this.session.look({ solution: "shown", selection: null, focus: "resume" });
    this.finish("revealed");
  }

  private finish(outcome: ExerciseResult["outcome"]): void {
    const { attempt, hintsUsed } = this.session.looking;
    this.report({ task: attempt.task, outcome, hints: hintsUsed });
  }
}
