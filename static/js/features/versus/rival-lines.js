// What each rival says. None teases, and none speaks while it thinks.
/** @import { Face } from "../../net/protocol.js" */
/** @import { Mood } from "./rival-mood.js" */
import { _ } from "../../ui/text.js";

/** @typedef {Mood | "won" | "lost"} Moment the last two end a duel, and are from its own side */

/** @type {Record<number, () => Partial<Record<Moment, string>>>} */
const LINES = {
  1: () => ({
    greets: _("Hello! I take my time."),
    starts: _("Maybe… these two?"),
    stumbles: _("Oops. I nodded off."),
    stumped: _("This one makes me sleepy."),
    cheers: _("Oh! I got one!"),
    claps: _("Wow, that woke me up!"),
    won: _("That was cosy. One more?"),
    lost: _("Well played! Time for my nap."),
  }),
  2: () => ({
    greets: _("Ready, steady, tweet!"),
    starts: _("Ooh, ooh, an idea!"),
    stumbles: _("Whoops, wrong branch!"),
    stumped: _("I am all in a flap!"),
    cheers: _("Tweet! Got it!"),
    claps: _("You flew through that!"),
    won: _("What fun! Again, again!"),
    lost: _("I shall sing about you all day!"),
  }),
  3: () => ({
    greets: _("Time to get cracking!"),
    starts: _("I smell an answer…"),
    stumbles: _("Nuts! Not that way."),
    stumped: _("A hard nut to crack."),
    cheers: _("One for my store!"),
    claps: _("You cracked it!"),
    won: _("You kept me busy! Another go?"),
    lost: _("You have earned my best acorn."),
  }),
  4: () => ({
    greets: _("Sleeves up. Dig in!"),
    starts: _("I shall dig here."),
    stumbles: _("Hmph. Hit a rock."),
    stumped: _("Too deep for me."),
    cheers: _("Dug it up!"),
    claps: _("Solid work, that."),
    won: _("Good honest work. Again?"),
    lost: _("Fair and square. My cap is off to you."),
  }),
  5: () => ({
    greets: _("Quiet paws, quick eyes."),
    starts: _("I am on the trail…"),
    stumbles: _("Pounced too soon."),
    stumped: _("This one got away."),
    cheers: _("Caught it!"),
    claps: _("Sharp eyes!"),
    won: _("A fine chase. Shall we run again?"),
    lost: _("You outran me. I am impressed."),
  }),
  6: () => ({
    greets: _("What shall we learn today?"),
    starts: _("I have a theory."),
    stumbles: _("Ah. A wrong theory."),
    stumped: _("A true puzzle!"),
    cheers: _("Just as I thought!"),
    claps: _("How elegant!"),
    won: _("I lost many before I won one. Again?"),
    lost: _("Bravo! After me there is only your own best."),
  }),
  7: () => ({
    greets: _("I play like you at your best."),
    starts: _("What would you try?"),
    stumbles: _("Back a step… step…"),
    stumped: _("No idea… idea…"),
    cheers: _("I learnt that from you!"),
    claps: _("Teach me that one!"),
    won: _("All my speed came from you. Again?"),
    lost: _("You beat your own echo!"),
  }),
};

/** These tweet, crack nuts, dig and pounce, which they cannot do when dressed as a panda. */
const SPEAK_AS_THEIR_ANIMAL = [2, 3, 4, 5];

/** @type {(typeof LINES)[number]} */
const pandasLines = () => ({
  greets: _("Today I am a panda!"),
  starts: _("Let me chew on this…"),
  stumbles: _("Oops, I rolled over!"),
  stumped: _("I am bamboozled!"),
  cheers: _("Clear as black and white!"),
  claps: _("Paws up for you!"),
  won: _("What a tumble! Again?"),
  lost: _("You have earned my best bamboo."),
});

/** @param {number} rival @param {Face | undefined} face the one that it wears @param {Moment} moment */
export const lineOf = (rival, face, moment) =>
  (face === "panda" && SPEAK_AS_THEIR_ANIMAL.includes(rival) ? pandasLines : LINES[rival])()[moment];
