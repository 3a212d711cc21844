// Nodes and pipes by their index, and how an index follows an edit.
import type { IndexMap, Moves, Summary } from "../engine.js";

export interface Item {
  readonly kind: "node" | "pipe";
  readonly index: number;
}

/** Where an item is after an edit, or null if it is gone. */
export type Follow = (item: Item | null) => Item | null;

export const UNMOVED: IndexMap = { nodes: null, pipes: null };
export const NOTHING_KEPT: IndexMap = { nodes: [], pipes: [] };

export function nodeItem(index: number): Item {
  return { kind: "node", index };
}

export function pipeItem(index: number): Item {
  return { kind: "pipe", index };
}

export function isSameItem(one: Item | null, other: Item | null): boolean {
  return one?.kind === other?.kind && one?.index === other?.index;
}

export function indexOf(item: Item | null, kind: Item["kind"]): number | null {
  return item?.kind === kind ? item.index : null;
}

function moved(moves: Moves, index: number): number | null {
  return moves ? (moves[index] ?? null) : index;
}

/** `summary` is of the network that the map leads to. Undoing an addition moves nothing, and yet an item goes. */
export function following(map: IndexMap, summary: Summary): Follow {
  return (item) => {
    const index = item && moved(map[`${item.kind}s`], item.index);
    return item && index !== null && index < summary[`${item.kind}Count`] ? { ...item, index } : null;
  };
}

export function chained(first: IndexMap, second: IndexMap): IndexMap {
  const chain = (one: Moves, other: Moves): Moves =>
    one?.map((index) => (index === null ? null : moved(other, index))) ?? other;
  return { nodes: chain(first.nodes, second.nodes), pipes: chain(first.pipes, second.pipes) };
}

export function reversed(map: IndexMap): IndexMap {
  const reverse = (moves: Moves): Moves => {
    const back: number[] = [];
    for (const [from, to] of moves?.entries() ?? []) if (to !== null) back[to] = from;
    return moves && back;
  };
  return { nodes: reverse(map.nodes), pipes: reverse(map.pipes) };
}
