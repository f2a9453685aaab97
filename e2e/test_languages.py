import re

import pytest
from playwright.sync_api import expect

from e2e.player import PHONE
from e2e.room import join, open_room
from webapp.languages import LANGUAGES

LOCALES = [language.replace("_", "-") for language in LANGUAGES if language != "en"]


def test_the_browser_decides_until_the_player_picks(new_player):
    player = new_player(locale="es-MX").open()
    expect(player.page).to_have_title("Práctica · Veinticuatro")
    player.button("Progreso y ajustes").click()
    player.button("中文").click()
    expect(player.page).to_have_title("练习 · 24点")
    player.go_to("玩", "每日五题")
    player.sees("五道题，从简单到专家")
    player.open().sees("算出 24")


@pytest.mark.parametrize(
    ("locale", "fraction", "ways"), [("es", "ocho tercios", "1 forma"), ("zh-CN", "三分之八", "1 种解法")]
)
def test_fractions_and_plurals_are_in_words(new_player, locale, fraction, ways):
    player = new_player(locale=locale).open()
    player.press(*"3/1")
    expect(player.page.locator("#announcer")).to_contain_text(fraction)
    player.open("/solve?cards=3,3,8,8", status=None)
    expect(player.page.get_by_text(ways, exact=True)).to_be_visible()


def test_pupils_in_one_room_each_have_their_own_language(new_player):
    teacher, spanish, chinese = new_player(), new_player(locale="es"), new_player(locale="zh-CN")
    code = open_room(teacher, hands="2,4,6,12")
    join(spanish, code)
    teacher.sees(join(chinese, code))
    spanish.sees("Estás en la sala")
    expect(chinese.page.locator(".own-name")).to_contain_text("的")
    teacher.button("Start").click()
    for pupil, complaint in ((spanish, "Falta usar: 12."), (chinese, "还没用：12。")):
        pupil.sees_status("playing")
        pupil.type_answer("2+4+6")
        pupil.sees(complaint)


@pytest.mark.parametrize("locale", ["en", *LOCALES])
def test_the_first_hand_costs_under_75_kb_and_12_requests(new_player, locale):
    page = new_player(locale=locale).open("/").page
    page.wait_for_load_state("networkidle")
    total = page.evaluate("performance.getEntries().reduce((sum, at) => sum + (at.transferSize ?? 0), 0)")
    assert 20_000 < total < 75_000
    assert page.evaluate("performance.getEntries().filter(at => at.transferSize).length") <= 12


@pytest.mark.parametrize("locale", LOCALES)
def test_the_table_and_the_header_fit(new_player, locale):
    player = new_player(PHONE, locale=locale, reduced_motion="reduce").open("/?cards=3,3,8,8&impossible=1")
    for width, height in (PHONE, (1200, 768), (1366, 768)):
        player.page.set_viewport_size({"width": width, "height": height})
        assert player.overflow() == 0
        spilling = player.page.locator(".actions button, #menu > *").evaluate_all(
            "all => all.filter(box => box.scrollWidth > box.clientWidth).map(box => box.innerText)"
        )
        assert spilling == []


@pytest.mark.parametrize("locale", LOCALES)
def test_a_worksheet_and_its_key_print_on_two_pages(new_player, locale):
    teacher = new_player(locale=locale)
    for query in ("preset=whole", "preset=whole&layout=cards"):
        page = teacher.open(f"/worksheet?seed=1&{query}", status=None).page
        page.evaluate("document.fonts.ready")
        for paper in ("A4", "Letter"):
            assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 2
