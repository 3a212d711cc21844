// Opening a user's file: asking where it is not clear how to read it, and reading it another way.
import type { Asked, Opened } from "../engine.js";
import { cacheOf, engineOf } from "./context.js";
import { firstColumns, inWords, proposal, withRole } from "./dialect.js";
import { withRunEnded } from "./history.js";
import { complain } from "./notices.js";
import { bytesOf, openWork, withWarnings } from "./opening.js";
import { unlessRefused } from "./refusal.js";
import { confirmedWork, emit, type Reading, type State, type Work } from "./state.js";
import { conclude } from "./typing.js";
import { dropRun, firstWork, lookAfresh, push } from "./work.js";

function workOf(state: State, { revision, dialect }: Opened, input: Uint8Array, asked: Asked): Work {
  const line = inWords(dialect);
  return { ...firstWork(state, revision, "file"), file: line ? { input, asked, line } : undefined };
}

/** `name` is what to call the input if it is refused. A table of nodes alone goes with the file on show. */
export function openFile(state: State, file: string | Uint8Array, name: string, asked: Asked = {}): State {
  const [input, engine, earlier] = [bytesOf(file), engineOf(state), state.history.present.file];
  return unlessRefused(
    () => openWork(state, workOf(state, engine.Revision.read(input, asked), input, asked)),
    ({ question, reason }) => {
      if (earlier && !asked.nodes && engine.holdsNodes(input))
        return openFile(state, earlier.input, name, { ...earlier.asked, nodes: engine.decode(input) });
      return question ? askHowToRead(state, input, asked) : complain(state, `could not open ${name}: ${reason}`);
    },
  );
}

/** The pipes and a table of nodes, in either order. */
function openTwoFiles(state: State, files: readonly Uint8Array[], name: string): State {
  const [pipes, nodes] = [false, true].map((wanted) =>
    files.find((file) => engineOf(state).holdsNodes(file) === wanted),
  );
  return pipes && nodes && files.length === 2
    ? openFile(state, pipes, name, { nodes: engineOf(state).decode(nodes) })
    : complain(
        state,
        `could not open ${name} together: give one file of pipes, and one with a table of nodes, such as node,demand`,
      );
}

export function askHowToRead(
  state: State,
  input: Uint8Array,
  asked: Asked = {},
  onKeep: Reading["onKeep"] = "keepReading",
): State {
  const fresh = { ...conclude(state), notice: null, selection: null, group: null, hover: null };
  const reading = {
    input,
    asked,
    onKeep,
    dialect: null,
    preview: null,
    choices: [],
    candidates: [],
    question: "",
    problem: "",
  };
  return { ...reread({ ...fresh, reading }, reading), focus: { on: "reading" } };
}

/** Nobody hears of a guess as a change. */
function unheard({ outbox }: State, next: State): State {
  return { ...next, outbox };
}

/** Reading a file again keeps the title that the user has given it. */
function titled(state: State, opened: Opened): Opened {
  const { file, summary } = confirmedWork(state);
  if (!summary.title || !file || file.input !== state.reading?.input) return opened;
  cacheOf(state).keep(opened.revision);
  return { ...opened, revision: opened.revision.apply([{ setTitle: summary.title }]).revision };
}

/** All the tries make one step of the history, and the picture shows the last that read. */
function reread(state: State, reading: Reading): State {
  const { input, asked } = reading;
  return unlessRefused(
    () => {
      const opened = engineOf(state).Revision.read(input, asked);
      const shown = unheard(
        state,
        lookAfresh(push(state, workOf(state, titled(state, opened), input, asked), "reading")),
      );
      return { ...shown, reading: { ...reading, dialect: opened.dialect, preview: opened.preview, problem: "" } };
    },
    ({ question, reason }) => {
      const [{ dialect, preview }, guess] = [question ?? reading, question && proposal(asked, question)];
      const tried = {
        ...reading,
        dialect,
        preview,
        ...(preview?.nodes.length && { choices: preview.nodes, candidates: preview.candidates }),
      };
      return guess
        ? reread(state, { ...tried, asked: guess, question: reading.question || reason })
        : { ...state, reading: { ...tried, problem: reason } };
    },
  );
}

export function cancelReading(state: State): State {
  if (!state.reading) return state;
  const before = dropRun(state, "reading");
  return { ...(before === state ? state : unheard(state, lookAfresh(before))), reading: null };
}

function readAs(state: State, change: Asked): State {
  const { reading } = state;
  return reading ? reread(state, { ...reading, asked: { ...reading.asked, ...change } }) : state;
}

/** Other nodes may follow, so the ends are found anew. */
const NO_ENDS_NAMED = { source: undefined, sink: undefined };

export const readingActions = {
  openFile,
  openTwoFiles,
  askHowToRead,
  cancelReading,
  readAs,

  readAgain(state: State): State {
    const { file } = state.history.present;
    return file ? askHowToRead(state, file.input, file.asked) : state;
  },

  readHeaderAs(state: State, header: string[]): State {
    const { asked, dialect } = state.reading ?? {};
    const movesRows = header.length !== (asked?.header ?? dialect?.header)?.length || header.length === 1;
    return readAs(state, { header, ...NO_ENDS_NAMED, ...(movesRows && { columns: undefined, matrix: undefined }) });
  },

  readColumnAs(state: State, place: number, role: string): State {
    const { asked, dialect } = state.reading ?? {};
    const before = asked?.columns ?? dialect?.columns ?? [];
    const movesNodes = [role, before[place]].some((one) => one === "from" || one === "to");
    return readAs(state, { columns: withRole(before, place, role), ...(movesNodes && NO_ENDS_NAMED) });
  },

  readAsMatrix(state: State, matrix: boolean): State {
    const columns = matrix ? undefined : firstColumns(state.reading?.preview?.lines.at(-1)?.length ?? 0);
    return readAs(state, { matrix, columns, ...NO_ENDS_NAMED });
  },

  readAsPairs(state: State, pairs: boolean): State {
    const { dialect } = state.reading ?? {};
    // Two columns without a name in both are pairs by themselves, so it takes the ends to say that they are not.
    const ends = pairs || !dialect?.isPairs || state.reading?.asked.pairs ? { noEnds: undefined } : { noEnds: true };
    return readAs(state, { pairs, undirected: undefined, ...NO_ENDS_NAMED, ...ends });
  },

  keepReading(state: State): State {
    if (!state.reading || state.reading.problem) return state;
    const { file } = confirmedWork(state);
    // Nothing was changed, so the goal and the positions stay too.
    if (file?.input === state.reading.input && file.asked === state.reading.asked) return cancelReading(state);
    const history = withRunEnded(state.history);
    const kept: State = { ...state, reading: null, notice: null, history, focus: { on: "surface" } };
    return emit(withWarnings(kept), { kind: "change" });
  },
};
