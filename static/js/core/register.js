// A register as the teacher is working on it: its text, and what she has tapped and typed in the preview.
/** @import { ListedChild, ReadRegister, RegisterPreview } from "../net/protocol.js" */

const MOST_SIDE_BY_SIDE = 8;

/** @typedef {{ kept?: boolean, typed?: string }} Edit */

/**
 * What each child stands for, by id. Ids shift when a line is typed above, and these do not.
 * @param {RegisterPreview} preview
 */
function keysOf({ rows, children }) {
  /** @type {Map<string, number>} */
  const seen = new Map();
  return children.map(({ row }) => {
    const cells = rows[row].join("\t");
    seen.set(cells, (seen.get(cells) ?? 0) + 1);
    return `${seen.get(cells)} ${cells}`;
  });
}

/** @param {RegisterPreview} preview @param {ListedChild["status"]} status */
export const named = ({ children }, status) =>
  children.filter((child) => child.status === status).map(({ name }) => name);

/** One column, as a typed list has. @param {RegisterPreview} preview */
export const isPlain = ({ rows }) => rows.every((cells) => !cells.slice(1).some(Boolean));

/** Those worth offering. @param {RegisterPreview} preview @returns {RegisterPreview["order"][]} */
export function ordersFor({ rows, columns, children }) {
  if (columns.length > 1) return ["first_last", "last_first", "side_by_side"];
  const cells = children
    .filter(({ status }) => status !== "left_out")
    .map(({ row }) => rows[row][columns[0]]);
  const hasWords = cells.some((cell = "") => /\p{L}\.? \p{L}/u.test(cell) && !cell.includes(","));
  return hasWords ? ["first_last", "last_first"] : [];
}

export class RegisterDraft {
  text = "";
  firstNames = true;
  /** @type {number[] | null} null leaves it to the server, as for `order` */
  columns = null;
  /** @type {ReadRegister["order"]} */
  order = null;
  /** @type {Map<string, Edit>} */
  #edits = new Map();

  /** Taps and edits outlast a correction or more lines, but not another text. @param {string} text */
  write(text) {
    const lines = new Set(text.split("\n"));
    if (!this.text.split("\n").some((line) => line && lines.has(line))) {
      this.#choose(null, null);
      this.#edits.clear();
    }
    this.text = text;
  }

  /**
   * The first of two is the first name, and the second the surname. A third begins another pair.
   * @param {number} column @param {RegisterPreview} shown
   */
  tapColumn(column, shown) {
    const [columns, order] = [this.columns ?? shown.columns, this.order ?? shown.order];
    const others = columns.filter((each) => each !== column);
    const isChosen = others.length < columns.length;
    if (order === "side_by_side" && others.length)
      this.#choose(isChosen ? others : [...others, column].slice(-MOST_SIDE_BY_SIDE), order);
    else if (isChosen) this.#choose(others, "first_last");
    else if (others.length !== 1) this.#choose([column], "first_last");
    else this.#choose([...others, column], others[0] < column ? "first_last" : "last_first");
    if (this.columns?.length === 1) this.order = "first_last";
  }

  /** @param {RegisterPreview["order"]} order @param {RegisterPreview} shown */
  chooseOrder(order, shown) {
    if ([order, shown.order].includes("side_by_side")) this.#edits.clear();
    this.order = order;
  }

  /** @param {number[] | null} columns @param {ReadRegister["order"]} order */
  #choose(columns, order) {
    if ([order, this.order].includes("side_by_side")) this.#edits.clear();
    for (const edit of this.#edits.values()) delete edit.typed;
    [this.columns, this.order] = [columns, order];
  }

  /** @param {RegisterPreview} shown @param {number} id @param {Edit} changes */
  edit(shown, id, changes) {
    const key = keysOf(shown)[id];
    this.#edits.set(key, { ...this.#edits.get(key), ...changes });
  }

  /** By id. @param {RegisterPreview} preview @returns {Edit[]} */
  editsIn(preview) {
    return keysOf(preview).map((key) => this.#edits.get(key) ?? {});
  }

  /** @param {RegisterPreview | null} latest gives the ids @returns {Omit<ReadRegister, "class">} */
  request(latest) {
    const edits = latest ? this.editsIn(latest) : [];
    /** @param {keyof Edit} kind @returns {Record<number, any>} */
    const byId = (kind) =>
      Object.fromEntries(edits.flatMap((edit, id) => (edit[kind] === undefined ? [] : [[id, edit[kind]]])));
    const { text, firstNames, columns, order } = this;
    return { text, first_names: firstNames, columns, order, kept: byId("kept"), typed: byId("typed") };
  }
}
