"""Fit the difficulty model to people's solve times, and cross-validate it.

DATA_FILE is a CSV file with the columns `hand` (like `3 3 8 8`) and `seconds`.
"""

import argparse
import csv
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import chain
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from solver import effort_weights
from solver.effort import MOST_CARDS_WITH_LEVELS, SECONDS_PER_CARD, total_seconds
from solver.effort_features import Features, of_hand, of_move, of_path
from solver.hands import read_hand
from solver.paths import Path as MovePath
from solver.paths import paths
from solver.rules import STANDARD, Hand, as_hand
from solver.search import values_of

Array = NDArray[np.float64]
Mask = NDArray[np.bool_]

FOLDS = 10
RIDGE = 0.2
OUTLIER = 0.4  # an error in log seconds beyond which a hand's pull on the weights stops growing
MOST_ROUNDS = 200


class Sample:
    """Hands as matrices. A weight vector is the path weights, the hand weights, then the speed-up."""

    def __init__(self, times: dict[Hand, float]) -> None:
        found = [(row, hand, path) for row, hand in enumerate(times) for path in paths(hand, STANDARD)]
        self.path_names, self._paths = _matrix(_all_features(path, hand) for _, hand, path in found)
        self.hand_names, self._hands = _matrix(
            of_hand(values_of(as_hand(hand)), STANDARD.target) for hand in times
        )
        self._owners = np.array([row for row, _, _ in found])
        self._starts = np.searchsorted(self._owners, np.arange(len(times)))
        self.cards = np.array([len(hand) for hand in times])
        self.seconds = np.array(list(times.values()))
        self.log_search = np.log(self.seconds - SECONDS_PER_CARD * self.cards)

    def predict(self, weights: Array) -> tuple[Array, Array]:
        """Each hand's log search time, and its slope along each weight."""
        path_weights, hand_weights, (speed_up,) = np.split(weights, [len(self.path_names), -1])
        appeal = np.exp(self._paths @ path_weights)
        ease = np.add.reduceat(appeal, self._starts)
        typical_path = np.add.reduceat(self._paths * appeal[:, None], self._starts) / ease[:, None]
        slopes = np.column_stack([-speed_up * typical_path, self._hands, -np.log(ease)])
        return self._hands @ hand_weights - speed_up * np.log(ease), slopes

    def predict_seconds(self, weights: Array) -> Array:
        searches = np.exp(self.predict(weights)[0])
        return np.array([total_seconds(*pair) for pair in zip(self.cards, searches, strict=True)])


def _all_features(path: MovePath, hand: Hand) -> Features:
    moves = (
        of_move(move, turn == 1, turn == len(path), STANDARD.target) for turn, move in enumerate(path, 1)
    )
    return chain(of_path(path, values_of(as_hand(hand))), *moves)


def _matrix(rows: Iterable[Features]) -> tuple[list[str], Array]:
    totals: list[dict[str, float]] = []
    for features in rows:
        totals.append(defaultdict(float))
        for name, amount in features:
            totals[-1][name] += amount
    names = sorted({name for total in totals for name in total})
    return names, np.array([[total[name] for name in names] for total in totals])


def fit(sample: Sample, used: Mask) -> Array:
    """Damped Gauss-Newton on a pseudo-Huber loss with a ridge penalty."""
    ridge = np.array([RIDGE * (name != "base") for name in sample.path_names + sample.hand_names] + [RIDGE])
    weights = np.zeros(len(ridge))
    weights[-1] = 0.5
    for _ in range(MOST_ROUNDS):
        predicted, slopes = sample.predict(weights)
        errors = predicted - sample.log_search
        trusted_slopes = slopes.T * (used / np.hypot(1, errors / OUTLIER))
        step = np.linalg.solve(
            trusted_slopes @ slopes + np.diag(ridge), trusted_slopes @ errors + ridge * weights
        )
        weights -= step / max(1.5, 2 * np.abs(step).max())
        if np.abs(step).max() < 1e-3:
            break
    return weights


def held_out_seconds(sample: Sample, seed: int) -> Array:
    """Each hand as predicted by weights that were fitted without it."""
    folds = np.random.default_rng(seed).permutation(len(sample.seconds)) % FOLDS
    predicted = np.zeros(len(folds))
    for fold in range(FOLDS):
        predicted[folds == fold] = sample.predict_seconds(fit(sample, folds != fold))[folds == fold]
    return predicted


def spearman(first: Array, second: Array) -> float:
    def ranks(values: Array) -> Array:
        ordered = np.sort(values)
        return (np.searchsorted(ordered, values, "left") + np.searchsorted(ordered, values, "right")) / 2.0

    return float(np.corrcoef(ranks(first), ranks(second))[0, 1])


def read_times(data_file: Path) -> dict[Hand, float]:
    with data_file.open(encoding="utf-8-sig", newline="") as file:
        rows = csv.DictReader(file, restval="")
        if not {"hand", "seconds"} <= set(rows.fieldnames or ()):
            raise ValueError("the first line must name the columns hand and seconds")
        times = {as_hand(read_hand(row["hand"])): float(row["seconds"]) for row in rows}
    for hand, seconds in times.items():
        if len(hand) > MOST_CARDS_WITH_LEVELS or not paths(hand, STANDARD):
            raise ValueError(f"{hand} is not a solvable hand of up to {MOST_CARDS_WITH_LEVELS} cards")
        if not seconds > SECONDS_PER_CARD * len(hand):
            raise ValueError(f"{hand}: the model allows no time as short as {seconds} s")
    if len(times) < FOLDS:
        raise ValueError(f"it takes {FOLDS} hands or more")
    return times


def weights_module(sample: Sample, weights: Array) -> str:
    def table(names: Sequence[str], values: Array) -> str:
        lines = (f'    "{name}": {value:.3f},\n' for name, value in zip(names, values, strict=True))
        return "{\n" + "".join(lines) + "}"

    path_weights, hand_weights, (speed_up,) = np.split(weights, [len(sample.path_names), -1])
    return (
        '"""The weights of the difficulty model, written by tools/fit_difficulty.py."""\n\n'
        "# Above zero: people see such a path sooner.\n"
        f"PATH_WEIGHTS = {table(sample.path_names, path_weights)}\n\n"
        "# Above zero: such a hand takes longer.\n"
        f"HAND_WEIGHTS = {table(sample.hand_names, hand_weights)}\n\n"
        "# The search time falls as this power of the paths' summed appeal.\n"
        f"SPEED_UP = {speed_up:.3f}\n"
    )


def report(sample: Sample, weights: Array, repeats: int) -> None:
    print(f"{len(sample.seconds)} hands, {len(weights)} weights")
    print(f"fitted hands: Spearman {spearman(sample.predict_seconds(weights), sample.seconds):.3f}")
    if repeats < 1:
        return
    runs = [held_out_seconds(sample, seed) for seed in range(repeats)]
    scores = [spearman(run, sample.seconds) for run in runs]
    median, high = np.percentile(np.abs(np.array(runs) / sample.seconds - 1), [50, 90])
    print(f"held out, {repeats} x {FOLDS} folds: Spearman {np.mean(scores):.3f}", end=" ")
    print(f"({min(scores):.3f} to {max(scores):.3f})")
    print(f"held out, error in seconds: median {median:.0%}, 90th percentile {high:.0%}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data_file", metavar="DATA_FILE", type=Path)
    parser.add_argument("--repeats", type=int, default=5, help="rounds of cross-validation (default: 5)")
    parser.add_argument("--write", action="store_true", help="replace solver/effort_weights.py")
    arguments = parser.parse_args()
    try:
        sample = Sample(read_times(arguments.data_file))
    except (OSError, ValueError) as fault:
        parser.error(f"{arguments.data_file}: {fault}")
    weights = fit(sample, np.full(len(sample.seconds), True))
    report(sample, weights, arguments.repeats)
    if arguments.write:
        Path(effort_weights.__file__).write_text(weights_module(sample, weights), "utf-8", newline="\n")


if __name__ == "__main__":
    main()
