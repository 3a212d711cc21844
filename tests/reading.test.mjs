// Opening a user's file on the page, without a browser.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Player } from "./state/player.js";

const file = (name) => new Uint8Array(readFileSync(`tests/fixtures/files/${name}`));
const opened = (input) => new Player().do("openFile", input, "it");
const change = (player) => player.do(...player.state.notice.offers[0].action);
const rates = ({ work }) => ["minX", "maxX"].map((end) => work.revision.rates(work.summary.goal)[end]);
const ROWS = readFileSync("tests/fixtures/files/index.tsv", "utf8").trim().split("\n").slice(1);

test("each sample file opens, with the answers that the command takes as options", () => {
  for (const [name, options, least, most, words] of ROWS.map((row) => row.split("\t"))) {
    const player = opened(file(name));
    if (least === "refused") {
      if (/columns|swap/.test(words)) assert.ok(player.state.reading.question && !player.state.reading.problem, name);
      else assert.match(player.notice, new RegExp(words), name);
      continue;
    }
    if (options) {
      const columns = /--columns (\S+)/.exec(options)?.[1].split(",");
      if (!player.state.reading) change(player);
      player.do("readAs", { columns, undirected: /undirected/.test(options), noEnds: /no-ends/.test(options) });
      player.do("keepReading");
    }
    assert.deepEqual(rates(player), [Number(least), Number(most)], name);
    if (name !== "exponents.json") assert.match(player.notice, /^Read as /, name);
    assert.doesNotMatch(player.notice, /--/, name);
  }
});

test("all the tries are one step of Undo, and Cancel leaves none", () => {
  const before = new Player().document;
  const asked = () => opened(file("circulation.txt")).do("readColumnAs", 3, "capacity").do("readColumnAs", 2, "lower");
  const kept = asked().do("readAs", { noEnds: true }).do("keepReading");
  assert.equal(kept.notice, "Read as from, to, lower bound, capacity; no source or sink.");
  assert.deepEqual(change(kept).state.reading.asked.columns, ["from", "to", "lower", "capacity"]);
  assert.deepEqual(kept.do("cancelReading").do("undo").document, before);
  const cancelled = asked().do("cancelReading");
  assert.deepEqual([cancelled.document, cancelled.state.history.past], [before, []]);
});

test("a choice that does not read is explained, and cannot be kept", () => {
  const player = opened(file("costs.txt")).do("readColumnAs", 3, "must").do("keepReading");
  assert.match(player.state.reading.problem, /must-fill flag is "2"/);
});

test("comments stay with their pipes in the other shapes", () => {
  const edited = (player) => player.do("edit", { reversePipe: 0 }).text;
  assert.match(edited(opened("3\n2\n0 1 5\n# old\n1 2 4\n")), /1,0,0,5\n# old\n1,2,0,4/);
  assert.match(edited(opened("# May\n0 5\n0 0\n")), /^# May\n/);
  const sheet = "Source,a\nfrom,to,type,max,owner\na,b,Undirected,1,x\nb,c,Directed,2,y\n\nTotal,,,3\n";
  assert.match(edited(opened(sheet)), /sink: c\n.*owner\nb,a,0,1,x\nb,a,0,1,x\nb,c,0,2,y\n# Total, 3\n$/);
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
    assert.equal(state.mode.name, "edit", text);
    assert.ok(state.reading || /^(Read as|Could not open)/.test(state.notice.text), text);
  }
  assert.equal(new Player().do("paste", "6\n4 2 0").state.mode.name, "exercise");
});
