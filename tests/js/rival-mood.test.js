import assert from "node:assert/strict";
import { test } from "node:test";
import { hasStumbled, moodOf } from "../../static/js/features/versus/rival-mood.js";

const state = ({ left = 4, name = "a", phase = "round", winner = null, passed = false } = {}) => ({
  deal: { name, cards: [1, 2, 3, 4] },
  versus: {
    phase,
    hands: [{ winner }],
    players: [{ seat: 1 }, { seat: 2, is_computer: true, cards_left: left, has_passed: passed }],
  },
});

test("a rival's mood follows its cards", () => {
  assert.equal(moodOf(state()), "thinks");
  assert.equal(moodOf(state(), "stumbles"), "stumbles");
  assert.equal(moodOf(state({ left: 3 }), "stumbles"), "starts");
  assert.equal(moodOf(state({ passed: true })), "stumped");
  const after = [2, 1, null].map((winner) => moodOf(state({ phase: "reveal", winner })));
  assert.deepEqual(after, ["cheers", "claps", "stumped"]);
});

test("it stumbles on taking a move back, and not on being dealt a new hand", () => {
  assert.ok(hasStumbled(state(), state({ left: 3 })));
  assert.ok(!hasStumbled(state({ name: "b" }), state({ left: 3 })));
  assert.ok(!hasStumbled(state(), null));
});
