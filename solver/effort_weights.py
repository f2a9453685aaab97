"""The weights of the difficulty model, written by tools/fit_difficulty.py."""

# Above zero: people see such a path sooner.
PATH_WEIGHTS = {
    "cancels": -0.285,
    "carries": -0.230,
    "changes_nothing": 0.231,
    "counts_by_one": 0.911,
    "difference_size": 0.343,
    "difference_smallest_part": -0.141,
    "difference_then_sum": -0.815,
    "doubles": 0.325,
    "ends_in_sum": 1.176,
    "keeps_larger_factor": 0.854,
    "keeps_lowest_card": 0.517,
    "multiplies_a_quotient": -0.394,
    "multiplies_a_sum": 0.748,
    "opening_distance_from_target": 0.390,
    "opens_with_difference": 0.264,
    "opens_with_factor_of_target": 0.671,
    "opens_with_one": 0.346,
    "opens_with_product": 0.360,
    "opens_with_two_highest": 0.323,
    "product_size": -0.009,
    "product_then_difference": -1.094,
    "quotient_size": -0.423,
    "quotient_then_difference": 0.749,
    "result_taken_from_card": -0.620,
    "step_is_fraction": -1.927,
    "step_is_odd": -0.137,
    "step_is_round_above_target": 0.431,
    "step_size": -0.528,
    "sum_size": 0.225,
    "sum_smallest_part": -0.387,
    "two_pairs_added": 0.187,
    "two_pairs_multiplied": 0.014,
    "ways_to_pick_opening": -0.482,
}

# Above zero: such a hand takes longer.
HAND_WEIGHTS = {
    "base": 1.294,
    "different_cards": 0.537,
    "large_primes": -0.064,
    "ones": -0.021,
    "pair_makes_target": 0.150,
}

# The search time falls as this power of the paths' summed appeal.
SPEED_UP = 0.613
