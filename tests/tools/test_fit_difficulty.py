from itertools import combinations_with_replacement

import numpy as np
import pytest

from solver import effort_weights
from solver.effort import difficulty
from tools import fit_difficulty as fitting


def test_the_script_and_the_solver_compute_the_same_model():
    hands = list(combinations_with_replacement(range(1, 14), 4))[::7]
    sample = fitting.Sample({hand: seconds for hand in hands if (seconds := difficulty(hand))})
    shipped = np.array(
        [effort_weights.PATH_WEIGHTS[name] for name in sample.path_names]
        + [effort_weights.HAND_WEIGHTS[name] for name in sample.hand_names]
        + [effort_weights.SPEED_UP]
    )
    assert sample.predict_seconds(shipped) == pytest.approx(sample.seconds)
    refitted = fitting.fit(sample, np.full(len(sample.seconds), True))
    assert fitting.spearman(sample.predict_seconds(refitted), sample.seconds) > 0.98


@pytest.mark.parametrize(
    ("text", "complaint"),
    [("cards,time\n", "columns"), ("hand,seconds\n1 1 1 1,9\n", "solvable"), ("hand,seconds\n", "10 hands")],
)
def test_unusable_data_is_refused(tmp_path, text, complaint):
    (tmp_path / "times.csv").write_text(text)
    with pytest.raises(ValueError, match=complaint):
        fitting.read_times(tmp_path / "times.csv")
