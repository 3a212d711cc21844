// The course system, through SCORM 1.2's API.

interface Api {
  LMSInitialize(nothing: ""): unknown;
  LMSFinish(nothing: ""): unknown;
  LMSCommit(nothing: ""): unknown;
  LMSGetLastError(): unknown;
  LMSGetValue(name: string): unknown;
  LMSSetValue(name: string, value: string): unknown;
}

/** Other codes are what some systems answer for a value that was never set. */
const GENERAL_ERROR = 101;

/** A window of another origin throws when it is asked, and so may an LMS. */
function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

function apiAbove(view: Window | null | undefined): Api | undefined {
  if (!view) return;
  return attempt(() => (view as { API?: Api }).API) ?? (view.parent === view ? undefined : apiAbove(view.parent));
}

/** Some answer with a boolean, where the standard has a string. */
function succeeds(call: () => unknown): boolean {
  return String(attempt(call)) === "true";
}

export class Lms {
  private constructor(private readonly api: Api) {}

  /** None if there is none, or it will not start a session. */
  static open(): Lms | undefined {
    const api = apiAbove(window) ?? apiAbove(window.opener) ?? apiAbove(attempt(() => window.top?.opener));
    return api && succeeds(() => api.LMSInitialize("")) ? new Lms(api) : undefined;
  }

  /** None if the read fails, which is not the same as nothing stored. */
  get(name: string): string | undefined {
    const value = attempt(() => String(this.api.LMSGetValue(`cmi.${name}`) ?? ""));
    return value || attempt(() => Number(this.api.LMSGetLastError())) !== GENERAL_ERROR ? value : undefined;
  }

  /** Returns whether all of it was taken. Moodle stores nothing before the commit. */
  commit(values: Record<string, string>): boolean {
    const written = Object.entries(values).map(([name, value]) =>
      succeeds(() => this.api.LMSSetValue(`cmi.${name}`, value)),
    );
    return succeeds(() => this.api.LMSCommit("")) && !written.includes(false);
  }

  close(): void {
    attempt(() => this.api.LMSFinish(""));
  }
}
