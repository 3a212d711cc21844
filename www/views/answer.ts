// X, the reason for it, and the slider that tries other rates.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Story } from "../engine.js";
import type { Session } from "../state/session.js";
import { editing, field } from "./field.js";

const MAX_RATE = 1e15;
const SEARCH_STEP = 7;

/** The engine marks bold text with U+0001. */
export function rich(text: string): unknown[] {
  // A pipe's name or an equation reads badly across two lines.
  return text
    .replace(/ ([→=]) /g, "\u00a0$1\u00a0")
    .replace(/(→\u00a0[^\s→]+\u00a0→)\u00a0/g, "$1 ")
    .split("\u0001")
    .map((part, index) => (index % 2 ? html`<b>${part}</b>` : part));
}

export function storyBox({ heading, text, tone }: Story): TemplateResult | typeof nothing {
  return heading ? html`<p class="story ${tone}"><strong>${heading}</strong> ${rich(text)}</p>` : nothing;
}

export function titleAndNote(session: Session): TemplateResult {
  const { title, note } = session.summary;
  const accept = editing(session, (text) => ({ setTitle: text }));
  const heading =
    session.looking.mode === "edit"
      ? field(session, {
          id: "title",
          label: "Title",
          placeholder: "Untitled network",
          value: title,
          isText: true,
          accept,
        })
      : title;
  const showsNote = note && !session.hidesAnswer && session.looking.mode !== "explain";
  return html`<div class="about">${heading ? html`<div class="title">${heading}</div>` : nothing}${showsNote ? html`<p>${note}</p>` : nothing}</div>`;
}

export function headline(session: Session): TemplateResult {
  const label = session.headline === "Impossible" ? "No source rate works" : "Minimal source rate";
  // A lesson opens with a question for the class, so the answer stays out of sight until the search finds it.
  const isVeiled = session.looking.mode === "explain" && session.looking.cursor.step < SEARCH_STEP;
  return html`<div class="headline ${session.draft ? "stale" : ""}">
    ${isVeiled ? html`<span>Minimal source rate</span><div class="x" aria-hidden="true">X = ?</div>` : html`<span>${label}</span>`}
    <div part="answer" class="x ${isVeiled ? "unseen" : ""}" .style=${`--_length:${session.headline.length}`}>${session.headline}</div>
  </div>`;
}

export function rateSlider(session: Session): TemplateResult | typeof nothing {
  const { minX, maxX } = session.summary;
  if (minX === null) return nothing;
  // The scale goes a little past the range, so that both ways of failing can be tried.
  const top = Math.min(MAX_RATE, maxX === null ? 2 * minX + 10 : maxX + Math.max(2, Math.ceil(maxX / 4)));
  const rate = session.looking.rate ?? minX;
  const range =
    maxX === null ? `works from ${minX} up` : maxX === minX ? `only ${minX} works` : `works from ${minX} to ${maxX}`;
  const slide = ({ target }: Event): void => {
    const chosen = Number((target as HTMLInputElement).value);
    session.patiently(() => session.look({ rate: chosen === minX ? null : chosen }));
  };
  return html`<label class="rate">
    <span><span>Try another rate${rate === minX ? "" : html`: <b>${rate}</b>`}</span><span>${range}</span></span>
    <input type="range" min="0" max=${top} .value=${live(`${rate}`)} @input=${slide}
      .style=${`--_from:${minX / top};--_to:${(maxX ?? top) / top}`}>
  </label>`;
}
