"""How the rules say no."""

from typing import Literal, cast

from solver import Verdict
from solver.expression import Step

AnswerReason = Literal[
    "too_long",
    "syntax",
    "unary_minus",
    "ambiguous",
    "wrong_cards",
    "divide_by_zero",
    "not_allowed",
    "wrong_step",
    "wrong_value",
]
TableReason = Literal[
    "stale",
    "not_here",
    "day_not_over",
    "not_playing",
    "same_card",
    "no_such_card",
    "nothing_to_undo",
    "nothing_to_swap",
    "no_other_way",
    "has_solution",
    "no_hints",
    "live_hand",
    "no_earlier_hand",
    "no_later_hand",
    "no_such_team",
    "no_limit",
    "back_not_earned",
]
DealingReason = Literal[
    "bad_cards",
    "card_count",
    "not_a_card",
    "letter_value",
    "decimal_comma",
    "no_hands",
    "too_many_hands",
    "too_many_lists",
    "not_a_list",
    "file_too_large",
    "fractions_forbidden",
    "nothing_to_deal",
    "no_hand_needs_fractions",
    "empty_level",
    "no_hand_has_trick",
]
MatchReason = Literal[
    "no_such_room",
    "not_your_room",
    "room_finished",
    "room_locked",
    "not_let_in",
    "names_frozen",
    "room_full",
    "removed",
    "seat_gone",
    "no_such_seat",
    "nothing_played",
    "host_only",
    "paused",
    "sits_out",
    "seat_full",
    "too_few_players",
    "claim_first",
    "claimed",
    "false_claim",
    "must_write",
    "bad_name",
    "name_is_fixed",
    "too_many_rooms",
    "too_many_guesses",
    "nobody_to_play",
    "duel_finished",
    "rival_not_yet",
    "no_such_challenge",
    "nothing_to_send",
]
ProfileReason = Literal[
    "wrong_key", "deleted_key", "not_a_key", "too_many_keys", "no_such_profile", "too_many_profiles"
]
ClassReason = Literal[
    "no_such_class",
    "no_such_pupil",
    "no_such_assignment",
    "no_such_invitation",
    "no_such_colleague",
    "class_put_away",
    "owner_stays",
    "too_many_put_away",
    "too_many_deleted",
    "not_deleted",
    "no_pupils",
    "no_name_column",
    "too_many_pupils",
    "too_many_classes",
    "too_many_assignments",
    "owner_only",
    "ask_your_teacher",
    "name_taken",
]
# The same message may succeed in a moment.
PassingReason = Literal["busy", "full", "not_saved", "disk_full", "between_games"]
ServerReason = Literal["bad_message", "no_game", "server_fault"]
Reason = Literal[
    AnswerReason,
    TableReason,
    DealingReason,
    MatchReason,
    ProfileReason,
    ClassReason,
    PassingReason,
    ServerReason,
]


class Refused(Exception):
    """A request that changes nothing. `webapp.wording` turns the reason and details into a sentence."""

    def __init__(self, reason: Reason, **details: object) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = details


class ForbiddenStep(Refused):
    def __init__(self, cause: str, step: Step) -> None:
        super().__init__("not_allowed")
        self.cause = cause
        self.step = step


class WrongAnswer(Refused):
    """The cards stay as they were. If the table has noted it as a mistake, that is to be saved."""

    def __init__(self, verdict: Verdict, text: str, target: int, is_noted: bool) -> None:
        super().__init__(cast(AnswerReason, verdict.reason))
        self.verdict = verdict
        self.text = text
        self.target = target
        self.is_noted = is_noted
