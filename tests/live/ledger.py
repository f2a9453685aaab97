"""Who really played what, kept the plain way. It knows the rules, and nothing of the product."""

from dataclasses import dataclass

OUTCOMES = ("solved", "passed", "missed")  # the best first


@dataclass(eq=False)
class Name:
    """What hands are written under: a pupil's or a guest's line in a room's reports, or a lone player."""

    who: str | None  # the profile in whose record they count
    is_pupil: bool = False
    removed_from: str | None = None  # a game
    parted_from: "Name | None" = None  # for a guest whose hands were once under another name


@dataclass(eq=False)
class Hand:
    name: Name
    outcome: str
    by: str | None = None  # the profile of the device that it was played on
    game: str | None = None
    round: int = 0
    beside: Name | None = None  # for a partner: whose device it was
    work: int | None = None
    or_by: str | None = None  # where two have become one


class Ledger:
    def __init__(self):
        self.hands = []

    def under(self, name, game, round=None):
        mine = [hand for hand in self.hands if hand.name is name and hand.game == game]
        return sorted((hand for hand in mine if round in (None, hand.round)), key=lambda hand: hand.round)

    def strike(self, is_struck):
        self.hands = [hand for hand in self.hands if not is_struck(hand)]

    # Play

    def play_alone(self, who, outcome, work=None):
        self.hands.append(Hand(Name(who), outcome, work=work))

    def play(self, name, outcome, by, game, round, partners):
        """A name has one hand a round."""
        if not self.under(name, game, round):
            free = [partner for partner in partners if not self.under(partner, game, round)]
            self.hands.append(Hand(name, outcome, by, game, round))
            self.hands += [Hand(partner, outcome, by, game, round, beside=name) for partner in free]

    def try_again(self, name, game, round):
        """It takes a pass back."""
        if any(hand.outcome == "passed" for hand in self.under(name, game, round)):
            self._take_back(name, game, round)

    def _take_back(self, name, game, round):
        self.strike(
            lambda hand: name in (hand.name, hand.beside) and (hand.game, hand.round) == (game, round)
        )

    def drop_round(self, game, round):
        self.strike(lambda hand: (hand.game, hand.round) == (game, round))

    # Whose they were

    def take_name(self, name, by, game, round):
        """Someone else comes to it in mid-round, and does not arrive at another child's "Solved!"."""
        for hand in self.under(name, game, round):
            if hand.by not in (by, name.who) and not hand.beside:
                self._give([hand], Name(None, parted_from=name))

    def let_back(self, name, tapped_by, game):
        """Its pupil has come. Someone else who was removed under it from this game is now a removed guest."""
        if tapped_by not in (None, name.who) and name.removed_from == game:
            guest = Name(None, removed_from=game, parted_from=name)
            self._give([hand for hand in self.under(name, game) if hand.by in (tapped_by, None)], guest)
        name.removed_from = None

    def who_played(self, name, games, first_round, to):
        """`to` is a name, or None for nobody. `games` are the one in question and all since."""
        hands = [hand for hand in self.under(name, games[0]) if hand.round >= first_round]
        if not name.is_pupil:  # a guest is the same child from game to game
            hands += [hand for game in games[1:] for hand in self.under(name, game)]
        child = next((hand.by for hand in hands if hand.by), None)
        hands = [hand for hand in hands if hand.by in (child, None) or not name.is_pupil]
        for hand in hands:
            if to is None:
                self._take_back(name, hand.game, hand.round)
            elif to.is_pupil:
                self._make_way(hand, to)
        if to:
            self._give(hands, to)

    def _make_way(self, hand, pupil):
        """She did not try one round on two devices, so the other, if it has no card, was a guest's."""
        for other in self.under(pupil, hand.game, hand.round):
            both_tried = "missed" not in (hand.outcome, other.outcome)
            if both_tried and other.by not in (hand.by, pupil.who, None) and not other.beside:
                theirs = [each for each in self.under(pupil, hand.game) if each.by in (other.by, None)]
                self._give(theirs, Name(None, parted_from=pupil))

    def _give(self, hands, to):
        """Of two in one round a solved one stays, or else her own, or else the better."""
        for hand in hands:
            for other in self.hands:
                if other.beside is hand.name and (other.game, other.round) == (hand.game, hand.round):
                    other.beside = to
            both = [hand, *self.under(to, hand.game, hand.round)]
            hand.name = to
            both.sort(
                key=lambda each: (each.outcome != "solved", bool(each.beside), OUTCOMES.index(each.outcome))
            )
            both[0].or_by = both[-1].by
            self.strike(lambda each, worse=both[1:]: each in worse)

    def bring(self, source, pupil):
        for hand in self.hands:
            if hand.name.who == source:
                hand.name.who = pupil

    def delete(self, who):
        self.strike(lambda hand: hand.name.who == who)

    # What follows

    def count(self, who, *outcomes, work=None):
        """A round counts once, under however many names. Deleting a game takes nothing out of a record."""
        best = {}
        for hand in sorted(self.hands, key=lambda hand: OUTCOMES.index(hand.outcome)):
            if hand.name.who == who and work in (None, hand.work):
                best.setdefault((hand.game, hand.round) if hand.game else hand, hand.outcome)
        return sum(outcome in outcomes for outcome in best.values())

    def report(self, game):
        lines = {}
        for hand in self.hands:
            if hand.game == game and hand.name.removed_from != game:
                lines.setdefault(hand.name, {})[hand.round] = hand.outcome
        return lines
