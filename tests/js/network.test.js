import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

// Its imports need a page, and nothing here draws.
const source = readFileSync(new URL("../../static/js/parts/network.js", import.meta.url), "utf8");
const alone = `const recall = () => "";${source.replace(/^import .*$/gm, "")}`;
const { Network } = await import(`data:text/javascript,${encodeURIComponent(alone)}`);

for (const [how, wasPressed] of [
  ["by the button is opened again", true],
  ["by --host is not opened", false],
]) {
  test(`after a restart on loopback, a server that was opened ${how}`, async (t) => {
    let known = { urls: ["http://192.0.2.7"], can_open: wasPressed };
    const asked = t.mock.method(globalThis, "fetch", async () => Response.json(known));
    const network = new Network(() => {}, { isForLesson: true });
    await network.check();
    known = { urls: [], can_open: true };
    asked.mock.resetCalls();
    await network.check();
    await network.check();
    const methods = asked.mock.calls.map((call) => call.arguments[1].method);
    assert.equal(methods.includes("POST"), wasPressed);
  });
}
