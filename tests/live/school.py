"""A teacher with a class, on the house's clock."""

from webapp.store import profiles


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
        return next(each for each in self.ask()["class"]["pupils"] if each["name"] == name)

    def signed_in(self, name, device=None):
        device = device or f"tablet of {name}"
        profiles.sign_in(self.house.db.sql, device, self.ids[name])
        return self.house.tab(device)

    def assign(self, task, **more):
        return self.ask("assign", title="Week 1", task=task, **more)["class"]["assignments"][0]["id"]

    def open_room(self, **options):
        host = self.house.tab(self.tab.device)
        return host, host.ask("host", **{"class": self.id, **options})["room"]["code"]


def solve(tab):
    game = tab.session.game
    deal = (game.table if hasattr(game, "table") else game.go_of(game.seat_held_by(tab.profile)).table).deal
    return tab.ask("answer", text=deal.ways[0])


def free_names(state):
    return [each["name"] for each in state["room"]["class_names"] if not each["is_taken"]]


def tap(tab, name):
    (pupil,) = [each for each in tab.state["room"]["class_names"] if each["name"] == name]
    return tab.ask("claim_name", pupil=pupil["number"])
