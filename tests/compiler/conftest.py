import pytest

from tiers import Tiers


@pytest.fixture(scope="module")
def tiers():
    with Tiers(audited=False) as both:
        yield both
