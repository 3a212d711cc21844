/** Blocked storage throws even on being named. */
export function unlessBlocked<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
