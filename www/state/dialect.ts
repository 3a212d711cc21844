// How a file is read: the page's words for that, and the changes that the form makes to it.
import type { Asked, ColumnRole, Dialect, HeaderRole, Question, Setting, Shape } from "../engine.js";

export const COLUMN_NAMES: Readonly<Record<ColumnRole, string>> = {
  from: "from",
  to: "to",
  capacity: "capacity",
  lower: "lower bound",
  must: "must fill",
  cost: "cost",
  flow: "given flow",
  "two-way": "two-way",
  "one-way": "one-way",
  demand: "demand",
  supply: "supply",
  "-": "skip",
};

export const HEADER_NAMES: Readonly<Record<HeaderRole, string>> = {
  nodes: "nodes",
  pipes: "pipes",
  source: "source",
  sink: "sink",
  rate: "rate",
  "-": "skip",
};

const SHAPE_NAMES: Partial<Record<Shape, string>> = {
  matrix: "a matrix of capacities",
  transport: "a transport table",
  dimacs: "DIMACS",
  nodeLink: "networkx's node-link data",
  edgeList: "networkx's edge list",
  dot: "DOT",
  graphMl: "GraphML",
};

const MAX_LISTED = 3;

function listed(role: string, names: readonly string[]): string {
  if (names.length > MAX_LISTED) return `${names.length} ${role}s`;
  return `${role}${names.length > 1 ? "s" : ""} ${names.join(" and ")}`;
}

/** Nothing for minflow's own document, which leaves nothing to say. */
export function inWords({ shape, columns, isTwoWay, isPairs, ends }: Dialect): string | undefined {
  if (shape === "document") return;
  if (isPairs) return "Read as pairs to match.";
  const roles = columns.map((role) => (role === "-" ? "(skipped)" : COLUMN_NAMES[role])).join(", ");
  const where = ends ? `${listed("source", ends[0])}, ${listed("sink", ends[1])}` : "no source or sink";
  return `Read as ${SHAPE_NAMES[shape] ?? roles}${isTwoWay ? ", both ways" : ""}; ${where}.`;
}

/** As many as a number that may be a group of thousands has. */
const USUAL_PLACES = 3;

export function firstColumns(width: number): string[] {
  return Array.from({ length: Math.max(2, width) }, (_, place) => ["from", "to", "capacity"][place] ?? "-");
}

/** The likeliest answer to a question, unless all that it asks has been answered. */
export function proposal(asked: Asked, { settings, dialect, preview }: Question): Asked | undefined {
  const columns = dialect.columns.length > 0 ? dialect.columns : firstColumns(preview.lines.at(-1)?.length ?? 0);
  const answers: Record<Setting, Asked | false> = {
    header: { header: dialect.header },
    columns: !asked.matrix && { columns },
    matrix: dialect.shape === "matrix" ? { matrix: true } : { matrix: false, columns },
    undirected: { undirected: true },
    source: { source: dialect.ends?.[0] },
    sink: { sink: dialect.ends?.[1] },
    noEnds: false,
    decimals: { decimals: `${USUAL_PLACES}` },
    pairs: { pairs: true },
  };
  const open = settings.find((setting) => asked[setting] === undefined && answers[setting]);
  return open && { ...asked, ...answers[open] };
}

/** Whatever had the role gets the one that is given up. */
export function withRole(roles: readonly string[], place: number, role: string): string[] {
  const swapped = (own: string): string => (own === role && role !== "-" ? (roles[place] ?? "-") : own);
  return roles.map((own, at) => (at === place ? role : swapped(own)));
}

/** Roles for a header of `count` numbers, which keep what `header` says of the first ones. */
export function headerOf(count: number, header: readonly string[]): string[] {
  const kept = header.filter((role) => role in HEADER_NAMES).slice(0, count);
  const free = Object.keys(HEADER_NAMES).filter((role) => !kept.includes(role));
  return Array.from({ length: count }, (_, place) => kept[place] ?? free[place - kept.length] ?? "-");
}
