"""Lists that could be read in another way, or not at all."""

from webapp.sheets.pasted_list import Choice, read_list


def test_lines_that_all_begin_like_decimals_can_be_read_so():
    text = "1.5 6 8 2\n2.5 4 4 2"
    (offered,) = read_list(text, Choice()).choices
    assert read_list(text, offered).hands == [("1.5", 6, 8, 2), ("2.5", 4, 4, 2)]
    assert not read_list("1.3 3 8 8\n2.5 5 5 1", Choice()).choices


def test_lines_of_nothing_but_signs_have_no_hand():
    assert read_list("+ - × ÷\n( )", Choice()).hands == []
