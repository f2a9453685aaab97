"""Why a request was refused."""

import logging

from flask_babel import LazyString
from flask_babel import lazy_gettext as _

from webapp.game.refusal import ForbiddenStep, Reason, Refused, WrongAnswer
from webapp.wording.bad_setups import explain_bad_setup
from webapp.wording.verdicts import explain_objection, explain_verdict

log = logging.getLogger(__name__)

# Braces are filled from the refusal's details.
SENTENCES: dict[Reason, LazyString] = {
    "bad_message": _("The game could not understand that. If you followed a link, check that it is right."),
    "server_fault": _("Something went wrong on the server. Nothing was changed."),
    "no_game": _("Start a game first."),
    "stale": _("The table changed before that arrived."),
    "day_not_over": _("That day's daily is not over yet."),
    "not_here": _("That is not part of this game."),
    "not_playing": _("No hand is in play just now."),
    "same_card": _("Choose two different cards."),
    "no_such_card": _("That card is not on the table."),
    "divide_by_zero": _("Nothing can be divided by zero."),
    "nothing_to_undo": _("There is no move to undo."),
    "nothing_to_swap": _("Only a subtraction or a division can be swapped."),
    "no_other_way": _("There is no other way to look for."),
    "has_solution": _("This hand can be solved. Keep looking!"),
    "busy": _("The solver is busy. Try again in a moment."),
    "card_count": _("A hand has 2 to 5 cards, with spaces or commas between them."),
    "not_a_card": _(
        "“{part}” is not a card. Cards go up to 100, and are like 7, K, −3, 1/2, 0.25, 3² or √16."
    ),
    "letter_value": _("Say what n is, with one number from 1 to 99, as in 2n n+3 5 6 n=4."),
    "decimal_comma": _(
        "“{part}” could be one card or two. Write a point in a decimal, or a space between cards."
    ),
    "bad_cards": _("A hand is 2 to 5 cards, each from −100 to 100."),
    "fractions_forbidden": _("Hands can need fractions only where ÷ and fractions are allowed."),
    "nothing_to_deal": _("No {count} cards from 1 to {deck} make {target} under these rules."),
    "no_hand_needs_fractions": _("No {count} cards from 1 to {deck} need fractions to make {target}."),
    "empty_level": _("These rules have no hands at that level."),
    "no_hand_has_trick": _("These rules have no hands for that trick."),
    "deleted_key": _("This card's pupil or class has been deleted. Ask your teacher, who can bring it back."),
    "wrong_key": _("No player has that key. Check each group. A key stops working once it is replaced."),
    "not_a_key": _("A key has 15 letters and digits, in five groups of three."),
    "too_many_keys": _(
        "No player has that key. After so many wrong keys from this network, each try is slower."
    ),
    "no_such_profile": _("That player is no longer on this device."),
    "too_many_profiles": _("A device can keep {most} players. Remove one first."),
    "no_hands": _("That link names no hands."),
    "nobody_to_play": _("Wait for a friend to join."),
    "duel_finished": _("That duel finished long ago. Ask for a new link."),
    "back_not_earned": _("Fill a page to win its card back."),
    "rival_not_yet": _("{rival} comes out to play once you have beaten {first}."),
    "no_such_challenge": _(
        "That challenge is no longer here. A challenge lasts {days} days, so ask for a new one."
    ),
    "nothing_to_send": _("A challenge needs a hand that you solved on your own, at your first try."),
    "no_such_class": _("There is no such class, or you are not one of its teachers."),
    "no_such_pupil": _("That pupil is not in this class."),
    "no_such_assignment": _("That work is not set for you. Your teacher may have taken it back."),
    "no_such_invitation": _("That invitation is used, withdrawn or over a week old. Ask for a new one."),
    "no_pupils": _("No names were found. Write one on each line."),
    "no_name_column": _("It is not clear which columns hold the names. Head them First name and Surname."),
    "too_many_pupils": _("A class holds {most} pupils, and that would make {count}."),
    "too_many_classes": _("A teacher can have {most} classes in use. Put one away first."),
    "too_many_put_away": _("A teacher can keep {most} classes put away. Delete one first."),
    "too_many_deleted": _("A teacher can keep {most} deleted classes and pupils. Delete one for good."),
    "not_deleted": _("That has been brought back already, or deleted for good."),
    "class_put_away": _("That class is put away. Its owner can bring it back."),
    "no_such_colleague": _("That colleague no longer teaches this class."),
    "owner_stays": _("You own this class. Hand it over before you leave it."),
    "too_many_assignments": _("A class can keep {most} pieces of work. Delete an old one first."),
    "owner_only": _("Only the class's owner can do that."),
    "ask_your_teacher": _("You are signed in as a pupil of a class, so only your teacher can do that."),
    "name_taken": _("Somebody has just taken that name. If it is yours, tell your teacher."),
    "no_hints": _("There are no hints in this game."),
    "live_hand": _("You are racing on that hand, so the solver cannot help with it yet."),
    "not_saved": _("The server cannot save just now, so that did not count. Try again in a moment."),
    "disk_full": _("The server's disk is full, so that could not be saved and did not count."),
    "no_earlier_hand": _("There is no earlier hand."),
    "no_later_hand": _("That was the last hand of your list."),
    "too_many_hands": _("A list holds {most} hands at most."),
    "no_such_team": _("There is no such team."),
    "no_limit": _("This clock has no limit to add time to."),
    "no_such_room": _("No room has that code. Check the six digits on the board."),
    "not_your_room": _("No room with that code was opened in this browser."),
    "room_finished": _("That game has finished. Ask the host to open it again, or for a new code."),
    "between_games": _("That game has just finished. Stay here: you join if the host plays again."),
    "not_let_in": _("Wait for the host to let you in."),
    "names_frozen": _("The game is over, so only the host can change a name now."),
    "too_many_lists": _("You can keep {most} lists. Delete one first."),
    "not_a_list": _("That file cannot be read as a list. Save it as .xlsx, .ods or CSV, or copy its cells."),
    "file_too_large": _("That file is too large. Copy the cells that you need, and paste them."),
    "room_locked": _("That room is locked. Ask the host to let you in."),
    "room_full": _("That room is full: it holds {most} players."),
    "removed": _("The host has removed you from that room."),
    "seat_gone": _("This device no longer has a seat in that room."),
    "nothing_played": _("No hands were played under that name from that round on, so nothing was changed."),
    "no_such_seat": _("That player is no longer in the room."),
    "host_only": _("Only the host can do that."),
    "paused": _("The round is paused."),
    "must_write": _("Write the whole answer as one expression, with its brackets."),
    "bad_name": _("A name is 1 to {most} characters long, with at least one that can be seen."),
    "name_is_fixed": _("Only the host can change your name."),
    "too_many_rooms": _("Too many rooms are kept. Delete some old ones first."),
    "too_many_guesses": _("Too many wrong codes have come from this network. Try again in a few seconds."),
    "full": _("The server is full. You will be let in as soon as there is room."),
    "seat_full": _("Three can share a device, and no more."),
    "too_few_players": _("A tournament needs at least {fewest} players."),
    "claim_first": _("Claim the hand and name the last step first."),
    "claimed": _("This hand has been claimed. Wait to see if they finish."),
    "false_claim": _("That claim did not work out. You are in again on the next hand."),
    "sits_out": _("This hand was already solved on this device. You are in from the next round."),
}


def explain_refusal(refusal: Refused) -> str:
    if isinstance(refusal, WrongAnswer):
        return explain_verdict(refusal.verdict, refusal.text, refusal.target)
    if isinstance(refusal, ForbiddenStep):
        return explain_objection(refusal.cause, refusal.step)
    if refusal.reason == "bad_message" and (sentence := explain_bad_setup(str(refusal.details.get("fault")))):
        return sentence
    try:
        return str(SENTENCES[refusal.reason]).format(**refusal.details)
    except KeyError:  # the tests look for this, and it must not cost a player their socket
        log.error("The refusal %s has no sentence that fits it", refusal.reason)
        return str(SENTENCES["server_fault"])
