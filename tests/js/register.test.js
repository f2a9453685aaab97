import assert from "node:assert/strict";
import { test } from "node:test";
import { ordersFor, RegisterDraft } from "../../static/js/core/register.js";

const previewOf = (names, more = {}) => ({
  rows: names.map((name) => [name]),
  columns: [0],
  order: "first_last",
  children: names.map((name, id) => ({ id, row: id, name, status: "new" })),
  ...more,
});

test("two taps are a first name and a surname, and a third begins again", () => {
  const [draft, shown] = [new RegisterDraft(), previewOf([], { columns: [] })];
  const after = (column) => {
    draft.tapColumn(column, shown);
    return [draft.columns, draft.order];
  };
  assert.deepEqual(after(3), [[3], "first_last"]);
  assert.deepEqual(after(1), [[3, 1], "last_first"]);
  assert.deepEqual(after(5), [[5], "first_last"]);
  assert.deepEqual(after(5), [[], "first_last"]);
});

test("an edit follows its row when a line is typed above, and another text forgets it", () => {
  const draft = new RegisterDraft();
  draft.write("Ana\nAna");
  draft.edit(previewOf(["Ana", "Ana"]), 1, { typed: "Annie" });
  draft.write("Cy\nAna\nAna");
  const latest = previewOf(["Cy", "Ana", "Ana"]);
  assert.deepEqual(draft.request(latest).typed, { 2: "Annie" });
  draft.write("Di");
  assert.deepEqual(draft.request(latest).typed, {});
});

test("an order is offered only where it could change a name", () => {
  assert.deepEqual(ordersFor(previewOf(["Ana", "Li, Ben", "3 Cy"])), []);
  assert.deepEqual(ordersFor(previewOf(["Ana", "Li Ben"])), ["first_last", "last_first"]);
});
