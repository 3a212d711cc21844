// Decides when the session's work is saved, and brings saved work back.
import type { Board } from "../engine.js";
import type { Session, Work } from "../state/session.js";
import { Autosave, type Saved } from "./autosave.js";

const DELAY_MS = 250;

export class Keeper {
  readonly autosave = new Autosave();
  /** Work that needs no saving: it is saved, or it can be had again from where it came. */
  private kept: Work;
  /** The last board that replaced another outright. */
  private opened?: Board;
  private pending?: Work;
  private timer?: ReturnType<typeof setTimeout>;
  private hasWarned = false;

  constructor(private readonly session: Session) {
    this.kept = session.history.present;
    addEventListener("pagehide", () => this.flush());
    document.addEventListener("visibilitychange", () => this.flush());
  }

  /** Call after every edit. */
  follow(): void {
    const work = this.session.history.present;
    if (work.opened !== this.opened) {
      this.flush();
      this.autosave.startAnother();
      this.opened = work.opened;
    }
    this.pending = work;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.flush(), DELAY_MS);
  }

  /** Takes what is on show as needing no save until it is edited. */
  accept(): void {
    this.kept = this.session.history.present;
  }

  flush(): void {
    const work = this.pending;
    this.pending = undefined;
    if (!work || work === this.kept) return;
    this.kept = work;
    const { board, draft } = work;
    const { title, nodeCount, pipeCount, format } = board.summary();
    const label = `${title || "Untitled"} (${nodeCount} nodes, ${pipeCount} pipes)`;
    const typed = draft?.text ?? board.text();
    const text = draft || typed !== board.write(format).text ? typed : undefined;
    const isSaved = this.autosave.save({ label, document: board.write("json").text, format, text });
    if (!isSaved && !this.hasWarned)
      this.session.tell(
        "this browser's storage is blocked or full, so a reload will lose your work; use Save to keep it",
        true,
      );
    this.hasWarned = !isSaved;
  }
}

/** The work as it was saved. Throws if its document cannot be read. */
export function restored(session: Session, saved: Saved): Work {
  const board = session.engine.Board.open(saved.document).withFormat(saved.format);
  if (saved.text === undefined) return { board };
  try {
    return { board: board.retype(saved.text) };
  } catch (error) {
    return { board, draft: { text: saved.text, error: error as Error } };
  }
}
