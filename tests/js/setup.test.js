import assert from "node:assert/strict";
import { test } from "node:test";
import { address, fromQuery, handLink, namesSetup, STANDARD, toQuery } from "../../static/js/core/setup.js";

const read = (query) => fromQuery(new URLSearchParams(query));

test("an address holds only what differs from the standard game", () => {
  assert.equal(address("/sprint", STANDARD), "/sprint");
  const rules = { ...STANDARD.rules, target: 10, fractions: false };
  assert.equal(handLink({ cards: [1, 2, 3], rules }), "/?cards=1,2,3&target=10&fractions=0");
});

test("every field survives the way through an address", () => {
  const setup = {
    rules: { target: 36, operators: "+*", fractions: false, negatives: false },
    dealing: { deck: 9, count: 5, level: "hard", need_fractions: true, impossible: true, trick: "add-up" },
  };
  assert.deepEqual(read(`${toQuery(setup)}`), setup);
});

test("a typed plus is read as one, and nonsense is passed on for the server to name", () => {
  const { operators, target, fractions } = read("operators=+-&target=-4&fractions=maybe").rules;
  assert.deepEqual([operators, target, fractions], ["+-", "-4", "maybe"]);
});

test("cards or rules in an address name a setup, and other fields do not", () => {
  const named = ["cards=3,8", "deck=9", "review=1"].map((query) => namesSetup(new URLSearchParams(query)));
  assert.deepEqual(named, [true, true, false]);
});
