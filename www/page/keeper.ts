// Decides when the session's work is saved, and brings saved work back.
import type { Board } from "../engine.js";
import type { Looking } from "../state/looking.js";
import type { Session, Work } from "../state/session.js";
import { allWork, lastWork, type Saved, type Slot, saveWork, store, stored } from "./autosave.js";

const DELAY_MS = 250;
const VIEW = "minflow:view";

/** Where the user was in a lesson or an exercise, at the address with this fragment. */
type View = Pick<Looking, "mode" | "cursor" | "attempt" | "hintsUsed"> & { fragment: string };

export class Keeper {
  /** Each piece of work's place in storage, by the board that began it. */
  private readonly slots = new WeakMap<Board, Slot>();
  private pending?: Work;
  private timer?: ReturnType<typeof setTimeout>;
  private hasWarned = false;

  constructor(private readonly session: Session) {
    addEventListener("pagehide", () => this.leave());
    document.addEventListener("visibilitychange", () => this.leave());
  }

  /** Call after every edit. */
  follow(): void {
    const work = this.session.history.present;
    if (work.opened !== this.pending?.opened) this.flush();
    this.pending = work;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.flush(), DELAY_MS);
  }

  /** Leaves what was just opened unsaved, since the address holds it. */
  skip(): void {
    this.pending = undefined;
  }

  /** Opens the work that was on show before, if there is any. */
  resume(): void {
    const saved = lastWork();
    if (!saved || !this.open(saved)) return;
    this.session.history.keep(0);
    Object.assign(this.slotOf(this.session.history.present), saved.slot);
  }

  /** The view from before a reload of this address. */
  lastView(): View | undefined {
    const view = stored<View>(() => sessionStorage, VIEW);
    return view?.fragment === location.hash ? view : undefined;
  }

  /** The user's other pieces of work, newest first. */
  others(): Saved[] {
    this.flush();
    const { key } = this.slotOf(this.session.history.present);
    return allWork().flatMap(([other, saved]) => (other === key ? [] : [saved]));
  }

  open({ document, format, text, label }: Saved): boolean {
    return this.session.open(() => {
      const board = this.session.engine.Board.open(document).withFormat(format);
      try {
        return { board: text === undefined ? board : board.retype(text) };
      } catch (error) {
        return { board, draft: { text: text ?? "", error: error as Error } };
      }
    }, label);
  }

  private slotOf({ opened }: Work): Slot {
    if (!this.slots.has(opened)) this.slots.set(opened, {});
    return this.slots.get(opened) ?? {};
  }

  private leave(): void {
    this.flush();
    const { mode, cursor, attempt, hintsUsed } = this.session.looking;
    store(() => sessionStorage, VIEW, { mode, cursor, attempt, hintsUsed, fragment: location.hash } satisfies View);
  }

  private flush(): void {
    const work = this.pending;
    this.pending = undefined;
    if (!work) return;
    const { board, draft } = work;
    const { title, nodeCount, pipeCount, format } = board.summary();
    const label = `${title || "Untitled"} (${nodeCount} nodes, ${pipeCount} pipes)`;
    const typed = draft?.text ?? board.text();
    const text = draft || typed !== board.write(format).text ? typed : undefined;
    // What was only opened can be opened again, and must not push edited work out of storage.
    const isEdited = board !== work.opened || draft !== undefined;
    const isSaved = saveWork({ label, document: board.write("json").text, format, text }, this.slotOf(work), isEdited);
    if (!isSaved && !this.hasWarned) {
      this.session.tell(
        "this browser's storage is blocked or full, so a reload will lose your work; use Save to keep it",
        true,
      );
    }
    this.hasWarned = !isSaved;
  }
}
