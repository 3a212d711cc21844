// The network as text, in a format of the user's choice.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Board, Format } from "../engine.js";
import { sentence } from "../state/sentence.js";
import type { Session } from "../state/session.js";

const FORMATS: Record<Format, [name: string, shape: string]> = {
  judge: ["Judge", "nodes pipes, then: from to capacity must‑fill"],
  bounds: ["Bounds", "nodes pipes source sink, then: from to min max"],
  csv: ["CSV", "a header, then one pipe a row"],
  dimacs: ["DIMACS", "a from to capacity"],
  json: ["JSON", "with positions and title"],
};

/** A text box takes seconds to lay out more than this. */
const MAX_PASTE_IN_BOX = 300_000;

export class TextView {
  private written?: { board: Board; text: string };
  /** What is in the box while a slow reading of it is pending. */
  private pending?: string;

  constructor(private readonly session: Session) {}

  get text(): string {
    const { board, draft } = this.session;
    if (this.written?.board !== board) this.written = { board, text: board.text() };
    return this.pending ?? draft?.text ?? this.written.text;
  }

  render(isGuest: boolean): TemplateResult {
    const { session } = this;
    const { format, warnings } = session.summary;
    const error = session.draft?.error;
    const choose = ({ target }: Event): void =>
      void session.dispatch((board) => board.withFormat((target as HTMLSelectElement).value as Format));
    const options = Object.entries(FORMATS).map(
      ([key, [name]]) => html`<option value=${key} .selected=${live(key === format)}>${name}</option>`,
    );
    return html`<div class="text">
      <div class="format"><select aria-label="Format" @change=${choose}>${options}</select><span>${FORMATS[format][1]}</span></div>
      <textarea aria-label="Network as text" spellcheck="false" autocapitalize="off" wrap="off" aria-invalid=${Boolean(error)}
        .value=${live(this.text.replace(/\r\n?/g, "\n"))} @input=${({ target }: Event) => this.read((target as HTMLTextAreaElement).value)}
        @paste=${(event: ClipboardEvent) => this.paste(event)} @focus=${() => session.look({ selection: null })} @blur=${() => session.history.endRun()}></textarea>
      <div role="status">
        ${error ? html`<p class="story wrong">${error.choices ? "It is not clear which nodes are the source and the sink." : sentence(error.message)} ${this.remedy()}</p>` : nothing}
        ${error ? nothing : warnings.map((warning) => html`<p class="story">${sentence(warning)}</p>`)}
      </div>
      ${isGuest || error ? nothing : html`<p class="count">To check your program's output, paste it on the picture.</p>`}
    </div>`;
  }

  private read(text: string): void {
    this.pending = text;
    this.session.patiently(() => {
      if (this.pending !== text) return;
      this.pending = undefined;
      this.session.retype(text);
    }, text);
  }

  private paste(event: ClipboardEvent): void {
    const { session } = this;
    const pasted = event.clipboardData?.getData("text") ?? "";
    if (pasted.length < MAX_PASTE_IN_BOX) return;
    event.preventDefault();
    session.patiently(() => session.open(pasted, "the pasted text") && session.look({ tab: "pipes" }), pasted);
  }

  private remedy(): TemplateResult {
    const { session } = this;
    const { line = 1, choices } = session.draft?.error ?? {};
    if (choices)
      return html`<button class="link" @click=${() => session.look({ endless: { text: this.text, choices }, focus: "ends" })}>Pick them</button>`;
    const show = ({ target }: Event): void => {
      const box = (target as Element).closest(".text")?.querySelector("textarea");
      if (!box) return;
      const lines = box.value.split("\n");
      const start = lines.slice(0, line - 1).reduce((length, text) => length + text.length + 1, 0);
      box.focus();
      box.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
      box.scrollTop = ((line - 3) / lines.length) * box.scrollHeight;
    };
    return html`<button class="link" @click=${show}>Show the line</button>`;
  }
}
