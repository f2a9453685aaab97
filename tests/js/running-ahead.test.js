import assert from "node:assert/strict";
import { test } from "node:test";
import { deal, openGame, play, values } from "./fake-game.js";

test("moves show at once, each sent with the rev that it expects", () => {
  const { game, server } = openGame({ rev: 5 });
  game.move(2, "/", 1);
  game.move(0, "-", 1);
  assert.deepEqual(values(game.position), ["1/3", 8]);
  assert.deepEqual(
    server.heard.map(({ rev, left }) => [rev, left]),
    [
      [5, "a-2"],
      [6, "a-0"],
    ],
  );
});

test("the reply to one move does not take back the next", () => {
  const { game, server } = openGame();
  game.move(2, "/", 1);
  game.move(0, "-", 1);
  server.reply({ rev: 1, plays: [play(2, "/", 1)] });
  assert.deepEqual(values(game.position), ["1/3", 8]);
  game.undo();
  assert.equal(server.heard.at(-1).rev, 2);
});

test("swap, undo and start over run ahead too", () => {
  const { game } = openGame({ plays: [play(0, "+", 1)] });
  assert.equal(game.canSwap, false);
  game.move(1, "-", 2);
  game.swap();
  assert.deepEqual(values(game.position), [2, 8]);
  game.undo();
  assert.deepEqual(values(game.position), [6, 8, 8]);
  game.restart();
  assert.deepEqual(values(game.position), [3, 3, 8, 8]);
});

test("a refused move falls with all that was built on it, and is reported once", () => {
  const { game, server, refusals } = openGame();
  game.move(2, "/", 1);
  game.move(0, "-", 1);
  server.refuse("not_allowed");
  assert.deepEqual(game.plays, []);
  server.refuse("no_such_card");
  assert.deepEqual(refusals, [["not_allowed", "move"]]);
});

test("a refused hint takes no move with it", () => {
  const { game, server } = openGame();
  game.send({ type: "hint" });
  game.move(0, "+", 1);
  server.refuse("busy");
  assert.deepEqual(values(game.position), [6, 8, 8]);
});

test("a division by zero is sent, for the server to explain, but does not show", () => {
  const { game, server } = openGame({ plays: [play(0, "-", 1)] });
  assert.equal(game.move(2, "/", 1), false);
  assert.deepEqual(values(game.position), [0, 8, 8]);
  assert.deepEqual(server.waiting, ["move"]);
});

test("moves meant for one hand do not show on another", () => {
  const { game, server } = openGame();
  game.move(0, "+", 1);
  server.push({ deal: deal("b", [1, 2, 3, 4]) });
  assert.deepEqual(values(game.position), [1, 2, 3, 4]);
});

test("a table that looks won waits for the server", () => {
  const { game, server } = openGame({ deal: deal("a", [3, 8]) });
  game.move(0, "*", 1);
  game.undo();
  game.answer("3*8");
  assert.deepEqual([game.looksWon, game.state.status, server.waiting], [true, "playing", ["move"]]);
});

test("a move puts the hint out of date", () => {
  const { game } = openGame({ hint: { kind: "aim" } });
  assert.equal(game.hint.kind, "aim");
  game.move(0, "+", 1);
  assert.equal(game.hint, null);
});

test("nothing is sent while the next hand is on its way", () => {
  const { game, server } = openGame();
  game.send({ type: "next" });
  game.send({ type: "next" });
  game.move(0, "+", 1);
  assert.deepEqual(server.waiting, ["next"]);
  server.reply({ rev: 1, deal: deal("b") });
  assert.equal(game.isPlayable, true);
});

test("one answer is not sent twice while it awaits its verdict", () => {
  const { game, server } = openGame();
  for (const text of ["3+8", "3+8", "3*8"]) game.answer(text);
  assert.deepEqual(
    server.heard.map(({ text }) => text),
    ["3+8", "3*8"],
  );
});

function nextBeforeTheVerdict() {
  const opened = openGame();
  opened.game.answer("8/(3-8/3)");
  opened.game.send({ type: "next" });
  return opened;
}

test("Next waits for the verdict, and takes its rev", () => {
  const { server } = nextBeforeTheVerdict();
  server.push({});
  assert.deepEqual(server.waiting, ["answer"]);
  server.reply({ rev: 1, status: "solved" });
  assert.deepEqual(
    server.heard.map(({ type, rev }) => [type, rev]),
    [["next", 1]],
  );
});

for (const [why, happen] of Object.entries({
  "the verdict deals on": (server) => server.reply({ rev: 1, deal: deal("b") }),
  "the answer is wrong": (server) => server.refuse("wrong_value"),
  "the connection is lost": (server) => {
    server.cut();
    server.comeBack({ rev: 1 });
  },
})) {
  test(`a waiting Next is dropped for good when ${why}`, () => {
    const { game, server } = nextBeforeTheVerdict();
    happen(server);
    game.send({ type: "reveal" });
    server.reply();
    assert.deepEqual(server.waiting, []);
  });
}

test("ticks and pongs leave the game as it is", () => {
  const { game, server, ticks } = openGame();
  const { state } = game;
  server.listener.received({ type: "tick", elapsed_ms: 1000 });
  server.listener.received({ type: "pong" });
  assert.deepEqual(ticks, [1000]);
  assert.equal(game.state, state);
});
