// The form that says how a file is read. It stands in the panel, so that the picture can follow it.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Survey } from "../engine.js";
import { COLUMN_NAMES, endNames } from "../state/reading.js";
import { sentence } from "../state/sentence.js";
import { type Reading, revisionOf, type State, summaryOf } from "../state/state.js";
import { targetKey } from "../state/target.js";
import type { Dispatch } from "../state/update.js";

/** Above this many nodes, a name is typed. */
const MAX_CHOICES = 2000;

const chosenIn = ({ target }: Event): string => (target as HTMLSelectElement).value;

function tick(label: string, isOn: boolean | undefined, set: (isOn: boolean) => void): TemplateResult {
  const change = ({ target }: Event): void => set((target as HTMLInputElement).checked);
  return html`<label class="option"><input type="checkbox" .checked=${live(isOn ?? false)} @change=${change}>${label}</label>`;
}

function rowsOf({ titles, rows, columns: read }: Survey, { asked }: Reading, dispatch: Dispatch): unknown {
  const columns = asked.matrix ? [] : (asked.columns ?? read);
  const menu = (own: string, place: number): TemplateResult => html`<th><select aria-label="Column ${place + 1}"
    @change=${(event: Event) => dispatch("readColumnAs", place, chosenIn(event))}>
    ${Object.entries(COLUMN_NAMES).map(([role, name]) => html`<option value=${role} .selected=${live(role === own)}>${name}</option>`)}
  </select></th>`;
  const row = (cells: string[]): TemplateResult =>
    html`<tr class=${cells === titles ? "titles" : ""}>${cells.map((cell, place) => html`<td class=${columns[place] === "-" ? "skipped" : ""}>${cell}</td>`)}</tr>`;
  return rows.length === 0
    ? nothing
    : html`<div class="rows" tabindex="0" role="group" aria-label="The first rows"><table>
        <tr>${columns.map(menu)}</tr>${[titles, ...rows].map(row)}
      </table></div>`;
}

function endMenus(state: State, { asked, choices, problem }: Reading, dispatch: Dispatch): TemplateResult {
  const isShown = state.history.run?.name === "reading";
  const count = isShown ? summaryOf(state).nodeCount : choices.length;
  const nameOf = (node: number): string => (isShown ? revisionOf(state).node(node).name : (choices[node] ?? ""));
  const names = count > MAX_CHOICES ? undefined : Array.from({ length: count }, (_, node) => nameOf(node));
  const ends = problem && asked.source ? [asked.source, asked.sink] : isShown && !asked.noEnds ? endNames(state) : [];
  const choose = (end: number, name: string): void => {
    const [source = nameOf(0), sink = nameOf(count - 1)] = end === 0 ? [name, ends[1]] : [ends[0], name];
    dispatch("readAs", name ? { source, sink, noEnds: false } : { source: undefined, sink: undefined, noEnds: true });
  };
  const menu = (label: string, end: number): TemplateResult => {
    const [own, change] = [ends[end] ?? "", (event: Event) => choose(end, chosenIn(event))];
    const options = names?.map((name) => html`<option value=${name} .selected=${live(name === own)}>${name}</option>`);
    return options
      ? html`<label>${label}<select @change=${change}><option value="" .selected=${live(!own)}>(none)</option>${options}</select></label>`
      : html`<label>${label}<input .value=${own} @change=${change}></label>`;
  };
  return html`<div class="ends">${count > 0 ? ["Source", "Sink"].map(menu) : nothing}</div>`;
}

export function readingForm(state: State, reading: Reading, dispatch: Dispatch): TemplateResult {
  const { survey, asked, question, problem } = reading;
  const setTwoWay = (undirected: boolean): void =>
    // A column that says which way each pipe runs is set aside by naming the columns.
    dispatch("readAs", { undirected, ...(survey?.isTwoWay && !survey.shape && { columns: survey.columns }) });
  const remarks = problem ? [problem] : summaryOf(state).warnings;
  return html`<section class="reading" role="dialog" aria-label="How to read this file">
    <b class="title">How to read this file</b>
    ${question ? html`<p>${sentence(question)}</p>` : nothing}
    ${survey && rowsOf(survey, reading, dispatch)}
    ${asked.matrix !== undefined || survey?.mayBeMatrix ? tick("It is a matrix of capacities", asked.matrix ?? true, (is) => dispatch("readAsMatrix", is)) : nothing}
    ${asked.pipesFirst !== undefined ? tick("The header counts the pipes first", asked.pipesFirst, (pipesFirst) => dispatch("readAs", { pipesFirst })) : nothing}
    ${tick("Pipes run both ways", asked.undirected || survey?.isTwoWay, setTwoWay)}
    ${endMenus(state, reading, dispatch)}
    ${reading.choices.length > 0 ? html`<p class="count">For several sources or sinks, open it with one, select them all and press Super source or Super sink.</p>` : nothing}
    <div role="status">${remarks.map((remark) => html`<p class="story ${problem ? "wrong" : ""}">${sentence(remark)}</p>`)}</div>
    <div class="actions">
      <button class="primary" data-focus=${targetKey({ on: "reading" })} ?disabled=${problem !== ""} @click=${() => dispatch(reading.onKeep)}>Open</button>
      <button class="plain" @click=${() => dispatch("cancelReading")}>Cancel</button>
    </div>
  </section>`;
}
