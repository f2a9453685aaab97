"""A register on its way into a class: the preview, and what a teacher can mend in it."""

import io
import json

import pytest
import xlsxwriter
from playwright.sync_api import expect

from e2e.player import LAPTOP, PHONE, WALL, Network
from e2e.room import make_class, open_class_room, open_pupils, open_pupils_options

EXPORT = (
    "id,status,school,username,email,phone,address,house,familyName,givenName,password\n"
    "701,active,Northfield,tokoro,tokoro@school.example,555 0101,1 Mill Lane,Oak,Okoro,Tamsin,hunter2\n"
    "702,active,Northfield,bwhit,bwhit@school.example,555 0102,2 Mill Lane,Elm,Whitlock,Bram,hunter3\n"
)
BROKEN_WORDS = """names => names.flatMap(name => {
    const text = [...name.childNodes].find(node => node.nodeType === Node.TEXT_NODE && node.data.trim());
    return [...text.data.matchAll(/[^ -]+/g)].filter(word => {
        const range = new Range();
        range.setStart(text, word.index);
        range.setEnd(text, word.index + word[0].length);
        return range.getClientRects().length > 1 || name.scrollWidth > name.clientWidth + 1;
    }).map(word => word[0]);
})"""


def new_class(teacher, text=""):
    teacher.open("/classes", status=None).page.locator("#class-name").fill("5A")
    teacher.page.locator("#pupil-list").fill(text)
    return teacher.page


def add_pupils(teacher, class_id, text):
    open_pupils(teacher, class_id).button("Add pupils").click()
    teacher.page.locator("#pupil-list").fill(text)
    return teacher.page.get_by_role("dialog").get_by_role("button", name="Add pupils")


def has_pupils(teacher, *names):
    teacher.button("Pupils").dispatch_event("click")  # the key's dialog may lie over it
    expect(teacher.page.locator(".pupils bdi")).to_have_count(len(names))
    assert sorted(teacher.page.locator(".pupils bdi").all_inner_texts()) == sorted(names)


def open_workbook(teacher, rows):
    file = io.BytesIO()
    with xlsxwriter.Workbook(file) as book:
        sheet = book.add_worksheet()
        for at, row in enumerate(rows):
            sheet.write_row(at, 0, row)
    with teacher.page.expect_file_chooser() as chooser:
        teacher.button("Open a file").click()
    chooser.value.set_files({"name": "Week 3.xlsx", "mimeType": "application/zip", "buffer": file.getvalue()})


@pytest.mark.parametrize("size", [PHONE, LAPTOP])
def test_a_wide_export_shows_its_gold_columns_and_only_the_names_are_sent(new_player, size):
    teacher = new_player(size)
    network = Network(teacher.page)
    page = new_class(teacher, EXPORT)
    gold = page.locator(".register-grid [aria-pressed=true]")
    expect(gold).to_have_text(["familyName", "givenName"])
    sheet, saved = (page.locator(part).bounding_box() for part in (".register-sheet", "th.saved"))
    assert sheet["x"] <= gold.first.bounding_box()["x"] < gold.last.bounding_box()["x"] < saved["x"] - 44
    teacher.button("Make the class").click()
    has_pupils(teacher, "Tamsin", "Bram")
    assert network.copies_of("new_class")[0]["names"] == ["Tamsin", "Bram"]
    assert "hunter" not in "".join(network.sent)


def test_with_no_proposal_nothing_is_taken_until_a_column_is_tapped(new_player):
    teacher = new_player(PHONE, has_touch=True)
    new_class(teacher, "Oak\tSmith\tOliver\nElm\tStevens\tOliver")
    teacher.button("Make the class").tap()
    teacher.sees("Nobody is added until you tap a column.")
    for column in ("Column 3", "Column 2"):
        teacher.button(column).tap()
    teacher.button("Make the class").tap()
    has_pupils(teacher, "Oliver Sm.", "Oliver St.")


def test_names_are_struck_out_brought_back_and_mended_by_keyboard(new_player):
    teacher = new_player()
    page = new_class(teacher, f"Mary Jane Evans\nBen Li\nCy Oak\nAnna List\n{'x' * 41}")
    teacher.button("Make the class").click()
    teacher.sees("A name is 1 to 40 characters long")
    expect(page.get_by_label("Name 5")).to_be_focused()
    teacher.button("Mary Jane").press("Enter")
    teacher.button("Strike out Ben").press("Space")
    teacher.press("Tab")
    page.keyboard.type("Cyrus\n")
    teacher.button("Bring back Anna List").press("Enter")
    teacher.press("Tab", "Tab", "Enter")
    page.locator("#pupil-list").press("Control+Home")
    page.keyboard.type("Dev\n")
    teacher.button("Make the class").press("Enter")
    has_pupils(teacher, "Dev", "Mary Jane", "Cyrus", "Anna")


def test_pasting_again_adds_the_newcomer_and_a_namesake_can_be_brought_back(new_player):
    teacher = new_player()
    class_id, _ = make_class(teacher, "Bram Whitlock\nIlse Navarro")
    button = add_pupils(teacher, class_id, "Bram Whitlock\nIlse Navarro\nTamsin Okoro")
    teacher.sees("1 pupil will be added.")
    teacher.sees("Already there: Bram, Ilse")
    button.click()
    has_pupils(teacher, "Bram", "Ilse", "Tamsin")
    button = add_pupils(teacher, class_id, "Bram Stoker")
    teacher.button("Add another Bram").click()
    button.click()
    has_pupils(teacher, "Bram", "Bram S.", "Ilse", "Tamsin")


def test_on_a_poor_line_the_names_sent_are_those_of_the_text_as_it_is(new_player):
    teacher, held = new_player(excused="ERR_FAILED"), []
    page = new_class(teacher, "Ana")
    teacher.sees("1 pupil will be added.")
    page.route(
        "**/register", lambda route: held.append(route) if held else (held.append(None), route.abort())
    )
    page.locator("#pupil-list").fill("Ben")
    teacher.sees("The server is not answering.")
    with page.expect_request(lambda request: "Cy" in json.dumps(request.post_data)):
        page.locator("#pupil-list").fill("Ben\nCy")
    teacher.button("Make the class").click()
    expect(page.locator(".new-class .primary")).to_have_attribute("aria-disabled", "true")
    held[1].continue_()
    has_pupils(teacher, "Ben", "Cy")


def test_too_many_pupils_and_too_much_text_are_said_plainly(new_player):
    teacher = new_player()
    page = new_class(teacher, ", ".join(["Ana"] * 201))
    teacher.sees("The class has room for 200 more pupils.")
    page.locator("#list-file").set_input_files(
        {"name": "a.csv", "mimeType": "text/csv", "buffer": b"a" * 2**21}
    )
    teacher.sees("That file is too large.")


def test_a_workbook_is_opened_for_names_and_for_hands(new_player):
    teacher = new_player()
    page = new_class(teacher)
    open_workbook(teacher, [["Surname", "Forename", "Age"], ["Davies", "Siân", 9], ["Li", "Ben", 10]])
    teacher.button("Make the class").click()
    has_pupils(teacher, "Siân", "Ben")
    hands, cards = [["Day 1", 3, 3, 8, 8], ["Day 2", 1, 5, 5, 5]], page.locator(".list-grid .small-hand")
    teacher.open("/projector").press("o")
    teacher.button("Your own hands").click()
    open_workbook(teacher, hands)
    expect(cards).to_have_text(["3 3 8 8", "1 5 5 5"])
    teacher.open("/worksheet", status=None)
    page.get_by_text("Use your own hands").click()
    open_workbook(teacher, hands)
    expect(cards).to_have_text(["3 3 8 8", "1 5 5 5"])


def test_a_choice_for_one_doubtful_line_can_be_undone(new_player):
    teacher = new_player().open("/projector")
    teacher.press("o")
    teacher.button("Your own hands").click()
    teacher.page.locator("#own-hands").fill("1 5 5 5\n2 4 6 12\n7 3 3 8 8")
    cards = teacher.page.locator(".list-grid .small-hand")
    teacher.button("Take 3 3 8 8, and likewise in the other lines").click()
    expect(cards).to_have_text(["1 5 5 5", "2 4 6 12", "3 3 8 8"])
    teacher.page.get_by_role("dialog").get_by_role("button", name="Undo").click()
    expect(cards).to_have_text(["1 5 5 5", "2 4 6 12"])


def test_an_empty_class_leads_with_adding_pupils_who_get_the_work_set_before(new_player):
    teacher = new_player()
    class_id, keys = make_class(teacher, "")
    assert keys == []
    teacher.sees("This class has no pupils yet.")
    teacher.open(f"/classes?id={class_id}", status=None)
    for tab in ("Work", "Pupils", "Today"):
        teacher.button(tab).click()
        expect(teacher.page.locator(".class-page .primary")).to_have_text(["Add pupils"])
    teacher.button("Set work").click()
    teacher.button("Set this work").click()
    expect(teacher.button("No pupils yet")).to_be_visible()
    teacher.page.get_by_role("link", name="Live room").click()
    teacher.page.get_by_role("link", name="Add pupils").click()
    teacher.page.locator("#pupil-list").fill("Ana")
    teacher.page.get_by_role("dialog").get_by_role("button", name="Add pupils").click()
    has_pupils(teacher, "Ana")
    teacher.button("Work").click()
    teacher.sees("0 of 1 finished")


def test_a_move_shows_a_clash_and_takes_another_name(new_player):
    teacher = new_player()
    target, source = (make_class(teacher, "Ana")[0] for _ in range(2))
    open_pupils_options(open_pupils(teacher, source), "Ana")
    teacher.button("5A").click()
    teacher.sees("In 5A, this pupil will be Ana 2.")
    teacher.press("End")
    teacher.page.keyboard.type(" B.\n")
    teacher.sees("This class has no pupils yet.")
    has_pupils(teacher.open(f"/classes?id={target}", status=None), "Ana", "Ana B.")


@pytest.mark.parametrize("size", [PHONE, WALL])
def test_names_wrap_between_words(new_player, size):
    teacher, pupil = new_player(size), new_player(size)
    class_id, _ = make_class(teacher, "Muhammad Ali\nMuhammad Baig\nOluwadamilola\nAnne-Marie")

    def are_whole(player, selector, count=4):
        expect(player.page.locator(selector)).to_have_count(count)
        player.page.evaluate("document.fonts.ready")
        assert player.page.locator(selector).evaluate_all(BROKEN_WORDS) == []

    are_whole(teacher, ".holder h2 bdi")
    are_whole(open_pupils(teacher, class_id), ".pupils bdi")
    are_whole(pupil.open(f"/join/{open_class_room(teacher, class_id)}", status=None), ".name-list bdi")
    pupil.button("Oluwadamilola").click()
    are_whole(teacher, ".seats bdi", 1)
