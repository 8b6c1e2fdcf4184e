"""What a program is charged, which is the same at both tiers."""

import pytest


def additions(count):
    return "X ← X" + " + 1" * count + "\n"


@pytest.mark.parametrize("source, steps", [
    (additions(100), 0),
    (f"FOR I ← 1 TO 10\n{additions(31)}NEXT", 10),
    (f"FOR I ← 1 TO 10\n{additions(32)}NEXT", 20),
    (f"FOR I ← 1 TO 10\nFOR J ← 1 TO 2\n{additions(64)}NEXT\nNEXT", 10 + 20 * 3),
    (f"PROCEDURE P\n{additions(32)}ENDPROCEDURE\nCALL P\nCALL P", 4),
    ('S ← ""\nFOR I ← 1 TO 1000\nS ← S & "abc"\nT ← S\nNEXT', 1000),
    (f'S ← ""\nS ← S & "{"x" * 200}"', 3),
])
def test_steps(tiers, source, steps):
    assert tiers.run(f"DECLARE X : INTEGER\n{source}\n")["steps"] == steps


@pytest.mark.parametrize("steps, output, line", [
    (0, "", 3), (1, "", 4), (5, "", 4), (6, "6\n", 3), (11, "6\n", 4), (12, "6\n6\n", None),
])
def test_a_budget_ends_on_the_very_round_that_it_cannot_pay_for(tiers, steps, output, line):
    source = ("DECLARE A : ARRAY[1:5] OF INTEGER\nDECLARE I, J : INTEGER\nFOR I ← 1 TO 2\n"
              "FOR J ← 1 TO 5\nA[J] ← 0\nNEXT J\nOUTPUT J\nNEXT I\n")
    result = tiers.run(source, steps=steps)
    assert (result["stdout"], (result["fatal"] or {}).get("line")) == (output, line)


@pytest.mark.parametrize("body, limits, message", [
    ("S ← S", {"steps": 1000}, "Step limit exceeded"),
    ('S ← S & "abc"', {"memory": 1 << 20}, "Memory limit exceeded"),
    (f'OUTPUT "{"x" * 1000}"', {}, "Output limit exceeded"),
])
def test_a_limit_names_the_line_that_was_running(tiers, body, limits, message):
    fatal = tiers.run(f'S ← ""\nWHILE TRUE\n{body}\nENDWHILE\n', **limits)["fatal"]
    assert (fatal["message"], fatal["line"]) == (message, 2 if "steps" in limits else 3)


def test_copying_that_costs_no_steps_is_still_stopped_by_a_count(tiers):
    source = ('S ← "x"\nFOR I ← 1 TO 17\nS ← S & S\nNEXT\nFOR I ← 1 TO 1000000\nT ← S\n'
              'S ← S & "y"\nIF I MOD 10000 = 0 THEN OUTPUT I\nNEXT\n')
    result = tiers.run(source, steps=2 * 10**6)
    assert (result["fatal"]["message"], result["fatal"]["line"]) == ("Step limit exceeded", 7)
    # Twelve seconds at three bytes a nanosecond pay for 167,558 rounds.
    assert (result["stdout"].split()[-1], result["steps"]) == ("160000", 2 * 10**6)


def test_records_cost_the_same_steps_inside_their_array_and_less_memory(tiers):
    source = ("TYPE R\nDECLARE X, Y : INTEGER\nENDTYPE\nDECLARE A, B : ARRAY[1:800] OF R\n"
              "A ← B\nOUTPUT A = B\n")
    packed, apart = tiers.run(source), tiers.run(source + "P ← ^A[1]\n")
    assert packed["steps"] == apart["steps"] == 4 * 800 * 24 // 64
    assert packed["memory"] < apart["memory"] / 2
