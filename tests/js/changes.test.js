import assert from "node:assert/strict";
import { test } from "node:test";
import { isWin, justTurned } from "../../static/js/core/changes.js";
import { deal } from "./fake-game.js";

const before = { status: "playing", solved: 1, rev: 3, deal: deal("a"), found: [0], ways: ["3*8", null] };

test("a solve or a new way is a win, but not a repeat or a return to a solved hand", () => {
  assert.ok(isWin({ ...before, solved: 2, deal: deal("b") }, before));
  assert.ok(isWin({ ...before, status: "solved", found: [0, 1] }, before));
  assert.ok(!isWin({ ...before, status: "solved" }, before));
  assert.ok(!isWin({ ...before, status: "solved", found: [0, 1], deal: deal("b") }, before));
});

test("a way that was turned over is told from one that was played", () => {
  const ways = ["3*8", "4*6"];
  assert.equal(justTurned({ ...before, ways }, before), "4*6");
  assert.equal(justTurned({ ...before, ways, rev: 4 }, before), undefined);
});
