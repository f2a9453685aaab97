import assert from "node:assert/strict";
import test from "node:test";
import { position } from "../../static/js/core/position.js";
import { Selection } from "../../static/js/core/selection.js";
import { keyOf, placeFor, ValueKeys } from "../../static/js/core/value-keys.js";
import { deal, openGame, values } from "./fake-game.js";

const piles = (cards, ...plays) => position(cards, plays).piles;

test("a key means a value, and letters mean the ace, the ten and the court", () => {
  const table = piles([3, 10, 12, 1]);
  assert.deepEqual(
    [..."3tqa1k"].map((key) => placeFor(key, table, null)),
    [0, 1, 2, 3, 3, undefined],
  );
  assert.deepEqual([...table.values()].map(keyOf), [..."3tq1"]);
});

test("the same key again reaches a twin", () => {
  const table = piles([8, 3, 8, 3]);
  assert.deepEqual(
    [null, 0, 2].map((chosen) => placeFor("8", table, chosen)),
    [0, 2, 0],
  );
});

test("a combined card answers to C, and to its value when that has a key", () => {
  const table = piles([8, 3, 2, 4], { left: 0, op: "/", right: 1 }, { left: 2, op: "+", right: 3 });
  assert.deepEqual(
    [null, 1].map((chosen) => placeFor("c", table, chosen)),
    [1, 3],
  );
  assert.equal(placeFor("6", table, null), 3);
});

/** The cards that are left. A space is a pause, ! a new hand of the same cards, and # a tap on the last. */
function afterTyping(cards, text) {
  const { game, server } = openGame({ deal: deal("a", cards) });
  const selection = new Selection(game, () => {});
  const keys = new ValueKeys(
    game,
    selection,
    (place) => selection.chooseCard(place),
    () => selection.chooseOperator("-"),
  );
  let now = 0;
  for (const key of text) {
    if (key === " ") now += 2000;
    else if (key === "!") server.push({ deal: deal("b", cards), rev: 9 });
    else if (key === "#") {
      keys.endNumber();
      selection.chooseCard(cards.length - 1);
    } else if (keys.takes(key, now)) continue;
    else if ("+-*/".includes(key)) selection.chooseOperator(key);
    else keys.press(key, now);
  }
  return values(game.position);
}

for (const [cards, text, left] of [
  [[4, 1, 12, 5], "4*12", [1, 48, 5]],
  [[4, 1, 12, 5], "1*12", [4, 12, 5]],
  [[4, 1, 12, 5], "12-1", [4, 11, 5]],
  [[4, 1, 12, 2], "4*1 2+12", [4, 14]],
  [[4, 1, 12, 2], "4*a2+q", [4, 14]],
  [[4, 1, 12, 2], "12*12+4", [6, 12]],
  [[4, 1, 12, 5], "4*1!2", [4, 1, 12, 5]],
  [[3, 25, 2, 7], "3*2", [25, 6, 7]],
  [[3, 2, 25, 7], "3*25+7", [2, 82]],
  [[3, 1, 10, 100], "3*100", [1, 10, 300]],
  [[4, 6, 2, 3], "4*6 3+24", [27, 2]],
  [[8, -3, 3, 5], "8*-3", [-24, 3, 5]],
  [[8, -3, 3, 5], "8--3", [11, 3, 5]],
  [[8, -3, 3, 5], "8-3", [-3, 5, 5]],
  [[8, -3, 3, 5], "-3*8", [-24, 3, 5]],
  [[8, -3, 3, 5], "8*-5", [-3, 3, 3]],
  [[8, -3, 3, 5], "8*-#", [-3, 3, 3]],
  [[8, -3, 3, 5], "8*--3", [11, 3, 5]],
  [[8, -1, -12, 5], "8+-12", [-1, -4, 5]],
])
  test(`with ${cards} dealt, ${text} leaves ${left}`, () => assert.deepEqual(afterTyping(cards, text), left));
