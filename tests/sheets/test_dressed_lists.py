"""Known hands and names, dressed at random as people and their programs write them."""

import csv
import io
from random import Random

import pytest

from webapp.live.requests.register import ReadRegister, preview
from webapp.sheets.pasted_list import Choice, read_list

LISTS = 1500
NUMBERINGS = [
    *(
        "",
        "",
        "{n}. ",
        "{n}) ",
        "({n}) ",
        "{n} - ",
        "{n}: ",
        "#{n} ",
        "{n}\t",
        "{n} ",
        "{n}.",
        "Q{n} ",
        "• ",
        "- ",
    ),
    *(
        "Day {n} - ",
        "Day {n}: ",
        "Week {n} ",
        "Hand {n}, ",
        "Puzzle #{n} – ",
        "Día {n}: ",
        "第{n}题：",
        "{n}．",
    ),
    *(
        "Monday – ",
        "{n}. Numbers: ",
        "{n}. Use ",
        "{n}/3/2026 ",
        "Station {n}: ",
        "Level 2 – {n}. ",
        "{n}. Make 24: ",
    ),
]
ENDINGS = [
    *("", "", "", ".", " = 24", " to make 24", " → {sum}", ": {sum}", " - {sum}", "\t{sum} = 24", " (hard)"),
    *(" ({k} ways)", " - {k} points", "\t{k}", "\t24", "\teasy\t{k}", " [{k} marks]", " {sum}"),
]
JOINTS = [" ", " ", ", ", ",", "\t", ";", "-", " - ", "、", "，"]
TITLES = [
    "",
    "",
    "Week 3",
    "Room 1214",
    "Year 7, set 2",
    "24 Game hands",
    "12/9/2026",
    "Make 24!",
    "第3周练习",
]


def dressed_hands(random):
    numbering, ending, joint = map(random.choice, (NUMBERINGS, ENDINGS, JOINTS))
    hands = [tuple(random.choices(range(1, 14), k=4)) for _ in range(random.randint(3, 9))]
    short = random.randrange(3 * len(hands))  # in one list of three, a card is missing
    lines = []
    for at, hand in enumerate(hands):
        cards = joint.join(map(str, hand[: 3 if at == short else 4]))
        answer = random.choice(["({}+{})*{}-{}", "{} x ({} - {}) + {}", "{}×{}÷({}−{})"]).format(*hand)
        lines.append(numbering.format(n=at + 1) + cards + ending.format(sum=answer, k=random.randint(1, 5)))
    return "\n".join([random.choice(TITLES), *lines]), hands, short < len(hands)


def test_no_dress_gives_a_wrong_hand_or_loses_one_in_silence():
    faults, whole, sound = [], 0, 0
    for seed in range(LISTS):
        text, hands, has_slip = dressed_hands(Random(seed))
        reading = read_list(text, Choice())
        unread = [line for line in reading.lines if line.problem not in (None, "heading")]
        if not set(reading.hands) <= set(hands) or len(reading.hands) + len(unread) < len(hands):
            faults.append((text, [line.cards or line.problem for line in reading.lines]))
        whole, sound = whole + (reading.hands == hands), sound + (not has_slip)
    assert faults[:1] == []
    assert whole > 0.85 * sound  # or asking about everything would pass


FIRSTS = ["Tamsin", "Bram", "Ilse", "Siân", "José", "Mei", "Kofi", "Zoë", "Anne-Marie", "Yusuf", "May", "Guy"]
LASTS = ["Okoro", "Whitlock", "Navarro", "O'Brien", "Núñez", "van der Berg", "Li", "Smith-Jones", "King"]
NAME_HEADINGS = [
    *(("First name", "Surname"), ("givenName", "familyName"), ("Legal Forename", "Legal Surname")),
    *(("CHILD_FIRST_NAME", "CHILD_LAST_NAME"), ("Student first", "Student last"), ("Nombre", "Apellidos")),
    *(("First Name *", "Last Name *"), ("Nombre del alumno", "Primer apellido"), ("Field 7", "Field 8")),
    *(("Pupil name", "{f} {l}"), ("Student", "{l}, {f}"), ("Name (Last, First)", "{l}, {f}")),
    *(("Apellidos y nombre", "{l}, {f}"), ("Full Name", "{f} {l}"), ("Who", "{f} {l}")),
]
OTHERS = {
    "Parent First Name": ["Margaret", "Derek"],
    "Guardian Surname": ["Pike", "Ashby"],
    "Teacher name": ["Ms Reed"],
    "Nombre del padre": ["Alonso", "Ramón"],
    "Ethnicity": ["White British", "Black African", "Indian"],
    "First language": ["Polish", "Urdu"],
    "Last login": ["Never", "2026-09-01"],
    "username": ["tiger", "otter"],
    "password": ["sunflower", "marbles"],
    "Address": ["Rose Cottage, Mill Lane", "Flat 2\nHigh Street"],
    "School name": ["Oakfield"],
    "Class name": ["Badgers"],
    "Middle name": ["Rose", "James", ""],
    "Student ID": ["4401", "S902"],
    "Notes": ["", "left\thanded", 'says "hi"'],
}


def dressed_names(random):
    firsts, headings = random.sample(FIRSTS, random.randint(2, 8)), random.choice(NAME_HEADINGS)
    pairs = [(first, random.choice(LASTS)) for first in firsts]
    if "{" in headings[1]:
        columns = [(headings[0], [headings[1].format(f=first, l=last) for first, last in pairs])]
    else:
        columns = list(zip(headings, zip(*pairs, strict=True), strict=True))
    for heading in random.sample(sorted(OTHERS), random.randint(1, 6)):
        columns.append((heading, random.choices(OTHERS[heading], k=len(pairs))))
    random.shuffle(columns)
    rows = [[heading for heading, _ in columns], *zip(*(cells for _, cells in columns), strict=True)]
    above = random.choice([[], [], [["Autumn term"]], [["Class list"], [], ["Teacher:", "Ms Reed"]]])
    below = random.choice([[], [], [["Total", len(pairs)]], [["Points Possible"] * len(columns)]])
    text = io.StringIO()
    csv.writer(text, delimiter=random.choice(",;\t")).writerows([*above, *rows, *below])
    return text.getvalue(), firsts, headings[0] not in ("Field 7", "Who")


@pytest.mark.parametrize("first_seed", range(0, LISTS, 500))
def test_a_register_gives_its_children_or_with_unknown_headings_nobody(first_seed):
    for seed in range(first_seed, first_seed + 500):
        text, firsts, is_known = dressed_names(Random(seed))
        assert preview(ReadRegister(text, first_names=True), []).named("new") == firsts * is_known, text
