import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "../../static/js/core/game.js";
import { withOnce } from "../../static/js/core/once.js";
import { openLookup } from "../../static/js/net/lookup.js";
import { FakeServer } from "./fake-game.js";

const ADD = { type: "add_pupils", class: "5a", pupils: "Cy" };
const LOOK = { type: "class", class: "5a" };

function lookup() {
  const [server, answered] = [new FakeServer(), []];
  const ask = openLookup(server, (_reply, request) => answered.push(request.type));
  server.accept();
  return { server, answered, ask };
}

test("a change has a word that the server takes, and a question has none", () => {
  const changes = [
    ADD,
    { type: "lists", save: { name: "", hands: "4,6" } },
    { type: "lists", delete: "Monday" },
    { type: "rooms", delete: "a" },
    { type: "who_played", game: "a", seat: 1, to: "nobody" },
    { type: "host" },
    { type: "start", mode: "versus" },
  ];
  const questions = [
    LOOK,
    ...["class_pupil", "dailies", "past_daily", "daily_family", "sprint_family"].map((type) => ({ type })),
    { type: "lists" },
    { type: "rooms" },
    { type: "seats", game: "a" },
    { type: "host", code: "123456" },
    { type: "join", code: "123456" },
    { type: "start", mode: "practice" },
  ];
  for (const change of changes) assert.match(withOnce(change).once, /^\w{12,64}$/);
  assert.deepEqual(questions.map(withOnce), questions);
});

test("a change keeps its word over a lost connection, and the same change made again has another", () => {
  const { server, ask } = lookup();
  ask(ADD);
  const [first] = server.heard;
  server.cut();
  server.accept();
  assert.deepEqual(server.heard, [first]);
  server.reply();
  ask(ADD);
  assert.notEqual(server.heard[0].once, first.once);
});

test("no change gives way to a later request", () => {
  const { server, answered, ask } = lookup();
  server.cut();
  for (const request of [LOOK, ADD, LOOK, { type: "assign" }, LOOK]) ask(request);
  server.accept();
  while (server.heard.length) server.reply();
  assert.deepEqual(answered, ["add_pupils", "assign", "class"]);
});

for (const opening of [{ type: "host" }, { type: "start", mode: "versus" }])
  test(`an unanswered ${opening.type} is sent again with the same word`, () => {
    const server = new FakeServer();
    new Game(server, { opening: () => opening });
    server.accept();
    const [{ once }] = server.heard;
    server.cut();
    server.accept();
    assert.ok(once);
    assert.equal(server.heard[0].once, once);
  });
