// Puts the views of one session together, and routes keys to them.
import { html, noChange, type TemplateResult } from "lit";
import type { ExerciseResult } from "../state/mode.js";
import type { Session } from "../state/session.js";
import { headline, rateSlider, storyBox, titleAndNote } from "./answer.js";
import { Commands } from "./commands.js";
import { Diagram } from "./diagram.js";
import { ExerciseView } from "./exercise.js";
import { Gestures } from "./gestures.js";
import { placeInspector } from "./inspector.js";
import { keyName, pressKey } from "./keys.js";
import { LessonView } from "./lesson.js";
import { stage } from "./stage.js";
import { Table } from "./table.js";
import { tabs } from "./tabs.js";
import { TextView } from "./text.js";

export class Workbench {
  readonly diagram: Diagram;
  readonly text: TextView;
  readonly lesson: LessonView;
  private readonly commands: Commands;
  private readonly gestures: Gestures;
  private readonly table: Table;
  private readonly exercise: ExerciseView;
  /** A browser's first form fields are slow to make, so at the page's start they wait for the picture's frame. */
  private hasFields: boolean;

  constructor(
    readonly session: Session,
    private readonly isGuest: () => boolean,
    report: (result: ExerciseResult) => void,
  ) {
    this.diagram = new Diagram(session);
    this.commands = new Commands(session, this.diagram);
    this.gestures = new Gestures(this.commands, isGuest);
    this.table = new Table(this.commands);
    this.text = new TextView(session);
    this.lesson = new LessonView(session);
    this.exercise = new ExerciseView(this.commands, this.table, report);
    // In a host page the element must have its full height at once.
    this.hasFields = isGuest();
  }

  render(isSeen: boolean): TemplateResult {
    const { session } = this;
    return html`${stage(this.commands, this.gestures, isSeen, this.isGuest())}
      <div class="panel">${titleAndNote(session)}${headline(session)}${this.panel()}</div>
      <div class="unseen" aria-live="polite">${session.looking.mode === "edit" ? session.headline : ""}</div>`;
  }

  private panel(): unknown {
    const { session } = this;
    const { mode, tab } = session.looking;
    // Moving a node changes nothing here.
    if (this.diagram.dragged === "node") return noChange;
    if (mode === "explain") return this.lesson.render();
    if (mode === "exercise") return this.exercise.render(this.isGuest());
    if (mode === "view" || !this.hasFields) return storyBox(session.story);
    return html`${storyBox(session.story)}${rateSlider(session)}
      ${tabs("View", { pipes: "Pipes", text: "Text" }, tab, (chosen) => session.patiently(() => session.look({ tab: chosen })))}
      ${tab === "pipes" ? this.table.render() : this.text.render(this.isGuest())}`;
  }

  /** The work that needs the rendered DOM. */
  flush(root: ShadowRoot, theme: string): void {
    const { looking } = this.session;
    if (!this.hasFields) requestAnimationFrame(() => setTimeout(() => this.addFields()));
    if (looking.mode !== "explain") this.lesson.pause();
    this.diagram.flush(theme);
    this.table.flush(root);
    placeInspector(this.commands, root);
    const { focus } = looking;
    looking.focus = null;
    const target = focus && root.querySelector<HTMLElement>(`[data-focus="${focus}"]`);
    if (!target) return;
    target.focus({ preventScroll: !focus.startsWith("row") });
    if (target instanceof HTMLInputElement) target.select();
  }

  private addFields(): void {
    this.hasFields = true;
    this.session.look({});
  }

  /** Keys that do something here stop here. All others go on to the host. */
  press(event: KeyboardEvent, root: ShadowRoot): void {
    const target = event.composedPath()[0] as Element;
    const name = keyName(event);
    if (this.isOwnKey(target, name)) {
      event.stopPropagation();
      return;
    }
    const isHandled =
      (name === "escape" && this.gestures.cancel()) ||
      (this.session.looking.mode === "explain" && this.lesson.press(name)) ||
      pressKey(this.commands, event, root);
    if (isHandled) event.preventDefault();
    if (isHandled || target.matches("input, textarea")) event.stopPropagation();
  }

  /** Whether the focused control itself uses the key. */
  private isOwnKey(target: Element, name: string): boolean {
    if (target.matches("button, [type=checkbox]")) return name === " " || name === "enter";
    if (target.matches("[type=range]")) return /^(arrow|page|home|end)/.test(name);
    if (!target.matches("input, textarea, select") || name === "escape") return false;
    const isEditing = this.session.looking.mode === "edit";
    if (/^ctrl\+[zy]$/.test(name)) return !isEditing || target.matches(".find");
    // A pipe's capacity has the focus as soon as it is selected, so the pipe's keys must work from there.
    if (!isEditing || !target.matches("[data-focus=amount], [data-focus=lower]")) return true;
    const { value, selectionStart, selectionEnd } = target as HTMLInputElement;
    const isUntouched =
      !this.session.looking.typing &&
      selectionStart === 0 &&
      selectionEnd === value.length &&
      target.matches("[data-focus=amount]");
    return !(/^[mlr?]$/.test(name) || (isUntouched && /^(delete|backspace)$/.test(name)));
  }
}
