import assert from "node:assert/strict";
import { test } from "node:test";
import { aimAt, cornerTargets } from "../../static/js/core/aim.js";
import { layOut } from "../../static/js/core/layout.js";

test("cards lie inside the board, and apart", () => {
  for (const [across, down] of [
    [296, 250],
    [351, 400],
    [460, 170],
    [1920, 600],
  ]) {
    for (const count of [2, 3, 4, 5]) {
      const { width, height, places } = layOut(count, across, down);
      assert.equal(places.length, count);
      for (const [at, { x, y }] of places.entries()) {
        assert.ok(Math.min(x, across - x) >= width / 2 && Math.min(y, down - y) >= height / 2);
        assert.ok(
          places.slice(0, at).every((to) => Math.abs(to.x - x) >= width || Math.abs(to.y - y) >= height),
        );
      }
    }
  }
});

test("an upright phone has two rows and a laptop one", () => {
  const rows = (...size) => new Set(layOut(4, ...size).places.map(({ y }) => y)).size;
  assert.deepEqual([rows(351, 400), rows(1000, 400)], [2, 1]);
});

const layout = layOut(4, 1000, 400);
const { reach } = cornerTargets(layout);
const onCard = (place, x, y) => ({ x: layout.places[place].x + x, y: layout.places[place].y + y });
const aim = (point, more) =>
  aimAt(point, layout, { others: [1, 2, 3], operators: "+-*/", target: null, ...more });

test("each corner is one operator, if the rules allow it, and the middle is none", () => {
  const corners = [
    [-1, -1],
    [1, -1],
    [-1, 1],
    [1, 1],
    [0, 0],
  ].map(([x, y]) => onCard(2, x * reach.x, y * reach.y));
  assert.deepEqual(
    corners.map((point) => aim(point).op),
    ["+", "-", "*", "/", null],
  );
  assert.deepEqual(aim(corners[3], { operators: "+-" }), { target: 2, op: null });
});

test("the held card's own place is no target", () => {
  assert.equal(aim(onCard(0, 0, 0)).target, null);
});

test("a corner's overhang counts only once its card is aimed at", () => {
  const overhang = onCard(2, -reach.x, -layout.height / 2 - 5);
  assert.deepEqual(aim(overhang), { target: null, op: null });
  assert.deepEqual(aim(overhang, { target: 2 }), { target: 2, op: "+" });
});
