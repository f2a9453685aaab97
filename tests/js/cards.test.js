// tests/pages/test_card_examples.py holds the server to the same examples.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { cardValue, plain } from "../../static/js/core/fraction.js";
import { layOut } from "../../static/js/core/layout.js";
import { inSchool } from "../../static/js/core/notation.js";
import { playsOf, position } from "../../static/js/core/position.js";
import { keyOf, placeFor } from "../../static/js/core/value-keys.js";
import { play } from "./fake-game.js";

const { values, printed } = JSON.parse(readFileSync(new URL("cards.json", import.meta.url), "utf8"));

test("each kind of card has the server's value", () => {
  for (const [card, value] of Object.entries(values)) assert.equal(plain(cardValue(card)), value, card);
});

for (const [text, cards, school] of printed) {
  test(`${text} is played out to 24, and printed as ${school}`, () => {
    const [pile] = position(cards, playsOf(text, cards)).piles.values();
    assert.deepEqual([pile.text, plain(pile.value), inSchool(text, ".")], [text, "24", school]);
  });
}

test("among decimals, a result is a decimal only if it ends", () => {
  const made = (cards) => position(cards, [play(0, "/", 1)]).steps[0].value.written;
  assert.deepEqual(
    [
      [3, 8, "0.5"],
      [1, 3, "0.5"],
      [3, 8, "1/2"],
    ].map(made),
    ["0.375", undefined, undefined],
  );
});

test("a card with no key of its own answers to its first digit, which gives no value away", () => {
  const { piles } = position([-3, "3/4", "0.5", "2³", "n@4", 75], []);
  assert.deepEqual([...piles.values()].map(keyOf), [..."3352c7"]);
  assert.deepEqual(
    [null, 0].map((chosen) => placeFor("3", piles, chosen)),
    [0, 1],
  );
  assert.deepEqual(
    [..."284"].map((key) => placeFor(key, piles, null)),
    [3, 3, 4],
  );
});

test("five cards fit a small phone under the target", () => {
  const { places, width, height } = layOut(5, 296, 280, 56);
  for (const { x, y } of places)
    assert.ok(x > width / 2 && x < 296 - width / 2 && y > 56 + height / 2 && y < 280 - height / 2);
});
