import assert from "node:assert/strict";
import { test } from "node:test";
import {
  PACK_NAMES,
  packOf,
  packSetup,
  withDealing,
  address,
  fromQuery,
  handLink,
  namesSetup,
  STANDARD,
  toQuery,
} from "../../static/js/core/setup.js";

const read = (query) => fromQuery(new URLSearchParams(query));

test("an address holds only what differs from the standard game", () => {
  assert.equal(address("/sprint", STANDARD), "/sprint");
  const rules = { ...STANDARD.rules, target: 10, fractions: false };
  assert.equal(handLink({ cards: [1, 2, 3], rules }), "/?cards=1,2,3&target=10&fractions=0");
});

test("every field survives the way through an address", () => {
  const setup = {
    rules: { target: 36, operators: "+*", fractions: false, negatives: false },
    dealing: {
      deck: 9,
      count: 5,
      level: "hard",
      need_fractions: true,
      impossible: true,
      trick: "add-up",
      pack: null,
    },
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

test("every pack can be named, and survives the way through an address", () => {
  for (const name of PACK_NAMES) {
    const hard = withDealing(packSetup(name), { level: "hard" });
    assert.deepEqual(read(`pack=${name}&level=hard`), hard);
    assert.deepEqual(read(`${toQuery(hard)}`), hard);
    assert.equal(packOf(hard), name);
  }
  assert.equal(address("/", read("level=hard&pack=make-10")), "/?pack=make-10&level=hard");
  assert.deepEqual([read("deck=9"), read("deck=10")].map(packOf), ["classic", null]);
});

test("a link to a pack's hand keeps the hand's own target, even the standard one", () => {
  const { rules, dealing } = packSetup("to-20");
  const link = handLink({ cards: [9, 8, 7], rules: { ...rules, target: 24 } }, "/", dealing);
  assert.equal(link, "/?cards=9,8,7&pack=to-20&target=24");
  assert.deepEqual(read(link.slice(2)).rules, { ...rules, target: 24 });
});

test("an unknown pack is passed on for the server to name", () => {
  for (const name of ["cubes", "constructor", ""]) assert.equal(read(`pack=${name}`).dealing.pack, name);
});
