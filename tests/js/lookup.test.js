import assert from "node:assert/strict";
import { test } from "node:test";
import { openLookup } from "../../static/js/net/lookup.js";
import { FakeServer } from "./fake-game.js";

test("only the latest question is answered, even across a lost connection", () => {
  const [server, answers] = [new FakeServer(), []];
  const ask = openLookup(server, (reply) => answers.push(reply.to));
  server.accept();
  for (const cards of ["first", "second", "third"]) ask({ type: "solve", cards });
  assert.equal(server.heard.length, 1);
  server.reply({ to: "first" });
  server.cut();
  server.accept();
  server.reply({ to: server.heard[0].cards });
  assert.deepEqual(answers, ["third"]);
});
