// All that one <min-flow> knows: the undo history, and the changes to it and to the view.
import type { Board, Edit, Engine, Figure, Filter, Story, Subject, Summary } from "../engine.js";
import { History } from "./history.js";
import { firstLook, freshLook, type Item, type Looking, unsolved } from "./looking.js";
import type { Mode } from "./mode.js";
import { sentence } from "./sentence.js";

export interface ReadError extends Error {
  line?: number;
  column?: number;
  /** The nodes to pick a source and a sink from. */
  choices?: string[];
}

/** One undo step. While the text is broken, `board` is the last good one. */
export interface Work {
  board: Board;
  draft?: { text: string; error: ReadError };
  /** The board that was opened to begin this piece of work. */
  opened: Board;
}

/** From this many pipes, work may take long enough to need a sign. */
const SLOW_PIPES = 15_000;
const SLOW_LESSON_PIPES = 1000;
/** Undo keeps at most this many pipes in all, though never fewer than 20 steps. */
const HISTORY_PIPES = 5_000_000;
const BYTES_PER_PIPE = 14;
/** How long a notice stays, besides the time to read it. Errors stay until the next action. */
const NOTICE_MS = 5000;

export class Session {
  readonly history: History<Work>;
  looking: Looking;
  /** Counts the times that the picture should be fitted to the stage afresh. */
  fits = 0;
  private summarised?: { board: Board; summary: Summary };
  private shown?: { board: Board; subject: string; figure: Figure; story: Story };

  /** `onUpdate` learns whether the work changed, or only the view of it. */
  constructor(
    readonly engine: Engine,
    readonly original: Board,
    mode: Mode,
    private readonly onUpdate: (isEdit: boolean) => void,
  ) {
    this.history = new History<Work>({ board: original, opened: original });
    this.looking = firstLook(mode, this.summary);
    this.warn();
  }

  get board(): Board {
    return this.history.present.board;
  }

  get draft(): Work["draft"] {
    return this.history.present.draft;
  }

  get summary(): Summary {
    if (this.summarised?.board !== this.board) this.summarised = { board: this.board, summary: this.board.summary() };
    return this.summarised.summary;
  }

  get headline(): string {
    if (this.hidesAnswer && this.story.tone !== "right") return "X = ?";
    return this.summary.minX === null ? "Impossible" : `X = ${this.summary.minX}`;
  }

  get hidesAnswer(): boolean {
    return this.looking.mode === "exercise" && this.looking.solution !== "shown";
  }

  /** The board to hand out. While the answer is hidden, the note could give it away. */
  get shareable(): Board {
    return this.hidesAnswer ? this.board.withoutNote() : this.board;
  }

  get subject(): Subject {
    const { mode, cursor, attempt, rate } = this.looking;
    if (mode === "explain") return { lesson: cursor };
    return this.hidesAnswer ? { exercise: attempt } : { answer: mode === "edit" ? rate : null };
  }

  /** A filter by the answer makes no sense in a lesson, and would give it away in an exercise. */
  get filter(): Filter {
    return this.summary.isCrowded && typeof this.subject === "object" && "answer" in this.subject
      ? this.looking.filter
      : "all";
  }

  get figure(): Figure {
    return this.show().figure;
  }

  get story(): Story {
    return this.show().story;
  }

  selected(kind: Item["kind"]): number | null {
    return this.looking.selection?.kind === kind ? this.looking.selection.index : null;
  }

  look(change: Partial<Looking>): void {
    if (change.mode && change.mode !== this.looking.mode) {
      this.fits++;
      this.looking = { ...this.looking, selection: null, linking: null, typing: null, notice: null };
    }
    this.looking = { ...this.looking, ...change };
    this.onUpdate(false);
  }

  tell(text: string, isError = false): void {
    const notice = { text: sentence(text), isError };
    this.look({ notice });
    if (!isError)
      setTimeout(() => this.looking.notice === notice && this.look({ notice: null }), NOTICE_MS + 40 * text.length);
  }

  /** Every change to the document goes through here. It returns whether the change was accepted. */
  dispatch(change: Edit | ((board: Board) => Board), run?: string): boolean {
    try {
      this.commit(typeof change === "function" ? change(this.board) : this.board.apply(change), run);
      return true;
    } catch (error) {
      this.tell((error as Error).message, true);
      return false;
    }
  }

  commit(board: Board, run?: string): void {
    const summary = board.summary();
    if (summary.isRearranged) this.fits++;
    if (run !== "text" && !this.draft && board.hasDocumentOf(this.board) && summary.format === this.summary.format) {
      this.look({ notice: null });
      return;
    }
    this.summarised = { board, summary };
    this.move(() => this.history.push({ board, opened: this.history.present.opened }, run));
    if (summary.notice) this.tell(summary.notice);
  }

  /** Follows the text view. Broken text is kept beside the last good board. */
  retype(text: string): void {
    try {
      const { nodeCount, pipeCount } = this.summary;
      // Reading against the board from before the typing lets a slip be mended without a trace.
      const start = pipeCount < SLOW_PIPES ? this.history.before("text").board : this.board;
      const board = start.retype(text);
      this.commit(start !== this.board && board.summary().isRearranged ? this.board.retype(text) : board, "text");
      if (this.summary.nodeCount !== nodeCount) this.fits++;
      if (this.summary.isRearranged) this.look(freshLook(this.summary));
    } catch (error) {
      this.move(() =>
        this.history.push({ ...this.history.present, draft: { text, error: error as ReadError } }, "text"),
      );
    }
  }

  /** Replaces the network, as a step that can be undone. If it fails, nothing changes. */
  open(input: string | Uint8Array | (() => Omit<Work, "opened">), name = "", source?: string, sink?: string): boolean {
    let text = "";
    try {
      if (input instanceof Uint8Array) text = this.engine.decode(input);
      else if (typeof input === "string") text = input;
      const work = typeof input === "function" ? input() : { board: this.engine.Board.open(text, source, sink) };
      this.move(() => this.history.push({ ...work, opened: work.board }));
      this.fits++;
      this.look({ ...freshLook(this.summary), ...unsolved(), ...(work.draft && { tab: "text" }) });
      this.warn();
      return true;
    } catch (error) {
      const { choices, message } = error as ReadError;
      if (choices) this.look({ endless: { text, choices }, focus: "ends" });
      else this.tell(`could not open ${name || "that"}: ${message}`, true);
      return false;
    }
  }

  /** Takes a program's output as the attempt. What cannot be read leaves the typed flows alone. */
  takeOutput(text: string): void {
    const flows = [...this.board.flowsIn(text)];
    const attempt = { ...this.looking.attempt, ...(flows.length > 0 && { flows }), pasted: text.trim() ? text : null };
    this.look({ attempt: { ...attempt, task: "flow", request: null }, input: "output" });
  }

  travel(direction: "undo" | "redo"): void {
    if (!(direction === "undo" ? this.history.canUndo : this.history.canRedo)) return;
    const before = this.summary;
    this.move(() => this.history[direction]());
    if ((direction === "undo" ? before : this.summary).isRearranged) this.fits++;
    this.look({ selection: null, linking: null, typing: null });
  }

  cancel(run: string): void {
    if (this.history.isIn(run)) this.move(() => this.history.cancel(run));
  }

  /** Runs `work`, after showing that it is running if the network, or the `input` for it, is large. */
  patiently(work: () => void, input?: { length: number }): void {
    const slow = this.looking.mode === "explain" ? SLOW_LESSON_PIPES : SLOW_PIPES;
    if (Math.max(this.summary.pipeCount, (input?.length ?? 0) / BYTES_PER_PIPE) < slow) {
      work();
      return;
    }
    this.look({ isBusy: true });
    requestAnimationFrame(() =>
      setTimeout(() => {
        work();
        this.look({ isBusy: false });
      }),
    );
  }

  /** A warning may mean that the answer is for another network than was meant, so it stays until dismissed. */
  private warn(): void {
    const { warnings } = this.summary;
    if (warnings.length > 0) this.looking.notice = { text: warnings.map(sentence).join(" "), isError: false };
  }

  private move(through: () => void): void {
    const before = this.board;
    through();
    const { nodeCount, pipeCount } = this.summary;
    const alive = (item: Item | null): Item | null =>
      item && item.index < (item.kind === "node" ? nodeCount : pipeCount) ? item : null;
    this.history.keep(Math.max(20, Math.floor(HISTORY_PIPES / (pipeCount + nodeCount))));
    const { selection, hover } = this.looking;
    this.looking = { ...this.looking, notice: null, selection: alive(selection), hover: alive(hover) };
    if (!this.board.hasNetworkOf(before)) this.looking = { ...this.looking, ...unsolved() };
    this.onUpdate(true);
  }

  private show(): { figure: Figure; story: Story } {
    const subject = JSON.stringify(this.subject);
    if (this.shown?.board !== this.board || this.shown.subject !== subject) {
      const figure = this.board.show(this.subject);
      this.shown?.figure.free();
      this.shown = { board: this.board, subject, figure, story: figure.story() };
    }
    return this.shown;
  }
}
