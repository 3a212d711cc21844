// Undo and redo over steps that never change.

/** Changes that share a run make one step. */
export type Run = "typing" | "drag" | "nudge" | "text" | "reading";

export interface History<Step> {
  readonly past: readonly Step[];
  readonly present: Step;
  /** The next step to redo is the last. */
  readonly future: readonly Step[];
  /** The run under way, and what Redo held before it. */
  readonly run: { readonly name: Run; readonly future: readonly Step[] } | null;
}

export function isIn(history: History<unknown>, run: Run | undefined): boolean {
  return history.run?.name === run && run !== undefined;
}

/** The step from before `run` began. */
export function before<Step>(history: History<Step>, run: Run | undefined): Step {
  return (isIn(history, run) && history.past.at(-1)) || history.present;
}

/** Only the latest `most` steps can be undone. */
export function pushed<Step>(history: History<Step>, present: Step, most: number, run?: Run): History<Step> {
  if (isIn(history, run)) return { ...history, present };
  const past = [...history.past, history.present].slice(-most);
  return { past, present, future: [], run: run ? { name: run, future: history.future } : null };
}

export function withRunEnded<Step>(history: History<Step>): History<Step> {
  return history.run ? { ...history, run: null } : history;
}

/** As if the run had never begun. */
export function withRunDropped<Step>(history: History<Step>, run: Run): History<Step> {
  if (!isIn(history, run)) return history;
  const future = history.run?.future ?? [];
  return { past: history.past.slice(0, -1), present: before(history, run), future, run: null };
}

export function undone<Step>(history: History<Step>): History<Step> {
  const { past, present, future } = history;
  const last = past.at(-1);
  return last ? { past: past.slice(0, -1), present: last, future: [...future, present], run: null } : history;
}

export function redone<Step>(history: History<Step>): History<Step> {
  const { past, present, future } = history;
  const next = future.at(-1);
  return next ? { past: [...past, present], present: next, future: future.slice(0, -1), run: null } : history;
}

export function allSteps<Step>({ past, present, future, run }: History<Step>): Step[] {
  return [...past, present, ...future, ...(run?.future ?? [])];
}
