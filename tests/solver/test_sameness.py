import pytest

from solver.reading import read
from solver.sameness import way_of


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("(3-7)*(2-8)", "(7-3)*(8-2)"),
        ("6-(2-5)*6", "6+(5-2)*6"),
        ("13-(2-(6+7))", "7+6+13-2"),
        ("8/(2/6)", "6*8/2"),
        ("4*6+1-1", "4/1*6*1"),
        ("3*8*5/5", "(3+5-5)*8"),
        ("(1+10)*1+13", "1+10+13"),
        ("(2*3+0)*4", "2*(3*4)"),
        ("4*6+0*(7-9)", "4*6*(9-8)"),
        ("23+5/5", "23+(3-2)*1"),
        ("2*3*4/6*6", "6/6*4*3*2"),
        ("(2*3+6-6)*4", "(6-6+2*3)*4"),
    ],
)
def test_the_same_way(one, other):
    assert way_of(read(one)) == way_of(read(other))


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("(2+2)*6", "2*2*6"),
        ("(4+8)*2", "4*2+8*2"),
        ("(13-1)*2", "13*2-1*2"),
        ("4-2+10+12", "4/2+10+12"),
        ("12/(1-1/2)", "12/(2-1)*2"),
    ],
)
def test_different_ways(one, other):
    assert way_of(read(one)) != way_of(read(other))
