// What stands in for an exercise with variants, until the student has said who they are.
import { html, type TemplateResult } from "lit";
import { keepFromHost } from "./keyboard.js";

export function studentNumberForm(title: string, start: (key: string) => void): TemplateResult {
  // A sandboxed frame may not submit a form, so this is none.
  const submit = ({ currentTarget }: Event): void => {
    const field = (currentTarget as Element).closest(".who")?.querySelector("input");
    if (field?.value.trim()) start(field.value.trim());
    else field?.focus();
  };
  const onKey = (event: KeyboardEvent): void => {
    event.stopPropagation();
    if (event.key === "Enter" && !event.isComposing) submit(event);
  };
  return html`<div class="layout"><div class="who">
    <div class="title">${title || "Exercise"}</div>
    <label>Your student number<input autocomplete="off" spellcheck="false" @keydown=${onKey} @keypress=${keepFromHost} @keyup=${keepFromHost}></label>
    <p>It chooses the numbers in your exercise. Give the same one each time, and your work comes back.</p>
    <button class="primary" @click=${submit}>Start</button>
  </div></div>`;
}
