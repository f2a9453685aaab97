"""Time the solver beside the textbook search: python tests/bench/solver_speed.py [ROUNDS]

Each figure is from a new process, with the import of `solver` included, and is the best of the rounds.
"""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]

TIMED = """
from itertools import combinations_with_replacement
from time import perf_counter
hands = {hands}
start = perf_counter()
{work}
print(perf_counter() - start, answer)
"""
TEXTBOOK = """
def search(numbers):
    if len(numbers) == 1:
        return abs(numbers[0] - 24) < 1e-6
    for i in range(len(numbers)):
        for j in range(i + 1, len(numbers)):
            a, b = numbers[i], numbers[j]
            rest = [numbers[k] for k in range(len(numbers)) if k != i and k != j]
            results = [a + b, a - b, b - a, a * b]
            if b:
                results.append(a / b)
            if a:
                results.append(b / a)
            for result in results:
                if search(rest + [result]):
                    return True
    return False
answer = sum(search([float(card) for card in hand]) for hand in hands)
"""
SOLVABLE = """
from solver import Rules, solvable
rules = Rules({rules})
answer = sum(solvable(hand, rules) for hand in hands)
"""
SOLUTIONS = """
from solver import Rules, solutions
rules = Rules({rules})
answer = len([str(solution) for hand in hands for solution in solutions(hand, rules)])
"""
POOL_RULES = ["", "999", "fractions=False", "operators='+-'", "997, '-*/'"]
LARGE_HANDS = [
    ((2, 3, 5, 7, 11), ""),
    ((1, 2, 3, 4, 6), ""),
    ((0, 0, 1, 1, 24), ""),
    ((61, 73, 83, 97, 100), "999"),
    ((2, 3, 5, 7, 11, 13), ""),
    ((1, 2, 3, 4, 6, 12), ""),
    ((1, 2, 3, 4, 6, 12), "2, '-*/'"),
    ((1, 2, 3, 4, 5, 6), "1"),
    ((0, 0, 0, 1, 1, 24), ""),
    ((1, 1, 1, 1, 1, 1), "1"),
    ((3, 6, 25, 50, 75, 100), "999"),
    ((61, 67, 73, 83, 97, 100), "997, '-*/'"),
]


def every_hand(size: int) -> str:
    return f"list(combinations_with_replacement(range(1, 14), {size}))"


def run(hands: str, work: str) -> tuple[float, int]:
    code = TIMED.format(hands=hands, work=work)
    seconds, answer = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split()
    return float(seconds) * 1000, int(answer)


def best(rounds: int, hands: str, *works: str) -> list[tuple[float, int]]:
    """Milliseconds and answer for each work. They take turns, so that a busy spell slows all alike."""
    runs = [[run(hands, work) for work in works] for _ in range(rounds)]
    return [min(column) for column in zip(*runs, strict=True)]


def main(rounds: int) -> None:
    print("All 1,820 four-card hands")
    timings = best(rounds, every_hand(4), TEXTBOOK, SOLVABLE.format(rules=""), SOLUTIONS.format(rules=""))
    for name, (ms, answer) in zip(("textbook", "solvable", "solutions"), timings, strict=True):
        print(f"  {name:10}{ms:7.0f} ms {timings[0][0] / ms:5.1f}x  {answer} found")

    print("solvable on all 6,188 five-card hands")
    for rules in POOL_RULES:
        [(ms, answer)] = best(rounds, every_hand(5), SOLVABLE.format(rules=rules))
        print(f"  {f'Rules({rules})':24}{ms:7.0f} ms  {answer} found")

    print("One hand: solvable, solutions")
    for hand, rules in LARGE_HANDS:
        works = SOLVABLE.format(rules=rules), SOLUTIONS.format(rules=rules)
        (deciding, _), (listing, ways) = best(rounds, repr([hand]), *works)
        print(f"  {hand!s:28}{f'Rules({rules})':20}{deciding:5.0f} ms {listing:6.0f} ms  {ways} ways")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 5)
