"""Classes under generated use. After each step, every report, record and history is held to the ledger."""

import tempfile
from collections import Counter
from dataclasses import dataclass, field
from functools import partial
from itertools import count
from pathlib import Path
from random import Random

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from solver import Rules, solutions
from tests.head_start import new_database
from tests.live.house import House, Tab
from tests.live.ledger import Hand, Ledger, Name
from tests.live.school import listed
from webapp.game.dealing.hand_list import from_link
from webapp.game.match.seat import mark_of
from webapp.live.requests.progress import calendar_at
from webapp.pages.class_sheets import pupil_rows
from webapp.store import access, classes, profiles, progress, sums
from webapp.store.room_file import RoomFile

TABLETS = 5
HANDS = "2 4 6 12\n1 2 3 4\n3 3 8 8"
FORMATS = [
    {},
    {"scoring": "ways"},
    {"teams": 2},
    {"teams": 2},
    {"teams": 2, "scoring": "ways"},
    {"tournament": True},
]
STEPS = {}  # each with its weight


def step(weight):
    def note(method):
        STEPS[method] = weight
        return method

    return note


class Nothing(Exception):
    """There is nothing to do this step with."""


@dataclass(eq=False)
class Room:
    class_id: str
    code: str
    host: Tab
    games: list[str]
    names: dict[int, Name] = field(default_factory=dict)  # by seat
    pupils: dict[str, Name] = field(default_factory=dict)
    holders: dict[Name, str | None] = field(default_factory=dict)  # before the latest message
    ended: set[tuple[str, int]] = field(default_factory=set)

    @property
    def game(self):
        """Tells the ledger who sits where and who was there, but never who solved what."""
        return self.host.session.game

    @property
    def now(self):
        return self.games[-1], len(self.game.rounds)

    def name_of(self, pupil):
        return self.pupils.setdefault(pupil, Name(pupil, is_pupil=True))


class School(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.house, self.ledger = House(new_database(Path(self.folder.name))), Ledger()
        self.sql, self.numbers = self.house.db.sql, count(100)
        self.told = []
        self.classes, self.rooms, self.work = [], [], {}
        self.class_of, self.called, self.erased = {}, {}, []
        self.changes, self.players = [], {0: None}  # by their marks
        self.tablets = [self.house.tab(f"tablet {number}") for number in range(TABLETS)]
        self.random = Random(0)
        self.make_class()
        self.make_class()

    def teardown(self):
        self.house.db.close()
        self.folder.cleanup()

    @initialize(random=st.randoms(use_true_random=True))
    def begin(self, random):
        self.random = random

    @rule()
    def something_happens(self):
        """Drawn by weight. Hypothesis would favour a few kinds, and seldom get far into a game."""
        while True:
            try:
                return self.random.choices(list(STEPS), list(STEPS.values()))[0](self)
            except Nothing:
                pass

    def pick(self, among):
        if not (among := list(among)):
            raise Nothing
        return self.random.choice(among)

    def say(self, tab, type, **fields):
        """The reply, or None for a refusal."""
        reply = tab.say(type, **fields)
        self.told.append(
            f"{tab.device} as {self.called.get(tab.profile)}: {type} {fields} {reply.get('reason')}"
        )
        assert reply.get("reason") not in ("server_fault", "bad_message", "not_saved")
        return None if reply["type"] == "error" else reply

    def ask_once(self, device, type, **fields):
        tab = self.house.tab(device)
        reply = tab.ask(type, **fields)
        tab.close()
        return reply

    def change(self, device, type, **fields):
        fields["once"] = str(next(self.numbers))
        reply = self.say(tab := self.house.tab(device), type, **fields)
        tab.close()
        assert reply or tab.heard[-1]["reason"] == "nothing_played", self.told[-1]
        if reply:
            self.changes.append((device, type, fields))
        return reply

    def teacher(self):
        return self.pick(["owner", "colleague"])

    # Classes

    def new_name(self):
        return f"Pupil{next(self.numbers)}"

    def roll(self, class_id):
        return [pupil for pupil, its in self.class_of.items() if its == class_id]

    def enrol(self, view, names):
        for name in names:
            (pupil,) = (each["id"] for each in view["pupils"] if each["name"] == name)
            self.class_of[pupil], self.called[pupil] = view["id"], name
            profiles.sign_in(self.sql, f"home of {pupil}", pupil)

    def make_class(self):
        names = [self.new_name() for _ in range(4)]
        view = self.change("owner", "new_class", name="5A", pupils="\n".join(names))["class"]
        self.classes.append(view["id"])
        self.enrol(view, names)
        invitation = self.change("owner", "invite_colleague", **{"class": view["id"]})["invitation"]
        self.change("colleague", "accept_invitation", invitation=invitation)

    @step(1)
    def add_pupil(self):
        class_id, name = self.pick(each for each in self.classes if len(self.roll(each)) < 5), self.new_name()
        self.enrol(
            self.change(self.teacher(), "add_pupils", pupils=name, **{"class": class_id})["class"], [name]
        )

    def change_pupil(self, teacher, type, pupil, **fields):
        self.change(teacher, type, pupil=pupil, **fields, **{"class": self.class_of[pupil]})

    @step(1)
    def rename_pupil(self):
        pupil, name = self.pick(self.class_of), self.new_name()
        self.change_pupil(self.teacher(), "edit_pupil", pupil, name=name)
        self.called[pupil] = name

    @step(2)
    def move_pupil(self):
        pupil = self.pick(self.class_of)
        other = self.pick(each for each in self.classes if each != self.class_of[pupil])
        self.change_pupil("owner", "edit_pupil", pupil, move_to=other)
        self.class_of[pupil] = other

    @step(0.5)
    def delete_pupil(self):
        pupil, for_good = self.pick(self.class_of), self.pick([False, True])
        self.change_pupil("owner", "delete_pupil", pupil, for_good=for_good)
        self.forget(pupil, for_good)

    def forget(self, pupil, for_good):
        self.ledger.delete(pupil)
        if for_good:
            self.erased.append(self.called[pupil])
        del self.class_of[pupil]

    @step(0.1)
    def delete_class(self):
        class_id, for_good = self.pick(self.classes), self.pick([False, True])
        self.change("owner", "delete_class", for_good=for_good, **{"class": class_id})
        for pupil in self.roll(class_id):
            self.forget(pupil, for_good)
        self.classes.remove(class_id)
        self.rooms = [room for room in self.rooms if room.class_id != class_id]
        self.work = {work: its for work, its in self.work.items() if its != class_id}
        self.make_class()

    @step(2)
    def send_again(self):
        device, type, fields = self.pick(self.changes[-6:])
        self.say(tab := self.house.tab(device), type, **fields)
        tab.close()

    # Alone at a tablet

    @step(4)
    def sign_in(self):
        tab, room = self.pick(self.tablets), self.pick(self.rooms)
        pupil = self.pick([*self.roll(room.class_id), *self.roll(room.class_id), *self.class_of])
        self.told.append(f"{tab.device} signs in as {self.called[pupil]}")
        with self.house.db.transaction():
            profiles.sign_in(self.sql, tab.device, pupil)
        self.house.hub.follow_profiles([tab.device])
        self.enter(tab, room)

    @step(3)
    def hand_the_tablet_on(self):
        self.change(
            self.pick(tab for tab in self.tablets if tab.profile in self.class_of).device, "add_profile"
        )

    @step(10)
    def bring_progress(self):
        tab = self.pick(tab for tab in self.tablets if tab.profile in self.class_of)
        source = self.pick(tab.ask("profiles")["movable"])
        assert source not in self.class_of
        self.change(tab.device, "bring_progress", profile=source)
        self.ledger.bring(source, tab.profile)
        for name in (name for room in self.rooms for name in room.names.values() if name.who == source):
            name.who = tab.profile

    @step(1.5)
    def practise(self):
        tab = self.house.tab(self.pick(self.tablets).device)
        self.say(tab, "start", mode="practice")
        if tab.state["status"] != "playing":
            self.say(tab, "next")
        assert self.say(tab, "answer", text=right_answer(tab.state))
        self.ledger.play_alone(tab.profile, "solved")
        tab.close()

    @step(1)
    def set_work(self):
        class_id = self.pick(each for each in self.classes if list(self.work.values()).count(each) < 2)
        self.change(self.teacher(), "assign", title="Week", task={"hands": HANDS}, **{"class": class_id})
        self.work[max(each["id"] for each in self.listed(class_id, "work"))] = class_id

    def listed(self, class_id, kind):
        return listed(partial(self.ask_once, "colleague", **{"class": class_id}), kind)

    def how_far(self, pupil, work):
        """Hands that were passed come again, until half of them all are solved."""
        total, solved = len(from_link(HANDS)), self.ledger.count(pupil, "solved", work=work)
        done = min(total, self.ledger.count(pupil, "solved", "passed", work=work))
        return solved, done, done == total and 2 * solved >= total

    @step(3)
    def do_work(self):
        work = self.pick(self.work)
        pupil, outcome = self.pick(self.roll(self.work[work])), self.pick(["solved", "solved", "passed"])
        tab = self.house.tab(f"home of {pupil}")
        state = self.say(tab, "start", mode="assignment", assignment=work)
        solved, done, is_finished = self.how_far(pupil, work)
        assert (state["solved"], state["done"]) == (solved, done)
        if not is_finished:
            if state["status"] != "playing":
                self.say(tab, "next")
            self.say(
                tab, *(["skip"] if outcome == "passed" else ["answer"]), **answer_for(outcome, tab.state)
            )
            self.ledger.play_alone(pupil, outcome, work)
        tab.close()

    # A room's door

    @step(10)
    def open_room(self):
        if self.rooms and (len(self.rooms) > 1 or self.random.random() < 0.99):
            raise Nothing
        host, class_id = self.house.tab(self.teacher()), self.pick(self.classes)
        options = {"hands": HANDS, "seconds": self.pick([None, 20]), **self.pick(FORMATS), "class": class_id}
        view = self.say(host, "host", **options)["room"]
        self.rooms.append(Room(class_id, view["code"], host, [view["host"]["id"]]))

    def room_of(self, tab):
        return next((room for room in self.rooms if tab in room.host.session.watchers), None)

    def seat_of(self, tab):
        return (room := self.room_of(tab)) and room.game.seat_held_by(tab.profile)

    def enter(self, tab, room):
        had_a_place = room.game.roster.has_a_place(tab.profile)
        name = room.name_of(tab.profile) if self.class_of.get(tab.profile) == room.class_id else None
        if self.say(tab, "join", code=room.code) and name and not had_a_place:
            assert self.seat_of(tab).who == tab.profile
            self.take_name(room, name, tab.profile)

    def take_name(self, room, name, by):
        self.ledger.let_back(name, room.holders.get(name), room.games[-1])
        if room.game.phase == "round":
            self.ledger.take_name(name, by, *room.now)

    @step(20)
    def join(self):
        tab = self.pick(tab for tab in self.tablets if not self.seat_of(tab))
        room = self.room_of(tab) or self.pick(self.rooms)
        self.enter(tab, room)
        if self.room_of(tab) is not room or not (names := tab.state["room"].get("class_names")):
            return None if self.seat_of(tab) else self.let_in()
        return self.tap(
            tab, room, self.pick([None, *names, *(each for each in names if not each["is_taken"])])
        )

    def tap(self, tab, room, tapped):
        reply = self.say(tab, "claim_name", pupil=tapped and tapped["number"])
        if reply and tapped and (seat := self.seat_of(tab)):
            assert not tapped["is_taken"]
            assert reply["room"]["me"]["name"] == tapped["name"]
            self.take_name(room, room.name_of(seat.who), tab.profile)

    @step(1.5)
    def leave(self):
        self.say(self.pick(filter(self.room_of, self.tablets)), "leave_seat")

    @step(3)
    def remove(self):
        room = self.pick(self.rooms)
        view = room.host.state["room"]["host"]
        entry = self.pick(view["roster"] + view["waiting"])
        assert self.say(room.host, "remove", seat=entry["seat"])
        if entry in view["roster"]:
            room.names[entry["seat"]].removed_from = room.games[-1]

    @step(10)
    def let_in(self):
        room = self.pick(self.rooms)
        view = room.host.state["room"]["host"]
        entry = self.pick(view["waiting"] * 3 + view["removed"])
        seat = room.game.venue.seats[entry["seat"]]
        wanted, by = room.names.get(seat.asks_for), seat.holder
        assert self.say(room.host, "let_in", seat=seat.id)
        if not (wanted and by):
            room.names[seat.id].removed_from = None
        elif wanted.removed_from or not entry["wants_taken_name"]:
            self.take_name(room, wanted, by)

    @step(25)
    def share(self):
        tab = self.pick(tab for tab in self.tablets if self.seat_of(tab) and self.room_of(tab).game.can_share)
        if self.random.random() < 0.15:
            self.say(tab, "stop_sharing")
        else:
            self.say(
                tab,
                "share_seat",
                pupil=self.pick([None, *(each.number for each in self.room_of(tab).game.venue.roll)]),
            )

    # A game

    @step(20)
    def go_on(self):
        room = self.pick(self.rooms)
        if room.game.phase == "over":
            room.games.append(self.say(room.host, "play_again")["room"]["host"]["id"])
        elif room.game.seats and (room.game.phase != "round" or self.random.random() < 0.4):
            self.say(room.host, "next")
        else:
            raise Nothing

    @step(1.5)
    def cut_short(self):
        room, how = self.pick(self.rooms), self.pick(["finish", "finish", "skip"])
        (game, round), was_in_play = room.now, room.game.phase == "round"
        is_tried = any(round in line for line in self.ledger.report(game).values())
        if self.say(room.host, how) and was_in_play and (how == "skip" or room.now[1] < round):
            assert how == "skip" or not is_tried
            self.ledger.drop_round(game, round)

    @step(30)
    def play(self):
        ready = [tab for tab in self.tablets if self.seat_of(tab) and tab.state["status"] == "playing"]
        for tab in dict.fromkeys(self.pick(ready) for _ in range(3)):
            if self.room_of(tab).game.phase == "round" and tab.state["status"] == "playing":
                self.play_at(tab)
                self.house.wait(0.5)

    def play_at(self, tab):
        room, seat = self.room_of(tab), self.seat_of(tab)
        name, now = room.names[seat.id], room.now
        partners = [room.names[each.id] for each in room.game.venue.partners_of(seat)]
        outcome = self.pick(["solved"] * 5 + ["passed", "wrong", "hint"])
        type = {"passed": "skip", "hint": "hint"}.get(outcome, "answer")
        reply = self.say(tab, type, **answer_for(outcome, tab.state))
        if outcome == "solved":
            assert reply
            self.ledger.try_again(name, *now)
        if reply and outcome in ("solved", "passed"):
            self.ledger.play(name, outcome, tab.profile, *now, partners)

    @step(9)
    def who_played(self):
        room = self.pick(self.rooms)
        game = self.pick([*room.games, room.games[-1]])
        sheet = room.host.ask("seats", game=game)
        sheet["seats"].sort(key=lambda each: each["seat"])  # made-up names differ from run to run
        seats = [
            each["seat"] for each in sheet["seats"] for _ in range(1 + 3 * each["outcomes"].count("solved"))
        ]
        seat, first = self.pick(seats), self.pick([1, 1, *range(1, sheet["rounds"] + 2)])
        name, to, number = (
            room.names[seat],
            self.pick(["pupil"] * 4 + ["seat", "guest", "guest", "nobody"]),
            0,
        )
        target = Name(None, parted_from=name) if to == "guest" else None
        if to == "pupil":
            pupil = self.pick(room.game.venue.roll)
            number, target = pupil.number, room.name_of(pupil.profile)
        elif to == "seat":
            number = self.pick(each["seat"] for each in sheet["seats"] if each["seat"] in room.game.seats)
            target = room.names[number]
        fields = {"game": game, "seat": seat, "to": to, "number": number, "from_round": first}
        if self.change(self.teacher(), "who_played", **fields) and target is not name:
            if target and target.is_pupil:
                self.ledger.let_back(target, room.holders.get(target), room.games[-1])
            self.ledger.who_played(name, room.games[room.games.index(game) :], first, target)
        for hand in (hand for hand in self.ledger.hands if hand.name is target and hand.or_by):
            self.note_which_was_kept(room, hand)

    @step(0.3)
    def delete_game(self):
        room = self.pick(self.rooms)
        game = self.pick(room.games)
        self.change(self.teacher(), "delete_game", game=game, **{"class": room.class_id})
        if game == room.games[-1]:  # it stands for the whole room
            self.rooms.remove(room)
        room.games.remove(game)

    @step(1)
    def wait(self):
        self.told.append("wait")
        self.house.wait(self.pick([6, 21]))

    @step(1.5)
    def restart(self):
        self.told.append("restart")
        were_in = list(map(self.room_of, self.tablets))
        self.house.restart()
        self.tablets = [self.house.tab(tab.device) for tab in self.tablets]
        self.records_are_true()  # before anybody has opened a room again
        for room in self.rooms:
            room.host = self.house.tab(self.teacher())
            room.host.ask("host", code=room.code)
        for tab, room in zip(self.tablets, were_in, strict=True):
            if room:
                self.say(tab, "join", code=room.code, resume=True)

    # What the ledger is told, and what is held to it

    @invariant()
    def all_is_as_the_ledger_says(self):
        try:
            self.house.wait(1)
            self.players |= {mark_of(tab.profile): tab.profile for tab in self.tablets}
            for room in self.rooms:
                self.note_seats(room)
                self.note_misses(room)
                self.nobody_is_there_twice(room)
                self.reports_are_true(room)
            self.records_are_true()
            self.the_database_is_true()
        except AssertionError as fault:
            fault.add_note("\n".join(self.told))
            raise

    def note_seats(self, room):
        """A guest whom the ledger has parted from a name has the new seat with that guest's hands."""
        seats = room.game.venue.seats
        parted = [hand.name for hand in self.ledger.hands if hand.game in room.games]
        parted = [name for name in dict.fromkeys(parted) if name.parted_from]
        for seat in [seat for seat in seats.values() if seat.id not in room.names]:
            room.names[seat.id] = room.name_of(seat.who) if seat.role == "pupil" else Name(seat.who)
            rows = self.sql.execute("SELECT match, played_on FROM attempts WHERE seat = ?", (seat.id,))
            played = {(game, self.players[mark]) for game, mark in rows if game in room.games}
            for name in parted if seat.role == "guest" else []:
                if name.parted_from and played & {
                    (hand.game, hand.by) for hand in self.ledger.hands if hand.name is name
                }:
                    assert seat.who in (None, room.holders.get(name.parted_from), *(by for _, by in played))
                    room.names[seat.id], name.who, name.parted_from = name, seat.who, None
                    break
            else:
                if seat.door == "removed":
                    room.names[seat.id].removed_from = (
                        room.game.number == seat.removed_from and room.games[-1]
                    )
        room.holders = {room.names[seat.id]: seat.holder for seat in seats.values()}

    def note_which_was_kept(self, room, hand):
        """Of two hands that have become one, either may be the one that is kept."""
        if hand.game in room.games:
            (room_id, number), seats = access.hosted_game(self.sql, hand.game, "owner"), room.names.items()
            game = RoomFile(self.house.db, room_id).read(self.house.hub.services.world(""), number)
            for seat, result in game.results.of(game.rounds[hand.round - 1]).items():
                if (seat, hand.name) in seats:
                    hand.by = hand.or_by if result.played_on == mark_of(hand.or_by) else hand.by
                    hand.beside = hand.beside and room.names.get(result.shared_with, hand.beside)

    def note_misses(self, room):
        for round, deal in enumerate(room.game.played, 1):
            if (when := (room.games[-1], round)) not in room.ended:
                room.ended.add(when)
                for seat, result in room.game.results.of(deal).items():
                    if result.ending == "too_late" and not self.ledger.under(room.names[seat], *when):
                        by, beside = self.players[result.played_on], room.names.get(result.shared_with)
                        self.ledger.hands.append(Hand(room.names[seat], "missed", by, *when, beside))

    def nobody_is_there_twice(self, room):
        seats = room.game.venue.seats.values()
        assert not twice(seat.who for seat in seats if seat.role == "pupil"), "a pupil has two seats"
        assert not twice(seat.holder for seat in seats), "a device has two seats"
        held = [seat for seat in seats if seat.holder and not seat.door]
        assert all(seat.id in room.game.seats for seat in held), "a device has a seat outside the game"
        sharing = [each for seat in room.game.seats.values() for each in seat.partners]
        assert not twice([*(seat.id for seat in held), *sharing]), "a child is at two devices"
        hands = [hand for hand in self.ledger.hands if hand.game in room.games]
        own = (hand for hand in hands if hand.outcome == "solved" and not hand.beside)
        assert not twice((hand.by, hand.game, hand.round) for hand in own), "a device solved a round twice"

    def reports_are_true(self, room):
        for game in room.games:
            lines = {}
            for seat in room.host.ask("seats", game=game)["seats"]:
                name = room.names[seat["seat"]]
                assert not name.is_pupil or seat["name"] == self.called[name.who]
                played = {round: each for round, each in enumerate(seat["outcomes"], 1) if each != "absent"}
                if played and name.removed_from != game:
                    lines[name] = played
            assert lines == self.ledger.report(game), "a report is wrong"

    def records_are_true(self):
        tally = self.ledger.count
        for class_id in self.classes:
            view = self.ask_once("colleague", "class_pupils", show="all", **{"class": class_id})
            roll = self.roll(class_id)
            true = {
                self.called[each]: (tally(each, "solved"), tally(each, "solved", "passed")) for each in roll
            }
            assert {self.called[each["id"]]: each["figures"]["solved"] for each in view["pupils"]} == {
                name: solved for name, (solved, _) in true.items()
            }, "a class page is wrong"
            _, *rows = pupil_rows(self.house.db, classes.with_id(self.sql, class_id))
            assert {name: (solved, tried) for ((name, solved, tried, *_),) in rows} == true, (
                "a sheet is wrong"
            )
            games = {game for room in self.rooms if room.class_id == class_id for game in room.games}
            assert {each["id"] for each in self.listed(class_id, "game")} == games
            assert {each["id"] for each in self.listed(class_id, "work")} == {
                work for work, its in self.work.items() if its == class_id
            }
        for work, class_id in self.work.items():
            report = self.ask_once("owner", "class_work", assignment=work, **{"class": class_id})["report"]
            assert {
                each["pupil"]: (each["solved"], each["done"], each["status"] == "finished")
                for each in report["shares"]
            } == {each: self.how_far(each, work) for each in self.roll(class_id)}, "work is wrong"
        homes = {tab.profile: tab.device for tab in self.tablets} | {
            each: f"home of {each}" for each in self.class_of
        }
        today = calendar_at(0)
        for who in homes:
            assert progress.of_days(self.house.db, who, today, today.ago(6), 7).solved == tally(who, "solved")
        who = self.pick(homes)  # the whole page is slow
        assert self.ask_once(homes[who], "progress")["this_week"]["solved"] == tally(who, "solved")

    def the_database_is_true(self):
        pages = self.sql.serialize()
        assert not [name for name in self.erased if name.encode() in pages], "a deleted name is kept"
        queries = (
            "SELECT * FROM quarters",
            "SELECT id, points, slowness, pace, doubt, patience FROM history",
        )
        kept = [self.sql.execute(query).fetchall() for query in queries]
        self.sql.execute("BEGIN")
        self.sql.execute("DELETE FROM quarters")
        for (profile,) in self.sql.execute("SELECT id FROM profiles").fetchall():
            sums.recount(self.sql, profile)
        rebuilt = [self.sql.execute(query).fetchall() for query in queries]
        self.sql.execute("ROLLBACK")
        assert kept == rebuilt, "kept sums are wrong"


def twice(things):
    return [thing for thing, times in Counter(things).items() if thing and times > 1]


def right_answer(state):
    return str(solutions(state["deal"]["cards"], Rules(**state["deal"]["rules"]))[0])


def answer_for(outcome, state):
    return (
        {"text": right_answer(state)}
        if outcome == "solved"
        else {"text": "1*1"}
        if outcome == "wrong"
        else {}
    )


def test_no_use_of_a_class_makes_a_record_untrue():
    """A failure lists all that was said. It is not shrunk, which would take minutes."""
    briefly = settings(max_examples=5, stateful_step_count=100, phases=[Phase.generate])
    run_state_machine_as_test(School, settings=briefly)
