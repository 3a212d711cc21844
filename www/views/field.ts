// A text field whose every keystroke takes effect.
import { html, noChange, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Dispatch } from "../state/action.js";
import { isSameItem } from "../state/items.js";
import type { State, Typing } from "../state/state.js";
import { asField, type Field, targetKey } from "../state/target.js";

interface FieldSpec {
  readonly field: Field;
  readonly label: string;
  readonly value: string;
  readonly placeholder?: string;
  readonly isInvalid?: boolean;
  /** A phone's number pad may have no minus sign. */
  readonly isSigned?: boolean;
}

/** While an action is pending, a control is ahead of the state and must be left alone. */
export function controlled(state: State, value: string): unknown {
  return state.pending ? noChange : live(value);
}

function typingIn({ typing }: State, { item }: Field): Typing | null {
  return typing && isSameItem(typing.item, item) ? typing : null;
}

/** The error to show at the focused field, if that is in `place`. */
export function errorAt(state: State, place: Field["place"]): string {
  const field = asField(state.focus);
  const typing = field?.place === place ? typingIn(state, field) : null;
  return typing?.showsError ? typing.error : "";
}

export function textField(state: State, dispatch: Dispatch, spec: FieldSpec): TemplateResult {
  const { field, label, value, placeholder } = spec;
  const typing = typingIn(state, field);
  const text = typing?.texts[field.part] ?? value;
  const isInvalid = typing?.texts[field.part] === undefined ? Boolean(spec.isInvalid) : typing.showsError;
  const isAmount = !["title", "name", "cutName"].includes(field.part);
  // A number is replaced far more often than amended, so a click leaves it selected until it has been typed in.
  const keepSelected = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    if (!isAmount || typing?.texts[field.part] !== undefined) return;
    event.preventDefault();
    input.focus();
    input.select();
  };
  return html`<input aria-label=${label} data-focus=${targetKey(field)} .value=${controlled(state, text)}
    placeholder=${placeholder ?? nothing} class=${["lower", "cost"].includes(field.part) && text === "0" ? "quiet" : nothing}
    .style=${`--_length:${Math.max(text.length, 2)}`} inputmode=${isAmount && !spec.isSigned ? "decimal" : nothing} enterkeyhint="done"
    autocomplete="off" spellcheck="false" aria-invalid=${isInvalid}
    @focus=${({ target }: Event) => (target as HTMLInputElement).select()}
    @mousedown=${keepSelected} @input=${({ target }: Event) => dispatch("type", field, (target as HTMLInputElement).value, value)}>`;
}
