import assert from "node:assert/strict";
import { test } from "node:test";
import { deal, openGame, play, values } from "./fake-game.js";

test("moves wait for the new connection's opening, and then go in order", () => {
  const { game, server } = openGame();
  game.move(2, "/", 1);
  server.cut();
  game.move(0, "-", 1);
  server.accept();
  game.move(3, "+", 1);
  assert.deepEqual(
    server.heard.map(({ type, resume }) => [type, resume]),
    [["start", true]],
  );
  server.reply();
  assert.deepEqual(
    server.heard.map(({ op, rev }) => [op, rev]),
    [
      ["/", 0],
      ["-", 1],
      ["+", 2],
    ],
  );
});

test("a move that got through is not sent again", () => {
  const { game, server } = openGame();
  game.move(2, "/", 1);
  game.move(0, "-", 1);
  server.cut();
  server.comeBack({ rev: 1, plays: [play(2, "/", 1)] });
  assert.deepEqual(
    server.heard.map(({ op }) => op),
    ["-"],
  );
  assert.deepEqual(values(game.position), ["1/3", 8]);
});

test("nothing is sent again onto another hand", () => {
  const { game, server } = openGame();
  game.answer("3*8");
  server.cut();
  server.comeBack({ deal: deal("b") });
  assert.deepEqual(server.waiting, []);
});

test("a point that may have been scored is not scored twice, and one that never left is sent", () => {
  const { game, server } = openGame({ mode: "projector" });
  game.send({ type: "score", team: 0 });
  server.cut();
  game.send({ type: "score", team: 1 });
  server.comeBack();
  assert.deepEqual(
    server.heard.map(({ team }) => team),
    [1],
  );
  server.cut();
  server.comeBack();
  assert.deepEqual(server.waiting, []);
});

test("a lost Next is sent again in practice, but ends no round of a room", () => {
  for (const [mode, resent] of [
    ["practice", ["next"]],
    ["room", []],
  ]) {
    const { game, server } = openGame({ mode });
    game.send({ type: "next" });
    server.cut();
    server.comeBack();
    assert.deepEqual(server.waiting, resent);
  }
});

test("a stale intent is sent again only if it is timeless, and neither is reported", () => {
  const { game, server, refusals } = openGame({ mode: "room" });
  game.send({ type: "pause" });
  game.send({ type: "rename", name: "Ana" });
  server.push({ rev: 4 });
  server.refuse("stale");
  server.refuse("stale");
  assert.deepEqual(
    server.heard.map(({ name, rev }) => [name, rev]),
    [["Ana", 4]],
  );
  assert.deepEqual(refusals, []);
});

test("an unanswered opening is repeated without abandoning the run that it began", () => {
  const { game, server } = openGame();
  game.open({ type: "start", seconds: 60, fresh: true });
  server.cut();
  server.accept();
  assert.deepEqual(
    server.heard.map(({ seconds, fresh }) => [seconds, fresh]),
    [[60, false]],
  );
});

test("an opening is tried again only when its trouble is passing", ({ mock }) => {
  mock.timers.enable({ apis: ["setTimeout"] });
  const { game, server, refusals } = openGame();
  game.open({ type: "start" });
  for (let tries = 0; tries < 6; tries++) {
    server.refuse("not_saved", { retry: true });
    assert.deepEqual([server.waiting, server.restsFor], [[], 2000]);
    mock.timers.tick(2000);
  }
  server.refuse("bad_message");
  mock.timers.tick(2000);
  assert.deepEqual(server.waiting, []);
  assert.deepEqual(refusals, [...Array(6).fill(["not_saved", undefined]), ["bad_message", "start"]]);
});

test("a full server is asked less often after a few tries, and the line rests meanwhile", ({ mock }) => {
  mock.timers.enable({ apis: ["setTimeout"] });
  mock.method(Math, "random", () => 0.5);
  const { game, server } = openGame();
  for (let visit = 0; visit < 2; visit++) {
    game.open({ type: "start" });
    for (const pause of [2000, 2000, 2000, 2000, 8000, 8000]) {
      server.refuse("full", { retry: true });
      mock.timers.tick(pause - 1);
      assert.deepEqual([server.waiting, server.restsFor], [[], pause]);
      mock.timers.tick(1);
    }
    server.reply();
  }
});

test("a newer opening calls off the retry of an older one", ({ mock }) => {
  mock.timers.enable({ apis: ["setTimeout"] });
  const { game, server } = openGame();
  game.open({ type: "start", seconds: 60 });
  server.refuse("busy", { retry: true });
  game.open({ type: "start", seconds: 120 });
  mock.timers.tick(2000);
  assert.deepEqual(
    server.heard.map(({ seconds }) => seconds),
    [120],
  );
});

test("play goes on in the old game after a refused opening", () => {
  const { game, server } = openGame();
  game.open({ type: "start" });
  game.move(0, "+", 1);
  server.refuse("nothing_to_deal");
  assert.deepEqual(server.waiting, ["move"]);
});
