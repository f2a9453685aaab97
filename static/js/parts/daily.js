// Which of the two dailies a pack plays, and what each is called.
import { PACKS } from "../net/packs.js";
import { _ } from "../ui/text.js";
import { ownSetup } from "./setup/own.js";
import { fan } from "./stage/pictures.js";

export const isJunior = (pack = ownSetup().dealing.pack) => Boolean(pack && PACKS[pack].is_junior);

export const dailyFan = (junior = isJunior()) =>
  fan(junior ? [null, null, 3] : [null, null, null, null, 5], "calendar");

export const dailyWords = (junior = isJunior()) => ({
  open: _("Your daily is still open"),
  ...(junior
    ? {
        total: 3,
        name: _("Daily three"),
        about: _("Three new hands each day, with + and −."),
        waiting: _("Today's three are waiting"),
        tomorrow: _("Three new hands come at midnight."),
        timed: _("Times are from days with all three solved."),
      }
    : {
        total: 5,
        name: _("Daily five"),
        about: _("The same five hands for everyone."),
        waiting: _("Today's five are waiting"),
        tomorrow: _("Five new hands come at midnight."),
        timed: _("Times are from days with all five solved."),
      }),
});
