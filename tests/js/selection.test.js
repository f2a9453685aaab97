import assert from "node:assert/strict";
import { test } from "node:test";
import { Selection } from "../../static/js/core/selection.js";
import { openGame, play, values } from "./fake-game.js";

function select(state, moved = () => {}) {
  const { game, server } = openGame(state);
  return { game, server, selection: new Selection(game, moved) };
}

test("card, operator, card makes a move, and the result stays chosen for the next", ({ mock }) => {
  const moved = mock.fn();
  const { game, selection } = select({}, moved);
  selection.chooseCard(0);
  for (const [op, place] of [
    ["+", 1],
    ["*", 2],
  ]) {
    selection.chooseOperator(op);
    selection.chooseCard(place);
  }
  assert.deepEqual([values(game.position), selection.left, moved.mock.callCount()], [[48, 8], 2, 2]);
});

test("an operator needs a card first, and a second card without one replaces the first", () => {
  const { game, selection } = select();
  selection.chooseOperator("+");
  selection.chooseCard(0);
  selection.chooseCard(1);
  assert.deepEqual([game.plays, selection.left, selection.op], [[], 1, null]);
});

test("a drop in the middle waits for its operator", () => {
  const { game, selection } = select();
  selection.drop(2, null, 0);
  assert.deepEqual(game.plays, []);
  selection.chooseOperator("-");
  assert.deepEqual(game.plays, [play(2, "-", 0)]);
});

test("a card that has left the table is let go, and cannot be chosen", () => {
  const { server, selection } = select();
  selection.chooseCard(0);
  server.push({ rev: 1, plays: [play(0, "+", 1)] });
  selection.prune();
  selection.chooseCard(0);
  assert.equal(selection.left, null);
});

test("an infant's − is turned round, unless the hand is one from before that may go below zero", () => {
  for (const negatives of [false, true]) {
    const { game, selection } = select({ setup: { dealing: { pack: "make-10" } } });
    game.state.deal.rules = { ...game.state.deal.rules, negatives };
    selection.drop(0, "-", 2);
    assert.deepEqual(game.plays, [negatives ? play(0, "-", 2) : play(2, "-", 0)]);
  }
});
