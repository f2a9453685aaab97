// What a teacher calls each kind of wrong answer.
import { _ } from "./text.js";

const names = () => ({
  brackets: _("Brackets left out"),
  card_left_out: _("A card left out"),
  card_not_there: _("A card used twice, or not dealt"),
  wrong_step: _("A wrong step"),
  run_on: _("= used for “and then”"),
  not_allowed: _("Against the rules"),
  lost_minus: _("A lost minus sign"),
  divided_as_times: _("÷ a fraction taken as ×"),
  power_as_times: _("A power taken as ×"),
  root_as_division: _("A root taken as ÷"),
  joined_digits: _("2n read as two digits"),
  wrong_total: _("A wrong total"),
  unreadable: _("Could not be read"),
});

/** @param {keyof ReturnType<typeof names>} kind */
export const slipName = (kind) => names()[kind];
