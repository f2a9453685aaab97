// A skipped hand of a daily does not come back, so Skip asks first.
/** @import { Table } from "../../table/table.js" */
import { unbounced } from "../../ui/actions.js";
import { confirmThen } from "../../ui/confirm.js";
import { _ } from "../../ui/text.js";

/** A tap is asked in a dialog, and a key under the cards. @param {Table} table */
export function askingSkip(table) {
  /** @type {number | undefined} the table's `rev` when the key was pressed, so that any move withdraws it */
  let askedAt;
  const isAsking = () => askedAt !== undefined && askedAt === table.game.state?.rev;
  const skip = () => table.game.send({ type: "skip" });
  const byKey = unbounced(() => {
    if (isAsking()) skip();
    else askedAt = table.game.state?.rev;
    table.draw();
  });
  const byTap = () =>
    confirmThen(_("Skip"), _("It will count as not solved. You can look at it at the end."), skip, {
      title: _("Skip this hand?"),
    });
  return {
    question: () => (isAsking() ? _("Press N again to skip this hand.") : undefined),
    /** @param {Event} [tap] */
    run: (tap) => (tap ? byTap() : byKey()),
  };
}
