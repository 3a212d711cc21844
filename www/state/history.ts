/** Undo and redo over immutable states. Changes that share a `run` make one step. */
export class History<State> {
  private past: State[] = [];
  private future: State[] = [];
  private run: string | undefined;

  constructor(public present: State) {}

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** The state from before `run` began. */
  before(run: string | undefined): State {
    return (this.isIn(run) && this.past.at(-1)) || this.present;
  }

  isIn(run: string | undefined): boolean {
    return run !== undefined && run === this.run;
  }

  push(state: State, run?: string): void {
    if (!this.isIn(run)) this.past.push(this.present);
    this.present = state;
    this.future = [];
    this.run = run;
  }

  /** Forgets all but the latest steps. */
  keep(steps: number): void {
    this.past.splice(0, this.past.length - steps);
  }

  endRun(): void {
    this.run = undefined;
  }

  /** Forgets `run`, as if it had never begun. */
  cancel(run: string): void {
    if (this.isIn(run)) this.travel(this.past, []);
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  private travel(from: State[], to: State[]): void {
    this.endRun();
    const state = from.pop();
    if (state === undefined) return;
    to.push(this.present);
    this.present = state;
  }
}
