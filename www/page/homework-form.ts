// The teacher's side of an exercise, in the Embed dialog: the question, the tasks with their marks, and the help.
import type { Homework, TaskName } from "../engine.js";
import { inMarks, sumOf } from "../modes/exercise/marks.js";
import { revisionOf } from "../state/context.js";
import { goalOf, summaryOf } from "../state/state.js";
import type { Store } from "../state/store.js";
import { byId, create } from "./dom.js";
import { taskInWords } from "./tasks.js";

const FLAGS = ["hints", "solutions", "variants"] as const;
const MAX_MARKS = 1000;
/** Typing up to a pause of this length is one step of Undo. */
const PAUSE_MS = 500;

interface TaskRow {
  readonly task: TaskName;
  readonly tick: HTMLInputElement;
  readonly marks: HTMLInputElement;
}

export class HomeworkForm {
  #rows: TaskRow[] = [];
  #pause?: ReturnType<typeof setTimeout>;
  #isDirty = false;
  readonly #question = byId<HTMLTextAreaElement>("homework-question");

  constructor(private readonly store: Store) {
    byId("homework").onchange = () => this.commit();
    byId("homework").oninput = () => {
      this.#isDirty = true;
      clearTimeout(this.#pause);
      this.#pause = setTimeout(() => this.commit(), PAUSE_MS);
    };
  }

  /** The fields are left alone while it is they that change the document, since the teacher may be typing. */
  show(): void {
    const { state } = this.store;
    if (this.#isDirty) return;
    const { homework } = summaryOf(state);
    this.#question.value = homework.question;
    for (const flag of FLAGS) byId<HTMLInputElement>(`homework-${flag}`).checked = homework[flag];
    this.#rows = revisionOf(state)
      .settable(goalOf(state))
      .map((task) => {
        const own = homework.marks.find(([name]) => name === task)?.[1];
        const tick = Object.assign(create("input"), { type: "checkbox", checked: own !== undefined });
        const marks = Object.assign(create("input"), {
          type: "number",
          min: 0,
          max: MAX_MARKS,
          value: own ?? 1,
          ariaLabel: `Marks: ${taskInWords(task, state)}`,
        });
        marks.oninput = () => void Object.assign(tick, { checked: true });
        return { task, tick, marks };
      });
    const rows = this.#rows.map(({ task, tick, marks }) =>
      create("div", create("label", tick, taskInWords(task, state)), marks),
    );
    byId("homework-tasks").replaceChildren(...rows);
    this.#showTotal();
  }

  /** Makes the document what the fields say. */
  commit(): void {
    clearTimeout(this.#pause);
    this.#showTotal();
    if (!this.#isDirty) return;
    const isOn = (flag: string): boolean => byId<HTMLInputElement>(`homework-${flag}`).checked;
    // An edit that has taken a task away may be taken back.
    const unlisted = summaryOf(this.store.state).homework.marks.filter(
      ([name]) => !this.#rows.some(({ task }) => task === name),
    );
    const setHomework: Homework = {
      question: this.#question.value,
      marks: [...this.#marks(), ...unlisted],
      ...{ hints: isOn("hints"), solutions: isOn("solutions"), variants: isOn("variants") },
    };
    this.store.dispatch("edit", { setHomework });
    this.store.dispatch("catchUp");
    this.#isDirty = false;
  }

  #marks(): [TaskName, number][] {
    const whole = ({ value }: HTMLInputElement): number => Math.min(MAX_MARKS, Math.max(0, Math.round(Number(value))));
    for (const { marks } of this.#rows) if (marks !== document.activeElement) marks.value = `${whole(marks)}`;
    return this.#rows.filter(({ tick }) => tick.checked).map(({ task, marks }) => [task, whole(marks)]);
  }

  #showTotal(): void {
    const marks = this.#marks();
    byId("homework-total").textContent =
      this.#rows.length === 0
        ? "This network leaves nothing to find."
        : marks.length > 0
          ? `${inMarks(sumOf(marks))} in all.`
          : "With none ticked, the student gets every task, without marks.";
  }
}
