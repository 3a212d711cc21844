// The form that says how a file is read. It stands in the panel, so that the picture can follow it.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Dispatch } from "../state/action.js";
import { revisionOf } from "../state/context.js";
import { COLUMN_NAMES, HEADER_NAMES, headerOf, withRole } from "../state/dialect.js";
import { sentence } from "../state/sentence.js";
import { type Reading, type State, summaryOf } from "../state/state.js";
import { targetKey } from "../state/target.js";

/** Above this many nodes, a name is typed. */
const MAX_CHOICES = 2000;
const MAX_HEADER_NUMBERS = 6;
const MAX_PLACES = 12;

const chosenIn = ({ target }: Event): string => (target as HTMLSelectElement).value;

function tick(label: string, isOn: boolean | undefined, set: (isOn: boolean) => void): TemplateResult {
  const change = ({ target }: Event): void => set((target as HTMLInputElement).checked);
  return html`<label class="option"><input type="checkbox" .checked=${live(isOn ?? false)} @change=${change}>${label}</label>`;
}

function menu(label: string, names: [string, string][], own: string, choose: (key: string) => void): TemplateResult {
  return html`<select aria-label=${label} @change=${(event: Event) => choose(chosenIn(event))}>
    ${names.map(([key, name]) => html`<option value=${key} .selected=${live(key === own)}>${name}</option>`)}
  </select>`;
}

/** How many cells the first line has, how many the first two have, and so on. */
function runningCounts(lines: readonly string[][]): number[] {
  return lines.map((_, last) => lines.slice(0, last + 1).flat().length);
}

function headerMenu(header: readonly string[], lines: readonly string[][], dispatch: Dispatch): TemplateResult {
  const own = header[0] === "none" || header[0] === "titles" ? header[0] : `${header.length}`;
  const isPossible = (count: number): boolean =>
    count <= MAX_HEADER_NUMBERS && lines.flat().every((cell, place) => place >= count || /^\d+$/.test(cell));
  const counts = new Set([...runningCounts(lines).filter(isPossible), Number(own)].filter(Boolean));
  const names = [...counts].map((count): [string, string] => [`${count}`, count > 1 ? `${count} numbers` : "a number"]);
  const choose = (key: string): void => dispatch("readHeaderAs", Number(key) ? headerOf(Number(key), header) : [key]);
  const label = "Above the rows";
  return html`<label class="option">${label}${menu(label, [["none", "nothing"], ["titles", "titles"], ...names], own, choose)}</label>`;
}

function tableOf(label: string, menus: unknown[], rows: unknown[]): TemplateResult {
  return html`<div class="rows" tabindex="0" role="group" aria-label=${label}><table>
    <tr>${menus.map((one) => html`<th>${one}</th>`)}</tr>${rows}
  </table></div>`;
}

function rowOf(cells: readonly string[], roles: readonly string[], isTitles = false): TemplateResult {
  return html`<tr class=${isTitles ? "titles" : ""}>${cells.map((cell, place) => html`<td class=${roles[place] === "-" ? "skipped" : ""}>${cell}</td>`)}</tr>`;
}

/** The first lines, each number and column under a menu of its roles. */
function rowControls({ asked, dialect, preview }: Reading, dispatch: Dispatch): unknown {
  if (!dialect || !preview?.lines.length || !["rows", "matrix"].includes(dialect.shape)) return nothing;
  const [{ lines }, header] = [preview, asked.header ?? dialect.header];
  const roles = header.filter((role) => role in HEADER_NAMES);
  const rows = lines.slice(runningCounts(lines).filter((count) => count <= roles.length).length);
  const isMatrix = asked.matrix ?? dialect.shape === "matrix";
  const columns = isMatrix ? [] : (asked.columns ?? dialect.columns);
  const numberMenu = (own: string, place: number): TemplateResult =>
    menu(`Number ${place + 1}`, Object.entries(HEADER_NAMES), own, (role) =>
      dispatch("readHeaderAs", withRole(roles, place, role)),
    );
  const columnMenu = (own: string, place: number): TemplateResult =>
    menu(`Column ${place + 1}`, Object.entries(COLUMN_NAMES), own, (role) => dispatch("readColumnAs", place, role));
  const firstRows = rows.map((cells, place) => rowOf(cells, columns, place === 0 && header[0] === "titles"));
  return html`${headerMenu(header, lines, dispatch)}
    ${roles.length > 0 ? tableOf("The header", roles.map(numberMenu), [rowOf(lines.flat().slice(0, roles.length), roles)]) : nothing}
    ${tableOf("The first rows", columns.map(columnMenu), firstRows)}
    ${tick(asked.pairs ? "It is a matrix" : "It is a matrix of capacities", isMatrix, (is) => dispatch("readAsMatrix", is))}`;
}

/** No name holds a line break. */
const BETWEEN_NAMES = "\n";

function endMenus(state: State, { asked, choices, candidates, dialect }: Reading, dispatch: Dispatch): TemplateResult {
  const isShown = state.history.run?.name === "reading" && choices.length === 0;
  const count = isShown ? summaryOf(state).nodeCount : choices.length;
  const nameOf = (node: number): string => (isShown ? revisionOf(state).node(node).name : (choices[node] ?? ""));
  const names = count > MAX_CHOICES ? undefined : Array.from({ length: count }, (_, node) => nameOf(node));
  const ends = asked.noEnds ? [] : [asked.source ?? dialect?.ends?.[0], asked.sink ?? dialect?.ends?.[1]];
  const choose = (end: number, key: string): void => {
    const chosen = key.split(BETWEEN_NAMES);
    const [source = nameOf(0), sink = nameOf(count - 1)] = end === 0 ? [chosen, ends[1]] : [ends[0], chosen];
    dispatch("readAs", key ? { source, sink, noEnds: false } : { source: undefined, sink: undefined, noEnds: true });
  };
  const control = (label: string, end: number): TemplateResult => {
    const own = [ends[end] ?? []].flat();
    const several = [own, candidates[end] ?? []].filter((set) => set.length > 1);
    const sets = new Map(several.map((set) => [set.join(BETWEEN_NAMES), `all of them: ${set.join(", ")}`]));
    const singles = (names ?? own).map((name): [string, string] => [name, name]);
    const options: [string, string][] = [["", "(none)"], ...sets, ...singles];
    return names || sets.size > 0
      ? html`<label>${label}${menu(label, options, own.join(BETWEEN_NAMES), (key) => choose(end, key))}</label>`
      : html`<label>${label}<input .value=${own[0] ?? ""} @change=${(event: Event) => choose(end, chosenIn(event))}></label>`;
  };
  return html`<div class="ends">${count > 0 ? ["Source", "Sink"].map(control) : nothing}</div>`;
}

function placesMenu(own: string, dispatch: Dispatch): TemplateResult {
  const places = Array.from({ length: MAX_PLACES + 1 }, (_, count): [string, string] => [`${count}`, `${count}`]);
  const label = "Decimal places";
  return html`<label class="option">${label}${menu(label, places, own, (decimals) => dispatch("readAs", { decimals }))}</label>`;
}

export function readingForm(state: State, reading: Reading, dispatch: Dispatch): TemplateResult {
  const { dialect, asked, question, problem } = reading;
  const isPairs = asked.pairs || (dialect?.isPairs && !asked.noEnds);
  const remarks = problem ? [problem] : summaryOf(state).warnings;
  return html`<section class="reading" role="dialog" aria-label="How to read this file" tabindex="-1" data-focus=${targetKey({ on: "reading" })}>
    <b class="title">How to read this file</b>
    ${question && question !== problem ? html`<p>${sentence(question)}</p>` : nothing}
    ${rowControls(reading, dispatch)}
    ${tick("They are pairs to match", isPairs, (is) => dispatch("readAsPairs", is))}
    ${isPairs ? nothing : tick("Pipes run both ways", asked.undirected || dialect?.isTwoWay, (undirected) => dispatch("readAs", { undirected }))}
    ${asked.decimals ? placesMenu(asked.decimals, dispatch) : nothing}
    ${isPairs ? nothing : endMenus(state, reading, dispatch)}
    <div role="status">${remarks.map((remark) => html`<p class="story ${problem ? "wrong" : ""}">${sentence(remark)}</p>`)}</div>
    <div class="actions">
      <button class="primary" ?disabled=${problem !== ""} @click=${() => dispatch(reading.onKeep)}>Open</button>
      <button class="plain" @click=${() => dispatch("cancelReading")}>Cancel</button>
    </div>
  </section>`;
}

/** How the file on show was read. It stays until the network is edited. */
export function readAsLine({ history }: State, dispatch: Dispatch): unknown {
  const { file } = history.present;
  return (
    file &&
    html`<p class="read-as">${file.line} <button class="link" @click=${() => dispatch("readAgain")}>Change</button></p>`
  );
}
