import assert from "node:assert/strict";
import { test } from "node:test";
import { ESLint } from "eslint";

const eslint = new ESLint();

for (const [file, code, rule] of [
  ["core/layout.js", 'import "../ui/text.js";', "imports/layers"],
  ["core/layout.js", 'import "lit-html";', "imports/layers"],
  ["core/layout.js", "document.title = '';", "no-undef"],
  ["parts/wall/wall.js", 'import("../../features/progress/chart.js");', "imports/layers"],
  ["features/daily/view.js", 'export * from "../progress/chart.js";', "imports/layers"],
  ["parts/setup/pack-dialog.js", 'import "./choose.js";', "imports/no-circles"],
  ["table/clock.js", 'document.querySelector(".clock");', "no-restricted-syntax"],
]) {
  test(`${file} may not say ${code}`, async () => {
    const [{ messages }] = await eslint.lintText(code, { filePath: `static/js/${file}` });
    assert.deepEqual(
      messages.map(({ ruleId }) => ruleId),
      [rule],
    );
  });
}
