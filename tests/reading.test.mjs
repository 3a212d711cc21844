// Opening a user's file on the page, without a browser.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Player, source } from "./state/player.js";

const file = (name) => new Uint8Array(readFileSync(`tests/fixtures/files/${name}`));
const opened = (input) => new Player().do("openFile", input, "it");
const change = (player) => player.do("readAgain");
const ROWS = readFileSync("tests/fixtures/files/index.tsv", "utf8").trim().split("\n").slice(1);

function askedBy(flags) {
  const values = (name) => [...flags.matchAll(new RegExp(`--${name} (\\S+)`, "g"))].map((match) => match[1]);
  const [header, columns] = ["header", "columns"].map((name) => values(name)[0]?.split(","));
  const [source, sink] = ["source", "sink"].map((name) => (values(name).length > 0 ? values(name) : undefined));
  const is = (name) => flags.includes(`--${name}`);
  const nodes = values("nodes").map((name) => new TextDecoder().decode(file(name)))[0];
  const ticks = { undirected: is("undirected"), noEnds: is("no-ends"), matrix: is("matrix"), pairs: is("pairs") };
  return { header, columns, source, sink, nodes, decimals: values("decimals")[0], ...ticks };
}

test("each sample file gives the command's answer, with the form set as the options say", () => {
  for (const [name, options, answer, cost, says] of ROWS.map((row) => row.split("\t"))) {
    const player = opened(file(name));
    const { reading } = player.state;
    assert.doesNotMatch(`${player.notice} ${reading?.question} ${reading?.problem}`, /--|option/, name);
    if (name === "above_the_limit.txt") assert.match(source.answerOf(player.state), /above 10\^15/);
    else if (name === "total_above_the_limit.csv") assert.match(player.state.shown.story.total, /beyond 10\^15/);
    else if (answer === "refused") {
      assert.ok(reading || player.notice.startsWith("Could not open"), name);
      if (says.startsWith("--")) assert.ok(reading.question, name);
    } else {
      if (options) (reading ? player : change(player)).do("readAs", askedBy(options)).do("keepReading");
      if (options.startsWith("--rate")) player.do("tryRate", Number(answer));
      else
        assert.equal(
          source
            .answerOf(player.state)
            .replace("X = ", "")
            .replace(/Feasible|^Cost.*/, "0"),
          answer,
          name,
        );
      if (cost) assert.equal(player.state.shown.story.total, `Cost ${cost.replace("-", "−")}`, name);
      if (name !== "exponents.json") assert.match(player.work.file.line, /^Read as /, name);
    }
  }
});

test("all the tries are one step of Undo, and Cancel leaves none", () => {
  const before = new Player().document;
  const asked = () => opened(file("circulation.txt")).do("readColumnAs", 3, "capacity").do("readColumnAs", 2, "lower");
  const kept = asked().do("readAs", { noEnds: true }).do("keepReading");
  assert.equal(kept.work.file.line, "Read as from, to, lower bound, capacity; no source or sink.");
  assert.deepEqual(change(kept).state.reading.asked.columns, ["from", "to", "lower", "capacity"]);
  assert.deepEqual(kept.do("cancelReading").do("undo").document, before);
  const cancelled = asked().do("cancelReading");
  assert.deepEqual([cancelled.document, cancelled.state.history.past], [before, []]);
});

test("a guess is no change, and only Open confirms it", () => {
  const [before, asked] = [new Player().document, () => opened(file("pipes_first.txt"))];
  const hasChanged = ({ effects }) => effects.some(({ kind }) => kind === "change");
  assert.deepEqual([hasChanged(asked()), hasChanged(asked().do("keepReading"))], [false, true]);
  for (const action of [["setMode", "explain"], ["undo"], ["tryRate", 7], ["showTab", "text"]]) {
    const player = asked().do(...action);
    assert.deepEqual([player.document, player.state.reading, hasChanged(player)], [before, null, false]);
  }
});

test("the line that says how a file was read stays until the network is edited", () => {
  const player = opened(file("from_zero.txt")).do("setMode", "explain").do("setMode", "edit").do("tidy");
  assert.ok(player.do("edit", { setTitle: "Mine" }).work.file);
  assert.equal(player.do("edit", { reversePipe: 0 }).work.file, undefined);
  assert.ok(player.do("undo").work.file);
});

test("reading a file again keeps its title, and all else if nothing is changed", () => {
  const player = opened(file("from_zero.txt")).do("edit", { setTitle: "Mine" }).do("chooseGoal", "least");
  const before = player.document;
  assert.deepEqual(change(player).do("keepReading").document, before);
  assert.equal(change(player).do("readAs", { undirected: true }).do("keepReading").document.title, "Mine");
});

test("a stored document wins over a text that now reads otherwise, which is kept as a draft", () => {
  const player = new Player("# goal: least\n2 1\n1 2 5\n");
  const saved = { document: JSON.stringify(player.document), format: "judge" };
  const restored = (typed) => new Player().do("restore", { ...saved, typed });
  const [same, other] = [restored("# mine\n2 1\n1 2 5 0\n"), restored("# mine\n2 1\n1 2 5\n")];
  assert.deepEqual([same.document, other.document], [player.document, player.document]);
  assert.deepEqual([same.work.draft, other.work.draft.text], [null, "# mine\n2 1\n1 2 5\n"]);
  assert.match(same.text, /# mine/);
});

test("a choice that does not read is explained, and cannot be kept", () => {
  const player = opened(file("costs.txt")).do("readColumnAs", 3, "must").do("keepReading");
  assert.match(player.state.reading.problem, /"2" stands where 0 or 1/);
});

test("comments stay with their pipes in the other shapes", () => {
  const edited = (player) => player.do("edit", { reversePipe: 0 }).text;
  assert.match(edited(opened("3\n2\n0 1 5\n# old\n1 2 4\n")), /1,0,0,5\n# old\n1,2,0,4/);
  assert.match(edited(opened("# May\n0 5\n0 0\n")), /^# May\n/);
  const sheet = "Source,a\nfrom,to,type,max,owner\na,b,Undirected,1,x\nb,c,Directed,2,y\n\nTotal,,,3\n";
  assert.match(edited(opened(sheet)), /sink: c\n.*owner\nb,a,0,1,yes,x\nb,c,0,2,no,y\n## Total,,,3\n$/);
  assert.doesNotMatch(edited(opened("# source: 2\n3 1\n2 3 5\n")), /source/);
});

test("a pasted matrix, or rows below a lone count, are no program's output", () => {
  for (const text of [
    "4\n0 7 2 0\n0 0 3 4\n0 0 0 6\n0 0 0 0",
    "4\n0 1 7\n1 3 2\n",
    "3\n0 1 2\n1 2 2",
    "3\n1 2 x\n2 3 1",
  ]) {
    const { state } = new Player().do("paste", text);
    assert.equal(state.mode, "edit", text);
    assert.ok(state.reading || state.history.present.file || /^Could not open/.test(state.notice.text), text);
  }
  assert.equal(new Player().do("paste", "6\n4 2 0").state.mode, "exercise");
});

test("every answer in the form leaves it open, and its guess follows a column of arrows", () => {
  assert.ok(change(opened("a,b,2\nb,c,3\n")).do("readAsPairs", true).state.reading.asked.pairs);
  assert.deepEqual(opened("s -> a 4\na <-> t 3\n").state.reading.dialect.columns, [
    "from",
    "two-way",
    "to",
    "capacity",
  ]);
});
