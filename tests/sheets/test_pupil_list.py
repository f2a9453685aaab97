import pytest

from webapp.live.requests.register import ReadRegister, preview

BOTH = ["Ana Gómez", "Ben Li"]


def read(text, present=(), **more):
    return preview(ReadRegister(text, **more), present)


def first_names(text, present=(), **more):
    return read(text, present, first_names=True, **more).named("new")


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Ana Gómez\n\n  Ben   Li \n", BOTH),
        ("\ufeffName\r\n1. Ana Gómez\r\n2) Ben Li\r\n", BOTH),
        ("Class 5A\nPupils:\n1 Ana Gómez\n2 Ben Li\nTotal\t2", BOTH),
        ("Gómez, Ana\nLi, Ben, Jr.", BOTH),
        ("Name\nGómez, Ana\nBen Li, Jr.", BOTH),
        ('No.,Name,Class\n1,"Gómez, Ana",5A\n2,"Li, Ben",5A\n,,', BOTH),
        ("1\tGómez, Ana\tF\t03/04/2016\n2\tLi, Ben\tM\t12/11/2015", BOTH),
        ("Surname\tFirst name\tNotes\nGómez\tAna\tglasses\nLi\tBen\t", BOTH),
        ("Surname  First name  Gender\nGómez  Ana  F\nLi  Ben  M", BOTH),
        ("Surname, First name\nGómez, Ana\nLi, Ben", BOTH),
        ("Apellidos;Nombre\nGómez;Ana\nLi;Ben", BOTH),
        ("Surname Forename\nGómez Ana\nLi Ben", BOTH),
        ("Name,Surname\nAna Gómez,Gómez\nBen,Li", BOTH),
        ("Legal Forename,Preferred Forename,Surname\nAnastasia,Ana,Gómez\n Benjamin,Ben,Li", BOTH),
        ("role,givenName,familyName\nstudent,Ana,Gómez\nteacher,Jo,Reed\nstudent,Ben,Li", BOTH),
        ('Student,ID\n  Points Possible,\n"Gómez, Ana",1\n"Li, Ben",2\n"Student, Test",3', BOTH),
        ("Name\tAge\nAna Gómez\t9\nName\tAge\nBen Li\t9\nAverage\t9", BOTH),
        ("Preferred Forename,Forename,Surname\n,Ana,Gómez\n,Ben,Li", BOTH),
        ("Name,Preferred Name,Student Class Name\nAna Gómez,,Oak\nBen Li,,Oak", BOTH),
        ("Student Name,Caregiver First Name,Caregiver Last Name\nAna Gómez,Sue,Day\nBen Li,Al,Fox", BOTH),
        ("First Name,Last Name,Child's Name\nSue,Day,Ana Gómez\nAl,Fox,Ben Li", BOTH),
        ("Name,Language spoken first\nAna Gómez,Polish\nBen Li,Urdu\nPage 1 of 1\n2 students", BOTH),
        ("Last Name,First Name,Quiz\nDate,,1 Sep\nPoints,,100\nGómez,Ana,3\nLi,Ben,4", BOTH),
        ("Primer nombre,Segundo nombre,Primer apellido\nAna,Luz,Gómez\nBen,,Li", BOTH),
        ("STUDENTNAME,Roles\nAna Gómez,Pupil\nJo Reed,Teacher\nBen Li,Learner", BOTH),
        ("Oakfield\nMrs Patel\nAutumn\nName\n1001 Ana Gómez\n2 - Ben Li", BOTH),
        ("5A Maths\n1º Ana Gómez\n•Ben Li", BOTH),
        ("Gómez, Ana\nGómez, Ben", ["Ana Gómez", "Ben Gómez"]),
        ("1.班超 2.王小雨，张三", ["班超", "王小雨", "张三"]),
        ("Name\tName\nAna Gómez\tBen Li", BOTH),
        ("Ana Gómez\tBen Li", BOTH),
        ("GÓMEZ Ana\nLi Ben", ["Ana GÓMEZ", "Li Ben"]),
        ("Surname,First name,Gender,Notes", []),
        ("Ana, Ben, Cy", ["Ana", "Ben", "Cy"]),
        ("Pupil 1\nPupil S\nChild A\nPupil Y\nKid7", ["Pupil 1", "Pupil S", "Child A", "Pupil Y", "Kid7"]),
        ("序号\t家长姓名\t学生姓名\n1\t李大伟\t李明\n2\t王芳\t王小雨", ["李明", "王小雨"]),
        ("序号 姓名 性别\n1 李明 男\n2 王小雨 女", ["李明", "王小雨"]),
        ("姓\t名\n李\t明\n王\t小雨", ["李明", "王小雨"]),
        ("1、李明\n2、王小雨", ["李明", "王小雨"]),
        ("李明、王小雨、张三", ["李明", "王小雨", "张三"]),
        ("مريم\nАня\nप्रिया", ["مريم", "Аня", "प्रिया"]),
        ("Sam\nsam\nSam 2", ["Sam", "sam 2", "Sam 2 2"]),
        ("=1+1\n<b>Ana</b>\n" + "x" * 90, []),
    ],
)
def test_a_register_reads_like_a_clean_list(text, names):
    assert read(text).named("new") == names


@pytest.mark.parametrize("above", ["Autumn report", "sep=,", "```csv", "Values,,", "Student list"])
def test_what_stands_above_a_tables_heading_is_left_out(above):
    assert read(f"{above}\nSurname,First name\nGarcía,Ana").named("new") == ["Ana García"]


@pytest.mark.parametrize(
    "text",
    [
        "Gómez\tAna\nLi\tBen",
        "Gómez,Ana,White British\nLi,Ben,Chinese",
        "Ana,Silva,Student\nBen,Oak,Student",
        "Name,DOB,Name,Relationship\nAna,2016,Sue,Mother",
        "Ana Gómez, Ben Li",
        "Ref,Who,House\n1,Ana,Oak\n2,Ben,Ash",
        "Parent name,Teacher name,Child\xadren's house\nJo,Ms Reed,Oak",
        "Ana Gómez, Oak\nBen Li, Oak\nCy Rao, Ash\nDi Fox, Ash",
    ],
)
def test_of_several_columns_that_no_heading_explains_nothing_is_taken(text):
    assert (read(text).columns, read(text).children) == ([], [])


def test_the_teacher_chooses_the_columns_and_their_order():
    text = "Gómez\tAna\tOak\nLi\tBen\tAsh"
    assert read(text, columns=[1, 0], order="last_first").named("new") == BOTH
    assert read(text, columns=[1]).named("new") == ["Ana", "Ben"]
    assert read(text, columns=[0, 1], order="side_by_side").named("new") == ["Gómez", "Ana", "Li", "Ben"]


def test_she_strikes_out_brings_back_and_edits_any_row():
    text = "Ana Gómez\nBen Li\nAnna List\nMary Jane Evans"
    assert first_names(text) == ["Ana", "Ben", "Mary"]
    assert read(text, first_names=True).children[3].other_names[0] == "Mary Jane"
    assert first_names(text, kept={1: False, 2: True}, typed={3: "Mary Jane"}) == ["Ana", "Anna", "Mary Jane"]
    assert read(text, typed={0: "\u200b"}).children[0].status == "bad_name"


@pytest.mark.parametrize(
    ("text", "present", "names"),
    [
        (
            "Oliver Smith\nOliver Stevens\nOliver Jones\nIlse Ng",
            [],
            ["Oliver Sm.", "Oliver St.", "Oliver J.", "Ilse"],
        ),
        ("Ana Li\nAna Lind\nAna Lindt", [], ["Ana Li", "Ana Lind", "Ana Lindt"]),
        ("SMITH Ben\nSTONE Ben\nGómez, Ana María\n李明", [], ["Ben Sm.", "Ben St.", "Ana María", "李明"]),
        ("Sam Fox\nSam Fox", [], ["Sam F.", "Sam F. 2"]),
        ("Oliver Stevens", ["Oliver Sm."], ["Oliver St."]),
        ("Oliver Smith\nOliver Stevens", ["Oliver"], ["Oliver S."]),
    ],
)
def test_namesakes_get_as_much_of_the_surname_as_tells_them_apart(text, present, names):
    assert first_names(text, present) == names


@pytest.mark.parametrize("was_first_names", [True, False])
@pytest.mark.parametrize("is_first_names", [True, False])
def test_a_register_that_is_pasted_again_adds_only_its_newcomer(was_first_names, is_first_names):
    text = "Oliver Smith\nOliver Stevens\nBram Whitlock\nSam Fox\nSam Fox"
    present = read(text, first_names=was_first_names).named("new")
    again = read(f"Oliver Jones\n{text}", present, first_names=is_first_names)
    assert again.named("new") == ["Oliver J." if is_first_names else "Oliver Jones"]
    assert sorted(again.named("already_there")) == sorted(present)


def test_a_first_name_is_likelier_than_a_middle_one():
    assert first_names("Tom James Smith\nJames Day", ["James"]) == ["Tom"]


def test_where_two_children_fit_a_pupil_it_says_so_and_one_tap_settles_it():
    text = "Oliver Adams\nOliver Smith"
    assert read(text, ["Oliver"]).in_doubt == ["Oliver"]
    settled = read(text, ["Oliver"], first_names=True, kept={0: True})
    assert (settled.named("new"), settled.in_doubt) == (["Oliver A."], [])


def test_a_name_that_she_has_typed_is_new_unless_the_class_has_it():
    assert first_names("Ana Ruiz\nBenjamin Hart", ["Ana", "Ben"], typed={0: "Ana R.", 1: "ben"}) == ["Ana R."]


def test_a_column_of_first_names_is_not_split():
    assert first_names("Forename,Age\nMary Jane,9") == ["Mary Jane"]


def test_a_child_who_only_seems_to_be_there_can_be_brought_back():
    assert first_names("Oliver Smart", ["Oliver Sm."]) == []
    assert first_names("Oliver Smart", ["Oliver Sm."], kept={0: True}) == ["Oliver Sma."]
