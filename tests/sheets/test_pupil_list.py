import pytest

from webapp.sheets.pupil_list import read_pupils

BOTH = ["Ana Gómez", "Ben Li"]


@pytest.mark.parametrize(
    ("text", "names", "left_out"),
    [
        ("Ana Gómez\n\n  Ben   Li \n", BOTH, 0),
        ("\ufeffName\r\n1. Ana Gómez\r\n2) Ben Li\r\n", BOTH, 1),
        ("Class 5A\nPupils:\n1 Ana Gómez\n2 Ben Li\nTotal\t2", BOTH, 3),
        ("Gómez, Ana\nLi, Ben", BOTH, 0),
        ("Name\nGómez, Ana\nLi, Ben", BOTH, 1),
        ('No.,Name,Class\n1,"Gómez, Ana",5A\n2,"Li, Ben",5A\n,,', BOTH, 1),
        ("1\tGómez, Ana\tF\t03/04/2016\n2\tLi, Ben\tM\t12/11/2015", BOTH, 0),
        ("Ana\tGómez\nBen\tLi", BOTH, 0),
        ("Surname\tFirst name\tNotes\nGómez\tAna\tglasses\nLi\tBen\t", BOTH, 1),
        ("Apellidos;Nombre\nGómez;Ana\nLi;Ben", BOTH, 1),
        ("GÓMEZ Ana\nLi Ben", ["Ana GÓMEZ", "Li Ben"], 0),
        ("Ana Gómez\tBen Li", BOTH, 0),
        ("1\tAna\t3\tCy\n2\tBen\t4\tDi", ["Ana", "Cy", "Ben", "Di"], 0),
        ("Ana, Ben, Cy", ["Ana", "Ben", "Cy"], 0),
        ("序号\t姓名\n1\t李明\n2\t王小雨", ["李明", "王小雨"], 1),
        ("姓\t名\n李\t明\n王\t小雨", ["李明", "王小雨"], 1),
        ("1、李明\n2、王小雨", ["李明", "王小雨"], 0),
        ("مريم\nАня\nप्रिया", ["مريم", "Аня", "प्रिया"], 0),
        ("Sam\nsam\nSam 2", ["Sam", "sam 2", "Sam 2 2"], 0),
        ("=1+1\n<b>Ana</b>\n" + "x" * 90, [], 3),
    ],
)
def test_a_register_reads_like_a_clean_list(text, names, left_out):
    found = read_pupils(text)
    assert (found.names, len(found.left_out)) == (names, left_out)


def test_first_names_alone_are_told_apart_by_an_initial():
    text = "Gómez, Ana María\nAna Lund\nAna Lopez\nSMITH Ben\n李明"
    assert read_pupils("Ana Lund\nAna Lopez\nAna Rao\nSMITH Ben\n李明", first_names=True).names == [
        *("Ana L.", "Ana L. 2", "Ana R.", "Ben", "李明")
    ]
    assert read_pupils(text, first_names=True).names[0] == "Ana María"


def test_two_cells_say_how_they_were_read_and_can_be_read_otherwise():
    text = "Gómez\tAna\nLi\tBen"
    assert (read_pupils(text).order, read_pupils("Ana\nBen").order) == ("first_last", None)
    assert read_pupils(text, "last_first").names == BOTH
    assert read_pupils(text, "side_by_side").names == ["Gómez", "Ana", "Li", "Ben"]


@pytest.mark.parametrize("above", ["Autumn report", "sep=,", "```csv", "Values,,"])
def test_what_stands_above_a_tables_heading_is_left_out_and_named(above):
    read = read_pupils(f"{above}\nSurname,First name\nGarcía,Ana")
    assert (read.names, above in read.left_out) == (["Ana García"], True)
