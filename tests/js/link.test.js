import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

const read = (name) => readFileSync(new URL(`../../static/js/net/${name}`, import.meta.url), "utf8");
const source = (read("socket.js") + read("link.js").replace(/^import .*$/gm, "")).replace(
  "import.meta.url",
  '"http://school/static/build/dist/main.js"',
);
let pages = 0;

/** A newly loaded page, on a clock and sockets that the test works. */
async function openPage(t) {
  const sockets = [];
  class FakeSocket {
    static CONNECTING = 0;
    static OPEN = 1;
    readyState = FakeSocket.OPEN;
    sent = [];

    constructor(url) {
      this.url = url;
      sockets.push(this);
    }

    send(frame) {
      this.sent.push(JSON.parse(frame).type);
    }

    close() {}
  }
  Object.assign(globalThis, {
    WebSocket: FakeSocket,
    location: { origin: "http://school" },
    document: { body: { dataset: {} }, addEventListener() {} },
    addEventListener() {},
  });
  const { Link } = await import(`data:text/javascript,${encodeURIComponent(source)}//${pages++}`);
  let now = 1;
  t.mock.timers.enable({ apis: ["setTimeout", "setInterval"] });
  t.mock.method(performance, "now", () => now);
  t.mock.method(Math, "random", () => 1);
  t.mock.method(globalThis, "fetch", async () => ({ ok: true, headers: new Map() }));
  let view;
  const page = {
    sockets,
    /** As a view does, which ends the link of the one before. */
    async connect() {
      view?.abort();
      view = new AbortController();
      const link = new Link(view.signal);
      link.connect({ opened() {}, received() {} });
      await new Promise(setImmediate);
      return link;
    },
    hear: () => sockets.at(-1).onmessage({ data: '{"type":"pong"}' }),
    wait(ms) {
      for (const end = now + ms; now < end; t.mock.timers.tick(50)) now += 50;
    },
    /** Refuses ten sockets in a row. Returns how long the page then waited, in ms. */
    longestPause() {
      let since;
      for (let tries = 0; tries < 10; tries++) {
        const count = sockets.length;
        sockets.at(-1).onclose();
        for (since = now; sockets.length === count;) page.wait(50);
      }
      return now - since;
    },
  };
  return page;
}

test("a page that has never got through knocks seldom, and as a newcomer", async (t) => {
  const page = await openPage(t);
  await page.connect();
  assert.equal(page.longestPause(), 15_000);
  assert.deepEqual(new Set(page.sockets.map(({ url }) => url)), new Set(["ws://school/ws"]));
});

for (const [where, changesView] of [
  ["the same view", false],
  ["another view", true],
]) {
  test(`a page that has got through comes back soon, and says so, in ${where}`, async (t) => {
    const page = await openPage(t);
    await page.connect();
    page.hear();
    if (changesView) await page.connect();
    assert.equal(page.sockets.at(-1).url, "ws://school/ws");
    assert.equal(page.longestPause(), 2000);
    assert.equal(page.sockets.at(-1).url, "ws://school/ws?again");
  });
}

for (const [what, isAnswered, quietMs] of [
  ["until it is over", false, 10_500],
  ["until something is heard", true, 2500],
]) {
  test(`a rest puts off the next ping ${what}`, async (t) => {
    const page = await openPage(t);
    const link = await page.connect();
    const sent = page.sockets[0].sent;
    page.hear();
    link.rest(8000);
    if (isAnswered) page.hear();
    sent.length = 0;
    page.wait(quietMs);
    assert.deepEqual(sent, []);
    page.wait(500);
    assert.deepEqual(sent, ["ping"]);
  });
}
