"""The runtime's numbers and dates, held to Python's own over many values."""

import datetime
import math
import random
import struct
from decimal import ROUND_HALF_UP, Decimal

from tiers import Tiers


def answers(declarations, statements, lines):
    source = (f"{declarations}\nDECLARE Count, I : INTEGER\nINPUT Count\n"
              f"FOR I ← 1 TO Count\n{statements}\nNEXT I\n")
    with Tiers(audited=True) as tiers:
        return tiers.run(source, "\n".join([str(len(lines)), *lines]))["stdout"].splitlines()


def test_a_real_prints_as_repr_does():
    chance = random.Random(1)
    values = [struct.unpack("d", chance.randbytes(8))[0] for _ in range(5000)]
    values += [round(chance.uniform(-1000, 1000), chance.randint(0, 6)) for _ in range(5000)]
    values += [chance.randint(1, 999) / chance.randint(1, 999) for _ in range(5000)]
    values += [chance.random() * 10.0**chance.randint(-9, 17) for _ in range(20000)]
    values += [chance.randrange(2**53) / 2**chance.randint(1, 4) for _ in range(2000)]
    values += [2.0**power for power in range(-1074, 1024)] + [10.0**p for p in range(-30, 30)]
    texts = [repr(value) for value in values if math.isfinite(value)]
    assert answers("DECLARE X : REAL", "INPUT X\nOUTPUT X", texts) == texts


def test_round_takes_halves_of_the_printed_value_away_from_zero():
    chance = random.Random(2)
    pairs = [(f"{chance.randint(-99999, 99999) / 1000!r}", chance.randint(1, 4))
             for _ in range(10000)]
    pairs += [(repr(chance.uniform(-1, 1) * 10**chance.randint(-3, 13)), chance.randint(1, 9))
              for _ in range(10000)]
    expected = [repr(float(Decimal(text).quantize(Decimal(10) ** -places, ROUND_HALF_UP)) + 0.0)
                for text, places in pairs]
    assert answers("DECLARE X : REAL\nDECLARE P : INTEGER", "INPUT X\nINPUT P\nOUTPUT ROUND(X, P)",
                   [f"{text} {places}" for text, places in pairs]) == expected


def test_dates_follow_the_calendar():
    last = datetime.date.max.toordinal()
    dates = [datetime.date.fromordinal(day) for day in [*range(1, last, 367), last]]
    expected = [f"{d.day:02}/{d.month:02}/{d.year:04} {d.day} {d.month} {d.year} "
                f"{d.isoweekday() % 7 + 1}" for d in dates]
    statements = 'INPUT D\nOUTPUT D, " ", DAY(D), " ", MONTH(D), " ", YEAR(D), " ", DAYINDEX(D)'
    assert answers("DECLARE D : DATE", statements, [d.isoformat() for d in dates]) == expected
