// The script that follows the element in a SCORM package. It chooses the variant, records the mark and resumes.
import type { MinFlowElement } from "../../element/contract.js";
import { SHELL, type ShellLink } from "../../element/shell-link.js";
import { openMarks, scoreOf } from "../../modes/exercise/marks.js";
import { savedExercise, sheetOf } from "../../modes/exercise/state.js";
import type { Store } from "../../state/store.js";
import { byId } from "../dom.js";
import { keepAttempt } from "../keep-attempt.js";
import { Lms } from "./lms.js";
import { resumed, suspended } from "./suspend.js";

/** Work between two tasks is stored after a pause of this length. */
const PAUSE_MS = 5000;
const REFUSED =
  "The course system refused to store your work, so your mark may not be recorded. It is tried again at your next Check; if this stays, tell your teacher.";

const flow = document.querySelector("min-flow") as MinFlowElement & { [SHELL]: ShellLink };

function say(text: string, isWrong = false): void {
  Object.assign(byId("record"), { textContent: text, className: isWrong ? "wrong" : "" });
}

/** Returns the function that stores the work as it stands. */
function record(lms: Lms, store: Store): () => void {
  const [id, stored] = [JSON.stringify(flow.document), lms.get("suspend_data")];
  const earlier = resumed(id, stored ?? "");
  if (earlier) store.dispatch("resumeExercise", earlier);
  if (lms.get("core.credit") === "no-credit" || ["review", "browse"].includes(lms.get("core.lesson_mode") ?? "")) {
    say("The course system has opened this for a look only, so your mark is not being recorded.", true);
    return () => {};
  }
  const marks = sheetOf(store.state)?.marks ?? [];
  const wasCompleted = ["completed", "passed", "failed"].includes(lms.get("core.lesson_status") ?? "");
  /** None until there is a result, so that a mere look leaves no 0 in the grade book. */
  let percent: number | undefined;
  let pause = 0;

  const commit = (): void => {
    clearTimeout(pause);
    const [before, exercise] = [lms.get("core.score.raw"), savedExercise(store.state)];
    const best = percent === undefined ? before : `${Math.max(percent, Number(before) || 0)}`;
    const { data, isWhole } = suspended(id, exercise ?? {});
    const isCompleted = openMarks(store.state, marks).length === 0;
    // What could not be read must not be written over.
    const isStored =
      before !== undefined &&
      lms.commit({
        ...(best && { "core.score.min": "0", "core.score.max": "100", "core.score.raw": best }),
        ...(!wasCompleted && { "core.lesson_status": isCompleted ? "completed" : "incomplete" }),
        ...(stored !== undefined && { suspend_data: data }),
        "core.exit": "suspend",
      });
    const mark = best ? `Your recorded mark is ${best}%.` : "Each Check sends your mark to the course system.";
    const rest = isWhole ? "" : " Your entries are too long for it to keep, so finish in one sitting.";
    say(isStored ? mark + rest : REFUSED, !isStored);
  };
  const noteScore = (): void => {
    const { score, total } = scoreOf(store.state) ?? {};
    if (score !== undefined && total) percent = Math.round((10_000 * score) / total) / 100;
  };
  // The last session may have stored the work, and been refused the score.
  if (earlier?.earned?.length) noteScore();
  commit();
  let seen = store.state.byMode.exercise;
  store.listen((state, effects) => {
    if (effects.some(({ kind }) => kind === "result")) {
      percent ??= 0;
      noteScore();
      commit();
    } else if (state.byMode.exercise !== seen) {
      clearTimeout(pause);
      pause = window.setTimeout(commit, PAUSE_MS);
    }
    seen = state.byMode.exercise;
  });
  return commit;
}

function start(): void {
  const lms = Lms.open();
  let commit = (): void => {};
  if (!lms) say("No course system answers, so your mark is not being recorded.", true);
  if (JSON.parse(flow.text).variants) flow.variant = lms?.get("core.student_id") ?? null;
  flow[SHELL].onStore((store) => {
    // An LMS that gives no id leaves the student to type one, and there is nothing to record before that.
    if (lms && !flow.document?.variants) commit = record(lms, store);
    else keepAttempt(store, JSON.stringify(flow.document));
  });
  document.addEventListener("visibilitychange", () => document.hidden && commit());
  addEventListener("pagehide", () => {
    commit();
    commit = () => {};
    lms?.close();
  });
  // The session has been closed.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
}

start();
