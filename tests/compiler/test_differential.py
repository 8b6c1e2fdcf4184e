"""A quick batch of what tests/long runs at length."""

import pytest

from differential import compare_many

BATCH = 75


@pytest.mark.parametrize("first_seed", [0, 1000, 2000, 3000])
def test_both_tiers_agree_with_the_evaluator(first_seed):
    endings = compare_many(first_seed, BATCH)
    assert BATCH / 2 < endings["finished"] < BATCH, "the batch must hold both kinds of ending"
