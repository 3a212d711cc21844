// A place in the lesson and the class's choices, and how links and attributes write them.
import type { ChosenPath, Cursor, Method } from "../../engine.js";

export const METHODS: Record<Method, string> = {
  "ford-fulkerson": "Ford–Fulkerson",
  "edmonds-karp": "Edmonds–Karp",
  widest: "Widest path",
  dinic: "Dinic",
};
export const USUAL_METHOD: Method = "edmonds-karp";

/** The engine counts in 32 bits. */
const MAX_COUNT = 1e9;
const COUNT = "[1-9]\\d{0,8}";
const MOVE = new RegExp(`^(${COUNT})(?:\\.(${COUNT}))?$`);
const PATH = new RegExp(`^(?:(${COUNT})\\.)?(${COUNT}):(${COUNT}(?:-${COUNT})+)$`);

/** People count from 1, and the engine from 0. */
const indexOf = (count: string | undefined): number | null => (count ? Number(count) - 1 : null);

/** The move `2` is a step's second part, or its second test. `2.5` is the fifth move inside that test. */
export function cursorAt(place: number, move: string | null): Cursor {
  const [, beat, frame] = MOVE.exec(move ?? "") ?? [];
  return { step: Math.min(MAX_COUNT, Math.max(1, Math.round(place) || 1)), beat: indexOf(beat), frame: indexOf(frame) };
}

export function moveOf({ beat, frame }: Cursor): string | null {
  return beat === null ? null : `${beat + 1}${frame === null ? "" : `.${frame + 1}`}`;
}

export function asMethod(name: unknown): Method {
  return (Object.keys(METHODS) as Method[]).find((method) => method === name) ?? USUAL_METHOD;
}

/** `2:1-3-4` sends the second path through the first, third and fourth node. `3.2:…` does so in the third test. */
export function pathsFrom(text: string | null): ChosenPath[] {
  return (text ?? "").split(",").flatMap((part) => {
    const [, test, number, nodes] = PATH.exec(part.trim()) ?? [];
    const stops = nodes?.split("-").map((node) => Number(node) - 1);
    return stops ? [{ test: indexOf(test), after: Number(number) - 1, stops }] : [];
  });
}

export function textOfPaths(paths: readonly ChosenPath[]): string | null {
  const part = ({ test, after, stops }: ChosenPath): string =>
    `${test === null ? "" : `${test + 1}.`}${after + 1}:${stops.map((node) => node + 1).join("-")}`;
  return paths.map(part).join(",") || null;
}
