import assert from "node:assert/strict";
import { test } from "node:test";
import { Playback } from "../../static/js/core/playback.js";
import { play } from "./fake-game.js";

const PLAYS = [play(0, "+", 1), play(1, "*", 2)];

test("each play is marked on one beat and made on the next, until the end", ({ mock }) => {
  mock.timers.enable({ apis: ["setInterval"] });
  const seen = [];
  const playback = new Playback(PLAYS, {}, () => seen.push([playback.plays.length, playback.coming?.op]));
  for (let beat = 0; beat < 4; beat++) mock.timers.tick(900);
  assert.deepEqual(seen, [
    [0, "+"],
    [1, undefined],
    [1, "*"],
    [2, undefined],
  ]);
  assert.ok(playback.isAtEnd);
});

test("a step by hand stops the timer, and stays within the plays", ({ mock }) => {
  mock.timers.enable({ apis: ["setInterval"] });
  const seen = [];
  const playback = new Playback(PLAYS, { from: 1 }, () => seen.push(playback.plays.length));
  for (const by of [1, 1, -1, -1, -1]) playback.step(by);
  mock.timers.tick(9000);
  assert.deepEqual(seen, [2, 2, 1, 0, 0]);
});
