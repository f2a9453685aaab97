import html
import re
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import urlopen

import pytest

from solver import Rules, check
from tests.harness import PATIENCE
from webapp.game.dealing.packs import PACKS


class Sheet:
    def __init__(self, server, path="/worksheet", **form):
        try:
            response = urlopen(server.url + path, urlencode(form).encode() or None, PATIENCE)
        except HTTPError as refusal:
            response = refusal
        with response:
            self.status, self.url, self.headers = response.status, response.url, response.headers
            self.html = response.read().decode()
        self.hands = self.all(r'role="img" aria-label="(.*?)"')
        self.problem = "".join(self.all(r'role="alert">(.*?)<'))
        self.link = "".join(self.all(r'href="([^"]*)" rel="bookmark"'))

    def all(self, pattern):
        return [html.unescape(found) for found in re.findall(pattern, self.html, re.S)]


def test_a_sheets_link_brings_back_its_trick(server):
    sheet = Sheet(server, "/worksheet?trick=overshoot&deck=9")
    again = Sheet(server, sheet.link[sheet.link.index("/worksheet") :])
    assert "trick=overshoot" in sheet.link
    assert (again.link, again.hands) == (sheet.link, sheet.hands)


def test_no_options_give_twelve_hands_and_a_cookie(server):
    sheet = Sheet(server)
    assert (sheet.status, len(sheet.hands)) == (200, 12)
    assert sheet.headers["Set-Cookie"].startswith("twentyfour-")
    assert not re.search(r"<style|\sstyle=|<script(?![^>]* src=)", sheet.html)


def test_a_seed_gives_the_same_sheet_again(server):
    first, again, other = (Sheet(server, f"/worksheet?seed={seed}").hands for seed in (0, 0, 1))
    assert first == again != other


@pytest.mark.parametrize(
    "query", ["", "versions=40&n=15", "preset=add&layout=cards", "count=3&target=10", "levels=0"]
)
def test_a_sheets_own_link_gives_the_same_papers(server, query):
    sheet = Sheet(server, f"/worksheet?{query}")
    assert sheet.link.startswith("/worksheet?hands=")
    assert len(sheet.link) < 7000
    assert Sheet(server, sheet.link).all("<article.*</article>") == sheet.all("<article.*</article>")


@pytest.mark.parametrize(
    ("query", "rules"),
    [
        ("preset=whole", Rules(fractions=False, negatives=False)),
        ("preset=classic&operators=+-&target=10&level=auto", Rules(10, "+-")),
    ],
)
def test_every_answer_in_the_key_obeys_the_rules(server, query, rules):
    sheet = Sheet(server, f"/worksheet?{query}")
    for hand, ways in zip(sheet.hands, sheet.all("<ul .*?</ul>"), strict=True):
        cards = [int(card) for card in hand.split(",")]
        assert {check(cards, way, rules).ok for way in re.findall("<li>(.*?)</li>", ways)} == {True}


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("n=0", "1 to 200 hands, not “0”"),
        ("n=²", "not “²”"),
        ("versions=41", "1 to 40 versions, not “41”"),
        ("versions=40&n=16", "37 versions at most"),
        ("seed=-1", "“seed” is a whole number"),
        (f"seed={'9' * 5000}", "“seed” is a whole number"),
        ("preset=<b>", "not “<b>”"),
        ("pack=primes", "“pack” is one of make-10, to-20"),
        ("hands=2n,5,6", "Say what n is"),
        ("level=tricky", "“level” is one of"),
        ("layout=", "“layout” is one of"),
        ("target=1000", "from 1 to 999"),
        ("operators=^", "“operators”"),
        ("fractions=2", "“fractions”"),
        ("deck=11", "9, 10, 13"),
        ("count=6", "from 2 to 5"),
        ("preset=fractions&level=easy", "no hands at that level"),
        ("preset=fractions&n=17", "only 16"),
        ("preset=fractions&fractions=0", "only where ÷"),
        ("count=2&target=999", "No 2 cards"),
        ("hands=", "A hand has 2 to 5 cards"),
        ("hands=3,3,8,8_1,x", "Hand 2 in the link cannot be read. “x”"),
        ("hands=1,2~3,4&versions=3", "names 2 versions"),
        ("hands=" + "_".join(["1,2"] * 201), "200 hands at most"),
        ("hands=" + "~".join(["1,2"] * 41), "40 versions at most"),
        ("versions=3&hands=" + "_".join(["100,100,100,100"] * 200), "too many hands for one link"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_link_is_refused_with_its_cause(server, query, cause):
    sheet = Sheet(server, "/worksheet?" + query.replace("²", "%C2%B2"))
    assert (sheet.status, sheet.hands) == (400, [])
    assert cause in sheet.problem
    assert "<b>" not in sheet.html


def test_a_refusal_keeps_the_form(server):
    sheet = Sheet(server, rules="pack=classic", level="hard", versions="41", use="list", list="3 3 8 8")
    assert sheet.all(r'value="([^"]*)" selected') == ["pack=classic", "hard"]
    assert 'value="41"' in sheet.html
    assert sheet.all("<textarea.*?>\n(.*)</textarea>") == ["3 3 8 8"]


def test_dealing_from_the_form_leads_to_an_address_with_a_seed(server):
    sheet = Sheet(server, rules="target=36&deck=9", level="easy", n="5", use="deck", list="3 3 8 8")
    assert re.search(r"\?target=36&deck=9&level=easy&n=5&seed=\d+$", sheet.url)
    assert sheet.all(r'value="([^"]*)" selected') == ["target=36&deck=9", "easy"]


def test_a_pasted_list_keeps_its_good_lines_and_its_text_stays_text(server):
    sheet = Sheet(server, use="list", list="3 3 8 8\n</textarea><script>\n1 1 1 1", versions="2")
    assert sheet.hands[:2] == ["3, 3, 8, 8", "1, 1, 1, 1"]
    assert len(sheet.hands) == 4
    assert "<script>" not in sheet.html
    assert 'href="/projector?hands=3,3,8,8_1,1,1,1"' in sheet.html
    assert "Set-Cookie" not in sheet.headers


@pytest.mark.parametrize(
    ("text", "cause"), [("Week 3", "no hands"), ("3 3 8 8\n" * 21_000, "too long")], ids=["heading", "huge"]
)
def test_an_unusable_list_is_refused(server, text, cause):
    sheet = Sheet(server, use="list", list=text)
    assert sheet.status == 400
    assert cause in sheet.problem


def test_level_marks_do_not_give_away_a_hand_with_no_solution(server):
    (paper,) = Sheet(server, "/worksheet?hands=3,3,8,8_1,1,1,1").all(
        '<article class="paper sheet.*?</article>'
    )
    assert "Not every hand can be solved." in paper
    assert "Expert" not in paper


def test_the_answers_say_which_ways_come_first(server):
    assert "The easiest way comes first." in Sheet(server).html
    by_trick = Sheet(server, "/worksheet?trick=divide").html
    assert "Ways that use “Divide” come first." in by_trick
    assert "easiest way" not in by_trick


@pytest.mark.parametrize("pack", PACKS)
def test_a_packs_sheet_comes_back_from_its_link_and_from_its_list(server, pack):
    sheet = Sheet(server, f"/worksheet?pack={pack}&n=3&seed=1")
    again = Sheet(server, sheet.link)
    (lines,) = again.all("<textarea.*?>\n(.*)</textarea>")
    (read_as,) = again.all(r'name="read_as" value="(.*?)"')
    listed = Sheet(server, rules=f"pack={pack}", use="list", list=lines, read_as=read_as)
    (papers,) = sheet.all("<article.*</article>")
    assert again.all("<article.*</article>") == listed.all("<article.*</article>") == [papers]
    assert again.all(r'value="([^"]*)" selected') == [f"pack={pack}"]
    assert not re.search("No solution|[{@]", papers + lines)
    assert ("brackets" in papers) != PACKS[pack].is_for_infants
    assert ("Make the target" in papers) == PACKS[pack].changes_target


def test_each_hand_is_answered_for_its_own_target(server):
    sheet = Sheet(server, "/worksheet?pack=to-20&hands=3,4,5=12_2,7,4=9")
    assert sheet.all(r'class="ring">(\d+)') == ["12", "9"]
    first, second = (re.findall("<li>(.*?)</li>", ways)[0] for ways in sheet.all("<ul .*?</ul>"))
    assert check([3, 4, 5], first, Rules(12)).ok
    assert check([2, 7, 4], second, Rules(9)).ok
    assert sheet.all('href="(/projector.*?)"') == ["/projector?hands=3,4,5=12_2,7,4=9&pack=to-20"]
