"""Random loops that scan one string and build another, among statements that could see it half
built. The fast tier takes no shortcut, so it is the reference."""

import random

import pytest

from tiers import Tiers

ROUTINES = """
DECLARE Kept, Shared : STRING
DECLARE Slots : ARRAY[1:2] OF STRING
FUNCTION Long(W : STRING) RETURNS BOOLEAN
    RETURN LENGTH(W) > 2
ENDFUNCTION
FUNCTION Keeps(W : STRING) RETURNS BOOLEAN
    Kept ← W
    RETURN LENGTH(Shared) MOD 2 = 0
ENDFUNCTION
PROCEDURE Spoil(BYREF W : STRING)
    W ← W & "é"
ENDPROCEDURE
PROCEDURE Restart()
    Shared ← LEFT(Shared, LENGTH(Shared) DIV 2)
ENDPROCEDURE
"""
# @ stands for the string that is built.
APPENDS = ["@ ← @ & Letter", "@ ← @ & Text[I]", "@ ← @ & '-' & Letter", "@ ← @ & CHR(120 + 4 * I)"]
OTHERS = [
    '@ ← ""', "@ ← Kept", "Kept ← @", "Slots[1 + I MOD 2] ← @", "OUTPUT @", "OUTPUT Shared, Alias",
    '@ ← @ & "xy"', "@ ← Letter & @", "@ ← @ & CHR(48 + LENGTH(@) MOD 10)", "CALL Spoil(@)",
    "CALL Restart()", "Alias ← Alias & '!'", 'Letter ← "long"', "Letter ← Kept", "N ← LENGTH(@)",
    "N ← N + 1", "Flag ← Keeps(@) AND @ = Kept", "BREAK", "CONTINUE", "RETURN @", "INPUT @",
]
CONDITIONS = ['Letter = " "', "Text[I] > 'm'", "I MOD 5 = 0", "I = 17", "Long(@)", "Keeps(@)",
              "LENGTH(@) > 6", "@ = Kept", "I > 3 AND Long(Alias)", 'Letter = "o" OR Keeps(@)']


def statement(rng, depth):
    if depth and rng.random() < 0.7:
        return rng.choice(OTHERS + APPENDS)
    if rng.random() < 0.3:
        return rng.choice(APPENDS)
    arms = "\nELSE\n".join(block(rng, depth + 1) for _ in range(rng.randint(1, 2)))
    return f"IF {rng.choice(CONDITIONS)} THEN\n{arms}\nENDIF"


def block(rng, depth):
    count = rng.randint(1, 3) if depth < 2 else 1
    return "\n".join(statement(rng, depth) for _ in range(count))


def program(rng):
    body = [rng.choice(APPENDS), block(rng, 0)]
    rng.shuffle(body)
    lines = ["FUNCTION Scan(Text : STRING, BYREF Alias : STRING) RETURNS STRING",
             "DECLARE Own, Letter : STRING", "DECLARE I, N : INTEGER", "DECLARE Flag : BOOLEAN",
             "FOR I ← 1 TO LENGTH(Text)", "Letter ← MID(Text, I, 1)", *body, "NEXT I",
             "OUTPUT N, Flag", "RETURN @", "ENDFUNCTION",
             'OUTPUT Scan("the quick brown fox jumps over a dog", Shared)',
             'OUTPUT Scan("né à", Shared)', "OUTPUT Shared, Kept, Slots"]
    return ROUTINES + "\n".join(lines).replace("@", rng.choice(["Own", "Shared"]))


@pytest.mark.parametrize("seed", range(3))
def test_the_tiers_agree_and_nothing_leaks(seed):
    rng, built = random.Random(seed), 0
    with Tiers(audited=True) as tiers:
        for _ in range(50):
            source, steps = program(rng), rng.choice([10**6, rng.randint(30, 400)])
            result = tiers.run(source, "typed\n" * 300, steps=steps)
            assert "fault" not in result and "stdout" in result, source
            built += "build" in tiers.shortcuts_taken
    assert built >= 40
