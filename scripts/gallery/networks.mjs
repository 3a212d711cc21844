// Networks of our own, in the shapes that courses use. Each is CSV, so that the layout is minflow's.
import { readdirSync, readFileSync } from "node:fs";
import { seededRandom } from "../../tests/inputs.js";

const range = (count, first = 0) => Array.from({ length: count }, (_, index) => first + index);

/** `pipes` are [from, to, capacity, lower]. `rows` follow them. */
function table(pipes, { goal = "greatest", rows = [] } = {}) {
  const lines = pipes.map(([from, to, capacity, lower = 0]) => `${from},${to},${capacity},${lower},`);
  return [`# goal: ${goal}`, "from,to,capacity,lower,demand", ...lines, ...rows].join("\n");
}

/** "sa7 ab2-5" is s → a of capacity 7, and a → b from 2 to 5. */
function spelt(words, options) {
  const pipes = words.split(" ").map((word) => /^(.)(.)(?:(\d+)-)?(\w+)$/.exec(word));
  return table(
    pipes.map(([, from, to, lower, capacity]) => [from, to, capacity, lower]),
    options,
  );
}

/** Columns of these heights between s and t. `joins` says which rows of two neighbouring columns have a pipe. */
function layered(heights, joins, capacity) {
  const columns = [
    ["s"],
    ...heights.map((height, column) => range(height, 1).map((row) => "abcdefghijklmnopqr"[column] + row)),
    ["t"],
  ];
  const pairs = columns
    .slice(1)
    .flatMap((column, index) =>
      columns[index].flatMap((from, row) =>
        column.flatMap((to, next) => (from === "s" || to === "t" || joins(row, next) ? [[from, to]] : [])),
      ),
    );
  return table(pairs.map((pair) => [...pair, capacity()]));
}

/** With capacities of 1 it would have no labels to place. */
const matching = (left, right, joins = () => true) => layered([left, right], joins, () => 2);

function randomLayers(heights, seed, most = 9) {
  const random = seededRandom(seed);
  return layered(
    heights,
    (row, next) => row === next || (Math.abs(row - next) === 1 && random(2) === 0),
    () => 1 + random(most),
  );
}

function path(count) {
  const names = ["s", ...range(count - 2, 1), "t"];
  return table(names.slice(1).map((to, index) => [names[index], to, 3 + ((index * 5) % 7)]));
}

function grid(rows, columns) {
  const name = (row, column) =>
    row + column === 0 ? "s" : row + column === rows + columns - 2 ? "t" : "abcdefghi"[row] + (column + 1);
  const steps = range(rows).flatMap((row) =>
    range(columns).flatMap((column) => [
      [row, column, row + 1, column],
      [row, column, row, column + 1],
    ]),
  );
  const inside = steps.filter(([, , row, column]) => row < rows && column < columns);
  return table(
    inside.map(([row, column, ...next], index) => [name(row, column), name(...next), 2 + ((index * 3) % 8)]),
  );
}

/** Connected, with 1.7 pipes a node, each between two nodes drawn at random. */
export function sparse(pipeCount, seed) {
  const [random, count, pairs] = [seededRandom(seed), Math.round(pipeCount / 1.7), new Map()];
  const name = (node) => (node === 0 ? "s" : node === count - 1 ? "t" : node);
  const join = (one, other) =>
    one !== other &&
    pairs.set(`${Math.min(one, other)} ${Math.max(one, other)}`, [
      name(Math.min(one, other)),
      name(Math.max(one, other)),
    ]);
  for (const node of range(count - 1, 1)) join(random(node), node);
  while (pairs.size < pipeCount) join(random(count), random(count));
  return table([...pairs.values()].map((pair) => [...pair, 1 + random(9)]));
}

function example(file) {
  const { nodes, ...rest } = JSON.parse(readFileSync(`www/examples/${file}`, "utf8"));
  return JSON.stringify({ ...rest, nodes: nodes.map(({ x, y, ...node }) => node) });
}

const EXAM = "SA7 SB2-9 AC6 AD1-5 BD8 CT2-9 DT8";
const PLACES = ["Reservoir at the top of the northern valley", "Works", "Old town", "Hospital"];
const exam = readFileSync("tests/cases/own_by_hand_given.csv", "utf8")
  .trim()
  .split("\n")
  .slice(2)
  .map((row) => row.split(","));

export const NETWORKS = {
  diamond: spelt("sa3 sb2 ab1 at2 bt3"),
  "six nodes": spelt("sa16 sb13 ac12 ba4 bd14 cb9 ct20 dc7 dt4"),
  "lower bounds": spelt(EXAM),
  "exam paper": JSON.stringify({
    ...{
      format: "minflow",
      version: 2,
      goal: "greatest",
      source: "S",
      sink: "T",
      nodes: [..."SABCDT"].map((name) => ({ name })),
    },
    pipes: exam.map(([from, to, lower, upper, flow]) => ({
      from,
      to,
      lower: Number(lower),
      upper: Number(upper),
      flow: from === "B" ? undefined : Number(flow),
    })),
    cuts: [
      { name: "C1", nodes: [..."SAB"] },
      { name: "C2", nodes: [..."SC"] },
    ],
  }),
  "eight nodes": spelt("sa14 sb9 sc12 ab3 ad10 be11 cb4 cf8 de5 dt7 et15 fe2 ft9"),
  "two-way pipes": spelt("sa5 sb7 ab3 ba3 ac4 bd6 cd2 dc2 ct6 dt5"),
  "twins and a loop": spelt("sa5 sa2 aa1-3 ab4 ba1 bt6 stinf", { goal: "least" }),
  "large numbers": spelt("sa12000 sb8500 ab1500-3000 at9000 bt2500-11000"),
  impossible: spelt("sa6 sd6 ab4-4 dc3-3 bc4 cb3 bt2 ct3", { goal: "least" }),
  "matching 3 × 3": matching(3, 3),
  "matching 4 × 4": matching(4, 4),
  "matching 5 × 5": matching(5, 5),
  "matching 3 × 5": matching(3, 5, (row, next) => (row + next) % 3 > 0),
  "sparse matching 5": matching(5, 5, (row, next) => [row, (2 * row + 1) % 5].includes(next)),
  "sparse matching 8": matching(8, 8, (row, next) => [row, (3 * row + 2) % 8].includes(next)),
  "layers 2 3 2": randomLayers([2, 3, 2], 1),
  "layers 3 3 3": randomLayers([3, 3, 3], 2, 20),
  "layers 2 2 2 2": randomLayers([2, 2, 2, 2], 3),
  "layers 4 4 4 4": randomLayers([4, 4, 4, 4], 4),
  "layers of 60 nodes": randomLayers([7, 7, 7, 7, 8, 7, 7, 8], 5),
  "layers of 61 nodes": randomLayers([7, 7, 7, 8, 8, 7, 7, 8], 5),
  ladder: layered(
    Array(10).fill(2),
    (row, next) => row === next,
    () => 4,
  ),
  "path of 7": path(7),
  "path of 20": path(20),
  "path of 70": path(70),
  "grid 3 × 3": grid(3, 3),
  "grid 4 × 4": grid(4, 4),
  ring: spelt("ab1-4 bc5 cd2-6 de4 ef3 fa1-5 be2", { goal: "any", rows: ["a,,,,-1", "d,,,,1"] }),
  transport: table(
    range(9).map((index) => [`mill ${"ABC"[index % 3]}`, `shop ${1 + Math.floor(index / 3)}`, 2 + (index % 4)]),
    {
      goal: "any",
      rows: ["mill A,,,,-6", "mill B,,,,-4", "mill C,,,,-5", "shop 1,,,,5", "shop 2,,,,5", "shop 3,,,,5"],
    },
  ),
  "nodes without pipes": spelt(EXAM, { rows: [..."EFGHIJ"].map((name) => `${name},,,,`) }),
  "a long name": table([
    ["s", PLACES[0], 9],
    ["s", PLACES[1], 4],
    [PLACES[0], PLACES[2], 5],
    [PLACES[1], PLACES[2], 3],
    [PLACES[1], PLACES[3], 2],
    [PLACES[2], "t", 6],
    [PLACES[3], "t", 3],
  ]),
  ...Object.fromEntries(
    readdirSync("www/examples")
      .filter((file) => /^(01|06|14|15|21)/.test(file))
      .map((file) => [file.slice(3, -5), example(file)]),
  ),
  ...Object.fromEntries([12, 18, 25, 32, 40, 41, 50, 60].map((pipes) => [`sparse ${pipes}`, sparse(pipes, pipes)])),
};
