// Asking before a class or a pupil is deleted.
/** @import { Person } from "../../ui/confirm.js" */
import { confirmThen } from "../../ui/confirm.js";
import { _ } from "../../ui/text.js";

/** @param {string} name @param {() => void} run @param {Person} [whose] */
export const confirmForGood = (name, run, whose) =>
  confirmThen(_("Delete for good"), _("You will not be able to bring {name} back.", { name }), run, {
    whose,
  });

/**
 * @param {string} deed @param {string} warning @param {string} name
 * @param {(forGood: boolean) => void} run @param {Person} [whose]
 */
export function confirmDeleting(deed, warning, name, run, whose) {
  const further = { label: _("Delete for good"), run: () => confirmForGood(name, () => run(true), whose) };
  confirmThen(deed, warning, () => run(false), { whose, further });
}
