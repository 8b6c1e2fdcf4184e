"""Each part of the benchmark still runs, at a small size. Its own assertions check the answers."""

from pathlib import Path

import pytest

import measuring

HERE = Path(__file__).resolve().parent


@pytest.mark.parametrize("part", measuring.parts_in(HERE))
def test_part_gives_figures(part):
    assert measuring.run_part(HERE, part, quick=True)
