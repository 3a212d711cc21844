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

function record(lms: Lms, store: Store): void {
  const id = JSON.stringify(flow.document);
  const earlier = resumed(id, lms.get("suspend_data"));
  if (earlier) store.dispatch("resumeExercise", earlier);
  const marks = sheetOf(store.state)?.marks ?? [];
  const counts = lms.get("core.credit") !== "no-credit" && lms.get("core.lesson_mode") !== "review";
  const wasCompleted = ["completed", "passed", "failed"].includes(lms.get("core.lesson_status"));
  let [best, pause] = [Number(lms.get("core.score.raw")) || 0, 0];

  const commit = (): void => {
    clearTimeout(pause);
    const { score = 0, total = 0 } = scoreOf(store.state) ?? {};
    best = Math.max(best, Number(lms.get("core.score.raw")) || 0, total && Math.round((10_000 * score) / total) / 100);
    const { data, isWhole } = suspended(id, savedExercise(store.state) ?? {});
    const isCompleted = openMarks(store.state, marks).length === 0;
    const isStored = lms.commit({
      ...{ "core.score.min": "0", "core.score.max": "100", "core.score.raw": `${best}` },
      ...(!wasCompleted && { "core.lesson_status": isCompleted ? "completed" : "incomplete" }),
      ...{ "core.exit": "suspend", suspend_data: data },
    });
    const rest = isWhole ? "" : " Your entries are too long for the course system to keep, so finish in one sitting.";
    if (!counts) say("The course system has opened this for review, so your mark is not being recorded.", true);
    else say(isStored ? `Your recorded mark is ${best}%.${rest}` : REFUSED, !isStored);
  };
  commit();
  let seen = store.state.byMode.exercise;
  store.listen((state, effects) => {
    if (effects.some(({ kind }) => kind === "result")) commit();
    else if (state.byMode.exercise !== seen) {
      clearTimeout(pause);
      pause = window.setTimeout(commit, PAUSE_MS);
    }
    seen = state.byMode.exercise;
  });
  document.addEventListener("visibilitychange", () => document.hidden && commit());
  addEventListener("pagehide", () => {
    commit();
    lms.close();
  });
}

function start(): void {
  const lms = Lms.open();
  if (!lms) say("No course system answers, so your mark is not being recorded.", true);
  if (JSON.parse(flow.text).variants) flow.variant = lms?.get("core.student_id") ?? null;
  flow[SHELL].onStore((store) => {
    // An LMS that gives no id leaves the student to type one, and there is nothing to record before that.
    if (lms && !flow.document?.variants) record(lms, store);
    else keepAttempt(store, JSON.stringify(flow.document));
  });
  // The session has been closed.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
}

start();
