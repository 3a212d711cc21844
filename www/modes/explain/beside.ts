// What stands beside a step's words: pseudo-code, the search's number line, or the methods' counts.
import { html, nothing, type TemplateResult } from "lit";
import type { Page } from "../../engine.js";
import type { Dispatch } from "../../state/action.js";
import { written } from "../../state/amount.js";
import type { State } from "../../state/state.js";
import { readAsLine } from "../../views/reading.js";
import { METHODS } from "./cursor.js";

/** Of the number line's length: what one digit takes, and the gap between two numbers. */
const DIGIT_SHARE = 0.03;
const GAP_SHARE = 0.02;

export function beside(state: State, dispatch: Dispatch, page: Page): unknown {
  if (page.probes.length > 0) return search(page, dispatch);
  if (page.counts.length > 0) return counts(state, dispatch, page);
  if (page.code.length > 0) return code(page);
  return page.previous ? nothing : readAsLine(state, dispatch);
}

function code(page: Page): TemplateResult {
  return html`<ol class="code" aria-label="The method">
    ${page.code.map(({ text, depth, isCurrent }) => html`<li aria-current=${isCurrent ? "step" : nothing} .style=${`--_depth:${depth}`}>${text}</li>`)}
  </ol>`;
}

function counts({ byMode }: State, dispatch: Dispatch, page: Page): TemplateResult {
  return html`<ul class="code counts" aria-label="Paths that each method needs">
    ${page.counts.map(
      ([method, count]) => html`<li aria-current=${method === byMode.explain.choices.method ? "true" : nothing}>
        <button title="Watch this method" @click=${() => dispatch("setMethod", method)}><span>${METHODS[method]}</span> <b>${count} ${count === "1" ? "path" : "paths"}</b></button></li>`,
    )}
  </ul>`;
}

function search({ probes, ceiling }: Page, dispatch: Dispatch): TemplateResult {
  const limits = (wanted: boolean): number[] =>
    probes.flatMap(([limit, isEnough]) => (isEnough === wanted ? limit : []));
  const [low, high] = [Math.max(0, ...limits(false)), Math.min(ceiling, ...limits(true))];
  const at = (limit: number): string => `--_at:${limit / ceiling}`;
  // The latest tests matter most, and a number that would run into one of theirs is left out.
  const numbered: number[] = [];
  for (const limit of [...probes.map(([limit]) => limit).reverse(), 0, ceiling]) {
    const room = (other: number): number => GAP_SHARE + (DIGIT_SHARE * `${limit}${other}`.length) / 2;
    if (numbered.every((other) => Math.abs(limit - other) / ceiling >= room(other))) numbered.push(limit);
  }
  const verdict = (isEnough: boolean): string => (isEnough ? "enough" : low === ceiling ? "fails" : "too small");
  return html`<div class="line" aria-hidden="true" .style=${`--_low:${low / ceiling};--_high:${high / ceiling}`}>
      ${probes.map(([limit, isEnough]) => html`<i class=${isEnough ? "right" : "wrong"} .style=${at(limit)}></i>`)}
      ${numbered.map((limit) => html`<span .style=${at(limit)}>${written(limit)}</span>`)}
    </div>
    <div class="probes" role="group" aria-label="The tests, in order">
      ${probes.map(([limit, isEnough], test) => html`<button class=${isEnough ? "right" : "wrong"} title="Watch this test run" @click=${() => dispatch("openTest", test)}><b>L = ${written(limit)}</b> ${verdict(isEnough)}</button>`)}
    </div>`;
}
