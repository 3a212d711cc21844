// A text field whose every keystroke takes effect. One stay in it is one undo step, and Escape drops that.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Edit } from "../engine.js";
import { sentence } from "../state/sentence.js";
import type { Session } from "../state/session.js";

export interface Field {
  /** Unique among the fields on show. */
  id: string;
  label: string;
  value: string;
  /** Throws if the text will not do. */
  accept(text: string, run: string): void;
  focusName?: string;
  placeholder?: string;
  isText?: boolean;
  onEnter?(): void;
}

/** Each keystroke edits the board from before the typing, so half-typed values leave no trace. */
export function editing(session: Session, edit: (text: string) => Edit): Field["accept"] {
  return (text, run) => session.commit(session.history.before(run).board.apply(edit(text)), run);
}

export function field(
  session: Session,
  { id, label, value, accept, focusName, placeholder, isText, onEnter }: Field,
): TemplateResult {
  const own = (): Session["looking"]["typing"] =>
    session.looking.typing?.field === id ? session.looking.typing : null;
  const text = own()?.text ?? value;
  const type = ({ target }: Event): void => {
    const typed = (target as HTMLInputElement).value;
    session.look({ typing: { field: id, text: typed, error: "" } });
    session.patiently(() => {
      try {
        accept(typed, id);
      } catch (error) {
        session.cancel(id);
        if (own()) session.look({ typing: { field: id, text: typed, error: sentence((error as Error).message) } });
      }
    });
  };
  const leave = (): void => {
    const error = own()?.error;
    if (!own()) return;
    session.history.endRun();
    session.look({ typing: null });
    if (error) session.tell(error, true);
  };
  const press = (event: KeyboardEvent): void => {
    if (event.isComposing) return;
    if (event.key === "Escape" && own()) {
      session.cancel(id);
      session.look({ typing: null });
      event.stopPropagation();
    } else if (event.key === "Enter" && own()?.error) {
      session.tell(own()?.error ?? "", true);
    } else if (event.key === "Enter") {
      leave();
      onEnter?.();
    }
  };
  return html`<input aria-label=${label} data-focus=${focusName ?? id} .value=${live(text)} placeholder=${placeholder ?? nothing}
    .style=${`--_length:${Math.max(text.length, 2)}`} inputmode=${isText ? nothing : "numeric"} enterkeyhint="done"
    autocomplete="off" spellcheck="false" aria-invalid=${Boolean(own()?.error)}
    @focus=${({ target }: Event) => (target as HTMLInputElement).select()} @input=${type} @blur=${leave} @keydown=${press}>`;
}

/** The field for a pipe's flow in an exercise. */
export function flowField(session: Session, pipe: number): Pick<Field, "value" | "accept" | "placeholder"> {
  const { attempt } = session.looking;
  const accept = (text: string): void => {
    const flows = Array.from(
      { length: session.summary.pipeCount },
      (_, index) => session.looking.attempt.flows[index] ?? null,
    );
    flows[pipe] = text.trim() ? session.engine.amount(text) : null;
    session.look({ attempt: { ...attempt, flows, pasted: null, request: null } });
  };
  return { value: `${attempt.flows[pipe] ?? ""}`, accept, placeholder: "?" };
}
