// An attempt as `cmi.suspend_data`: deflated JSON in base64, since some systems mangle anything but ASCII.
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import type { SavedExercise } from "../../modes/exercise/state.js";

const MAX_LENGTH = 4096;

/** A teacher may replace the package, and the work on the old one then means nothing. */
function fingerprint(document: string): number {
  return [...document].reduce((hash, letter) => (Math.imul(hash, 31) + letter.charCodeAt(0)) | 0, 0);
}

/** Where the entries do not fit, the marks are kept without them. */
export function suspended(document: string, exercise: Partial<SavedExercise>): { data: string; isWhole: boolean } {
  const pack = (part: Partial<SavedExercise>): string =>
    btoa(strFromU8(deflateSync(strToU8(JSON.stringify([fingerprint(document), part]))), true));
  const [data, { earned, forfeited, hintsUsed }] = [pack(exercise), exercise];
  return data.length <= MAX_LENGTH
    ? { data, isWhole: true }
    : { data: pack({ earned, forfeited, hintsUsed }), isWhole: false };
}

export function resumed(document: string, data: string): Partial<SavedExercise> | undefined {
  try {
    const [own, exercise] = JSON.parse(strFromU8(inflateSync(strToU8(atob(data), true))));
    return own === fingerprint(document) ? exercise : undefined;
  } catch {
    return undefined;
  }
}
