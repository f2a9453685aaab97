"""A teacher with a class, on the house's clock."""


class Teacher:
    def __init__(self, house, device="teacher", pupils="Ana\nBen\nCy", **more):
        self.house, self.tab = house, house.tab(device)
        made = self.tab.ask("new_class", name="5A", pupils=pupils, **more)["class"]
        self.id, self.ids = made["id"], {pupil["name"]: pupil["id"] for pupil in made["pupils"]}

    def ask(self, type="class", **fields):
        return self.tab.ask(type, **{"class": self.id, **fields})

    def refused(self, type="class", **fields):
        return self.tab.refused(type, **{"class": self.id, **fields})

    def pupil(self, name):
        return with_record(
            self.ask, next(each for each in self.ask()["class"]["pupils"] if each["name"] == name)
        )

    def signed_in(self, name, device=None):
        device = device or f"tablet of {name}"
        self.house.sign_in(device, self.ids[name])
        return self.house.tab(device)

    def colleague(self, device="colleague"):
        tab = self.house.tab(device)
        tab.ask("accept_invitation", invitation=self.ask("invite_colleague")["invitation"])
        return tab

    def solved(self, name):
        """Her figure, which every place that shows it must agree on."""
        figures = {
            self.pupil(name)["solved"],
            int(self.house.rows(self.tab.device, f"/classes/{self.id}.csv")[name]["Hands solved"]),
            self.signed_in(name, f"home of {name}").ask("progress")["this_week"]["solved"],
        }
        assert len(figures) == 1, figures
        return figures.pop()

    def assign(self, task, **more):
        self.ask("assign", title="Week 1", task=task, **more)
        return max(each["id"] for each in self.work())

    def work(self):
        return listed(self.ask, "work")

    def games(self):
        return listed(self.ask, "game")

    def report(self, work):
        return self.ask("class_work", assignment=work)["report"]

    def share(self, work, name):
        return next(each for each in self.report(work)["shares"] if each["pupil"] == self.ids[name])

    def open_room(self, **options):
        host = self.house.tab(self.tab.device)
        return host, host.ask("host", **{"class": self.id, **options})["room"]["code"]


class Game:
    """A class's room, with its host."""

    def __init__(self, teacher, **options):
        self.teacher, self.house = teacher, teacher.house
        self.host, self.code = teacher.open_room(**options)

    @property
    def board(self):
        self.house.wait(0.5)
        return self.host.state["room"]

    @property
    def id(self):
        return self.host.state["room"]["host"]["id"]

    def lead(self, *commands):
        for command in commands:
            self.host.ask(command)

    def join(self, tab):
        tab.ask("join", code=self.code)
        return tab

    def with_card(self, name, device=None):
        return self.join(self.teacher.signed_in(name, device))

    def tapped(self, name, device):
        tap(tab := self.join(self.house.tab(device)), name)
        return tab

    def guest(self, device):
        (tab := self.join(self.house.tab(device))).ask("claim_name", pupil=None)
        return tab

    def who_played(self, name, was, game=None, **more):
        """`was` is a pupil's name, "guest" or "nobody"."""
        seats = self.host.ask("seats", game=game or self.id)
        (seat,) = [each["seat"] for each in seats["seats"] if each["name"] == name]
        numbers = {each["name"]: each["number"] for each in seats["roll"]}
        to = {"to": "pupil", "number": numbers[was]} if was in numbers else {"to": was}
        return self.host.ask("who_played", game=seats["game"], seat=seat, **to, **more)

    def report(self, game=None):
        return self.house.rows(self.host.device, f"/report/{game or self.id}.csv")

    def right_answers(self, game=None):
        return {name: int(row["Right answers"]) for name, row in self.report(game).items()}


def with_record(ask, pupil):
    """Her line of the roll, with the figures of her own page."""
    page = ask("class_pupil", pupil=pupil["id"])
    weeks = [week for _, week in page["weeks"]]
    return pupil | {
        "solved": page["total"]["solved"],
        "tricks": page["tricks"],
        "weeks": [[week["solved"], week["tried"]] if week["hands"] else None for week in weeks],
        "shared": [week["shared"] for week in weeks],
    }


def listed(ask, kind):
    """All the "work" or each "game" of the Work tab, from every page. `ask` is about one class."""
    first = ask("class_work", page=0)["list"]
    rest = (ask("class_work", page=page)["list"] for page in range(1, first["pages"]))
    entries = [*first["current"], *(entry for each in (first, *rest) for entry in each["older"])]
    return [each[kind] for each in entries if each[kind]]


def name_of(tab):
    return tab.state["room"]["me"]["name"]


def solve(tab):
    game = tab.session.game
    deal = (game.table if hasattr(game, "table") else game.go_of(game.seat_held_by(tab.profile)).table).deal
    return tab.ask("answer", text=deal.ways[0])


def free_names(state):
    return [each["name"] for each in state["room"]["class_names"] if not each["is_taken"]]


def tap(tab, name):
    (pupil,) = [each for each in tab.state["room"]["class_names"] if each["name"] == name]
    return tab.ask("claim_name", pupil=pupil["number"])
