import assert from "node:assert/strict";
import test from "node:test";
import { position } from "../../static/js/core/position.js";
import { keyOf, placeFor } from "../../static/js/core/value-keys.js";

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
