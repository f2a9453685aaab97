"""The window's Lost key dialog, on a screen of its own."""

import shutil
from contextlib import closing

import pytest

from tests.harness import eventually
from tests.live.house import House
from tests.live.school import Teacher
from tests.on_request.systems import virtual_screen
from webapp.store import owners, profiles
from webapp.store.database import Database

tkinter = pytest.importorskip("tkinter")
pytestmark = pytest.mark.skipif(not shutil.which("Xvfb"), reason="it needs Xvfb")


@pytest.fixture(scope="module")
def root():
    with virtual_screen() as display:
        root = tkinter.Tk(display)
        root.update()
        yield root
        root.destroy()


@pytest.fixture
def open_dialog(root, tmp_path, monkeypatch):
    from tkinter import font

    from webapp.desktop.lost_key import LostKey

    monkeypatch.setattr("webapp.languages._system_language", lambda: "en")
    yield lambda: LostKey(root, tmp_path, font.nametofont("TkDefaultFont", root))
    for window in root.winfo_children():
        window.destroy()


def shown(root, kind):
    root.update()
    (frame,) = root.winfo_children()[0].winfo_children()
    return [each for each in frame.grid_slaves() if each.winfo_class() == kind]


def words(root):
    return shown(root, "TLabel")[0]["text"]


def ask_for_key(root, class_id):
    (make,) = [each for each in shown(root, "TButton") if each["text"] == "Make a new key"]
    assert make.instate(["disabled"])
    shown(root, "Treeview")[0].selection_set(class_id)
    root.update()
    make.invoke()
    (close,) = shown(root, "TButton")
    eventually(lambda: root.update() or close.instate(["!disabled"]))


def test_the_owner_of_the_chosen_class_gets_a_key(root, open_dialog, tmp_path):
    with closing(Database(tmp_path)) as db:
        house = House(db)
        kept, gone = Teacher(house, "first"), Teacher(house, "second")
        gone.tab.ask("edit_profile", name="Ms Okafor")
        gone.ask("delete_class")
    open_dialog()
    (table,) = shown(root, "Treeview")
    assert [table.set(each.id) for each in (kept, gone)] == [
        {"pupils": "3", "teachers": "—"},
        {"pupils": "Deleted", "teachers": "Ms Okafor"},
    ]
    ask_for_key(root, gone.id)
    with closing(Database(tmp_path)) as db:
        assert profiles.with_key(db.sql, shown(root, "TEntry")[0].get()) == "second"
    shown(root, "TButton")[0].invoke()
    assert root.winfo_children() == []


def test_it_says_why_there_is_no_key(root, open_dialog, house, monkeypatch):
    monkeypatch.setattr(owners, "PATIENCE_SECONDS", 0)
    class_id = Teacher(house).id
    open_dialog()
    ask_for_key(root, class_id)
    assert (shown(root, "TEntry"), words(root)[:35]) == ([], "The running game did not make a key")


def test_with_no_classes_it_offers_nothing(root, open_dialog, house):
    open_dialog()
    assert words(root) == "There are no classes on this computer."
    assert [each["text"] for each in shown(root, "TButton")] == ["Close"]
