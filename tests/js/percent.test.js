import assert from "node:assert/strict";
import { test } from "node:test";
import { percent } from "../../static/js/core/percent.js";

test("a percentage's halves round up", () => {
  assert.deepEqual(
    [percent(1, 8), percent(29, 200), percent(1, 3), percent(0, 4), percent(9, 9)],
    [13, 15, 33, 0, 100],
  );
});
