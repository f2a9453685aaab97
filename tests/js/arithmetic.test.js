import assert from "node:assert/strict";
import { test } from "node:test";
import { apply, fraction, fractionFrom, plain } from "../../static/js/core/fraction.js";
import { playsOf, position, resting } from "../../static/js/core/position.js";
import { play, values } from "./fake-game.js";

test("a fraction is in lowest terms, with its sign on top and no negative zero", () => {
  assert.deepEqual(fraction(6, -4), { top: -3, bottom: 2 });
  assert.deepEqual(fraction(0, -5), { top: 0, bottom: 1 });
});

test("the four operators are exact", () => {
  const results = [..."+-*/"].map((op) => plain(apply(fractionFrom("8/3"), op, fractionFrom("-1/6"))));
  assert.deepEqual(results, ["5/2", "17/6", "-4/9", "-16"]);
});

test("a result takes the right card's place, swapped or not", () => {
  assert.deepEqual(values(position([1, 2, 8], [play(0, "-", 2)])), [2, -7]);
  assert.deepEqual(values(position([1, 2, 8], [play(0, "-", 2, true)])), [2, 7]);
  assert.equal(resting(0, [play(0, "+", 2), play(2, "+", 1)]), 1);
});

test("a spent card and a division by zero are impossible", () => {
  assert.equal(position([1, 2, 3], [play(0, "+", 1), play(0, "+", 2)]), null);
  assert.equal(position([2, 2, 3], [play(0, "-", 1), play(2, "/", 1)]), null);
});

for (const [text, cards, value] of [
  ["8/(3-8/3)", [3, 3, 8, 8], 24],
  ["(1+1+2)*6", [6, 2, 1, 1], 24],
  ["13-(4-1)-2", [1, 2, 4, 13], 8],
  ["12/(2*3)+1*5", [1, 2, 3, 5, 12], 7],
]) {
  test(`${text} is played out, and written as it was read`, () => {
    const { piles } = position(cards, playsOf(text, cards));
    assert.deepEqual(
      [...piles.values()].map((pile) => [pile.text, pile.value]),
      [[text, fraction(value)]],
    );
  });
}
