// Opening a user's file: saying how it was read, asking where that is not clear, and reading it another way.
import type { Asked, Survey } from "../engine.js";
import { withRunEnded } from "./history.js";
import { complain, notify, type Offer } from "./notices.js";
import { openWork } from "./opening.js";
import { type Refusal, unlessRefused } from "./refusal.js";
import { sentence } from "./sentence.js";
import { type Reading, revisionOf, type State, summaryOf } from "./state.js";
import { conclude } from "./typing.js";
import { dropRun, firstWork, lookAfresh, push } from "./work.js";

export const COLUMN_NAMES: Readonly<Record<string, string>> = {
  from: "from",
  to: "to",
  capacity: "capacity",
  lower: "lower bound",
  must: "must fill",
  flow: "given flow",
  "-": "skip",
};

/** The header's order, the columns and the ends may each be in doubt. */
const MAX_PROPOSALS = 3;

export function bytesOf(input: string | Uint8Array): Uint8Array {
  return typeof input === "string" ? new TextEncoder().encode(input) : input;
}

export function endNames(state: State): string[] {
  return summaryOf(state).ends?.map((node) => revisionOf(state).node(node).name) ?? [];
}

/** Says in a line how the file on show was read, before any warnings. */
function announce(state: State, input: Uint8Array, asked: Asked, { shape, columns, isTwoWay }: Survey): State {
  const named = columns.flatMap((column) => (column === "-" ? [] : [COLUMN_NAMES[column]])).join(", ");
  if (!shape && !named) return state;
  const [{ warnings, hasPickedGoal }, [source, sink]] = [summaryOf(state), endNames(state)];
  const ends = source === undefined ? "no source or sink" : `source ${source}, sink ${sink}`;
  const line = `Read as ${shape || named}${isTwoWay ? ", both ways" : ""}; ${ends}`;
  const remarks = [line, ...(hasPickedGoal ? ["The goal is the greatest flow"] : []), ...warnings];
  const change: Offer = { label: "Change", action: ["askHowToRead", input, asked] };
  return notify(state, { text: remarks.map(sentence).join(" "), offers: [change] });
}

/** `name` is what to call the input if it is refused. */
export function openFile(state: State, file: string | Uint8Array, name: string): State {
  const input = bytesOf(file);
  return unlessRefused(
    () => {
      const { revision, survey } = state.engine.Revision.read(input, {});
      return announce(openWork(state, firstWork(revision, "file")), input, {}, survey);
    },
    ({ question, message }) =>
      question ? askHowToRead(state, input) : complain(state, `could not open ${name}: ${message}`),
  );
}

export function askHowToRead(
  state: State,
  input: Uint8Array,
  asked: Asked = {},
  onKeep: Reading["onKeep"] = "keepReading",
): State {
  const fresh = { ...conclude(cancelReading(state)), notice: null };
  const reading = { input, asked, onKeep, survey: null, choices: [], question: "", problem: "" };
  return { ...reread(fresh, reading, MAX_PROPOSALS), focus: { on: "reading" } };
}

/** The likeliest answer to what a refusal asks, unless the user has given one. */
function proposal(asked: Asked, { survey }: Refusal): Asked | undefined {
  if (!survey) return;
  if (survey.mayBeSwapped && asked.pipesFirst === undefined) return { ...asked, pipesFirst: true };
  if (survey.likelyEnds) return { ...asked, source: survey.likelyEnds[0], sink: survey.likelyEnds[1] };
  if (asked.columns || asked.matrix) return;
  return { ...asked, columns: survey.columns, ...(survey.mayBeMatrix && { matrix: false }) };
}

/** All the tries make one step of the history, and the picture shows the last that read. */
function reread(state: State, reading: Reading, proposals: number): State {
  return unlessRefused(
    () => {
      const { revision, survey } = state.engine.Revision.read(reading.input, reading.asked);
      const shown = lookAfresh(push(state, firstWork(revision, "file"), "reading"));
      return { ...shown, reading: { ...reading, survey, problem: "" } };
    },
    (refusal) => {
      const asked = proposals > 0 ? proposal(reading.asked, refusal) : undefined;
      const [survey, choices] = [refusal.survey ?? reading.survey, refusal.choices ?? reading.choices];
      const cause = refusal.question ?? refusal.message;
      return asked
        ? reread(state, { ...reading, asked, survey, choices, question: reading.question || cause }, proposals - 1)
        : { ...state, reading: { ...reading, survey, choices, problem: cause } };
    },
  );
}

export function cancelReading(state: State): State {
  if (!state.reading) return state;
  const before = dropRun(state, "reading");
  return { ...(before === state ? state : lookAfresh(before)), reading: null };
}

/** A column gives up its role to the one that takes it, and gets that one's in return. */
function withRole(columns: readonly string[], place: number, role: string): string[] {
  const swapped = (own: string): string => (own === role && role !== "-" ? (columns[place] ?? "-") : own);
  return columns.map((own, at) => (at === place ? role : swapped(own)));
}

function readAs(state: State, change: Asked): State {
  const { reading } = state;
  return reading ? reread(state, { ...reading, asked: { ...reading.asked, ...change } }, MAX_PROPOSALS) : state;
}

/** Other nodes may follow, so the ends are found anew. */
const NO_ENDS_NAMED = { source: undefined, sink: undefined };

export const readingActions = {
  openFile,
  askHowToRead,
  cancelReading,
  readAs,

  readColumnAs(state: State, place: number, role: string): State {
    const { asked, survey } = state.reading ?? {};
    const before = asked?.columns ?? survey?.columns ?? [];
    const movesNodes = [role, before[place]].some((one) => one === "from" || one === "to");
    const undirected = asked?.undirected ?? survey?.isTwoWay;
    return readAs(state, { columns: withRole(before, place, role), undirected, ...(movesNodes && NO_ENDS_NAMED) });
  },

  readAsMatrix(state: State, matrix: boolean): State {
    const cells = matrix ? undefined : state.reading?.survey?.rows[0];
    const columns = cells?.map((_, place) => ["from", "to", "capacity"][place] ?? "-");
    return readAs(state, { matrix, columns, ...NO_ENDS_NAMED });
  },

  keepReading(state: State): State {
    const { reading } = state;
    if (!reading?.survey || reading.problem) return state;
    const kept = { ...state, reading: null, history: withRunEnded(state.history), focus: { on: "surface" } } as const;
    return announce(kept, reading.input, reading.asked, reading.survey);
  },
};
