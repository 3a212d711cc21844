// A state, as it is stored and as it is listed.

import { engineOf, modeOf, revisionOf } from "../../state/context.js";
import type { SavedWork } from "../../state/opening.js";
import { answerOf } from "../../state/shown.js";
import { type State, summaryOf } from "../../state/state.js";
import type { Heading } from "./entry.js";

const NAMES_IN_LABEL = 4;
/** A larger file is not stored beside its network, so after a reload it must be opened again to be read otherwise. */
const MAX_FILE_BYTES = 200_000;

export function savedWork(state: State): SavedWork {
  const [revision, { summary, draft, format, file }] = [revisionOf(state), state.history.present];
  const document = revision.write("json", true).text;
  const { text } = revision.text(summary.textFormat);
  const typed = text === revision.write(summary.textFormat, true).text ? undefined : text;
  const unticked = summary.unticked.length > 0 ? summary.unticked : undefined;
  const isSmall = file !== undefined && file.input.length + (file.asked.nodes?.length ?? 0) <= MAX_FILE_BYTES;
  return {
    ...{ document, unticked, format: draft ? format : summary.textFormat, typed, text: draft?.text },
    file: isSmall ? { text: engineOf(state).decode(file.input), asked: file.asked, line: file.line } : undefined,
  };
}

export function description(state: State): Pick<Heading, "label" | "detail"> {
  const [revision, { title, nodeCount, rowCount }] = [revisionOf(state), summaryOf(state)];
  const names = Array.from({ length: Math.min(nodeCount, NAMES_IN_LABEL) }, (_, node) => revision.node(node).name);
  const count = (amount: number, noun: string): string =>
    `${amount.toLocaleString("en")} ${noun}${amount === 1 ? "" : "s"}`;
  return {
    label: title || `Untitled: ${names.join(", ")}${nodeCount > NAMES_IN_LABEL ? "…" : ""}`,
    detail: `${count(nodeCount, "node")}, ${count(rowCount, "pipe")} · ${modeOf(state).keepsSecret(state) ? "exercise" : answerOf(state)}`,
  };
}
