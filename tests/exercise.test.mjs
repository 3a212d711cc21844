// An attempt outlives what is done round it, and every exercise can be finished.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { field, node, Player, pipe, source } from "./state/player.js";

const DIAMOND = "# goal: greatest\nfrom,to,capacity\ns,a,5\na,t,3\ns,b,4\nb,t,7\n";
const attemptOf = (player) => player.state.byMode.exercise.attempt;
const resultOf = (player) => player.effects.find(({ kind }) => kind === "result")?.detail;
const inEdit = (player, ...action) =>
  player
    .do("setMode", "edit")
    .do(...action)
    .do("setMode", "exercise");
const send = (player, route, amount) =>
  player.do("writeRoute", "route", route).do("writeRoute", "amount", String(amount)).do("sendRoute", null);
const typeFlow = (player, index, flow) => player.type(field("flow", pipe(index), "row"), String(flow)).do("clear");

function withCuts() {
  const cuts = [
    { name: "C1", nodes: ["s"] },
    { name: "C2", nodes: ["s", "a"] },
  ];
  return new Player(JSON.stringify({ ...new Player(DIAMOND).document, cuts }), "exercise");
}

test("undoing an edit keeps the routes and flows that were entered since", () => {
  const player = send(new Player(DIAMOND, "exercise"), "s a t", 1);
  typeFlow(player.do("chooseInput", "pipes"), 0, 2).do("chooseInput", "routes");
  send(inEdit(player, "edit", { addPipe: [1, 3] }).do("undoRoute"), "s b t", 4);
  player.do("chooseInput", "pipes").do("type", field("flow", pipe(0), "row"), "", "");
  inEdit(player, "undo");
  assert.deepEqual(attemptOf(player).routes, [{ amount: 4, pipes: [2, 3] }]);
  assert.deepEqual(attemptOf(player).flows, [null, 1, 0, 0]);
});

test("undoing a deletion gives a route its pipe back", () => {
  const player = send(new Player(DIAMOND, "exercise"), "s b t", 4);
  inEdit(inEdit(player, "edit", { removePipe: 2 }), "undo");
  assert.deepEqual(attemptOf(player).routes, [{ amount: 4, pipes: [2, 3] }]);
});

test("a cut keeps its typed value when another is removed", () => {
  const player = withCuts().do("writeValue", "C1", "9").do("writeValue", "C2", "7");
  assert.equal(resultOf(inEdit(player, "edit", { removeCut: 0 }).do("check")).outcome, "correct");
});

test("an attempt stays when the next file is cancelled", () => {
  const player = new Player()
    .do("openFile", "3 2\n1 2 9 5 1\n2 3 4 2 1\n", "first")
    .do("keepReading")
    .do("setMode", "exercise");
  send(player, "1 2 3", 2).do("openFile", "2 1\n1 2 9 5 1\n", "second").do("cancelReading");
  assert.deepEqual([player.work.summary.nodeCount, attemptOf(player).routes.length], [3, 1]);
});

test("an exercise whose X is 0 can be finished", () => {
  const blocked = new Player("# goal: greatest\n3 2\n1 2 9\n3 2 4\n", "exercise").do("check");
  assert.equal(resultOf(blocked).outcome, "correct");
  assert.equal(source.isFinished(blocked.state), false);
  blocked.do("chooseTask", "maximal").do("pick", node(0)).do("pick", node(1)).do("writeSum", "0").do("check");
  assert.equal(source.isFinished(blocked.state), true);

  const ring = new Player("3 3\n1 2 9 0\n2 3 4 1\n3 1 5 0\n", "exercise");
  for (const index of [0, 1, 2]) typeFlow(ring, index, 4);
  assert.equal(source.isFinished(ring.do("check").state), true);
});

test("a set that shows Impossible counts for that task under any tab", () => {
  const player = new Player("3 2\n1 2 1 0\n2 3 5 1\n", "exercise").do("chooseTask", "minimal");
  assert.deepEqual(resultOf(player.do("pick", node(1)).do("check")), {
    task: "impossible",
    outcome: "correct",
    hints: 0,
  });
  assert.equal(source.isFinished(player.state), true);
});

test("a pasted output gives nothing away unasked where the exercise is worked by hand", () => {
  const player = withCuts().do("paste", "impossible");
  assert.match(player.do(...player.state.notice.offers[0].action).state.shown.story.heading, /tells you the answer/);
  assert.equal(player.state.byMode.exercise.solution, "locked");
});

test("hints are counted across a change of goal", () => {
  const player = new Player(DIAMOND, "exercise").do("hint").do("hint").do("overrideGoal", "any");
  assert.equal(player.state.byMode.exercise.hintsUsed, 2);
});

test("marks are earned for good, and a solution costs those that it may give away", () => {
  const text = readFileSync("tests/fixtures/v3/homework.json", "utf8").replace('"solutions": false,', "");
  const player = new Player(text.replace('"blanks": 1,', '"blanks": 1, "flow": 8,'), "exercise");
  const checked = () => resultOf(player.do("check")).score;
  player.do("chooseTask", "cuts").do("writeValue", "C1", "21");
  assert.equal(checked(), 2);
  assert.equal(resultOf(player.do("writeValue", "C1", "20").do("check")).score, 2);
  assert.equal(player.do("hint").state.byMode.exercise.hintsUsed, 0);
  player.do("chooseTask", "blanks").do("reveal");
  typeFlow(player, 2, 3);
  typeFlow(player, 6, 7);
  assert.deepEqual(resultOf(player.do("check")), { task: "blanks", outcome: "correct", hints: 0, score: 2, total: 17 });
  player
    .do("chooseTask", "flow")
    .do("writeRoute", "route", "S B D A C T")
    .do("writeRoute", "amount", "3")
    .do("sendRoute", null);
  assert.equal(checked(), 14);
  assert.deepEqual(player.do("reveal").state.byMode.exercise.forfeited, ["blanks", "maximal"]);
});

test("an assignment is answered by its pairs alone, and the cheapest flow earns the marks for a flow too", () => {
  const document = {
    ...JSON.parse(readFileSync("tests/fixtures/v3/assignment.json")),
    marks: { flow: 2, cheapest: 5 },
  };
  const player = new Player(JSON.stringify(document), "exercise").do("chooseTask", "cheapest");
  for (const [pair, flow] of [
    [0, 1],
    [0, 0],
    [1, 1],
    [3, 1],
    [8, 1],
  ])
    typeFlow(player, pair, flow);
  assert.deepEqual(resultOf(player.do("check")), {
    task: "cheapest",
    outcome: "correct",
    hints: 0,
    score: 7,
    total: 7,
  });
  assert.equal(source.isFinished(player.state), true);
});
