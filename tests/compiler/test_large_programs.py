"""Programs at the edge of the source limits compile, and mean the same at both tiers."""

import pytest

from tiers import Tiers

PROGRAMS = {
    "long-sum": ("INPUT X\nOUTPUT X" + " + X" * 20000, "20001"),
    "long-join": ("INPUT X\nOUTPUT LENGTH(X" + " & X" * 20000 + ")", "20001"),
    "long-and": ("INPUT X\nOUTPUT X = 1" + " AND X = 1" * 10000, "TRUE"),
    "deep-sums": ("INPUT X\nOUTPUT " + "ABS(" * 90 + "X" + (" + X" * 100 + ")") * 90, "9001"),
    "many-statements": ("INPUT X\nFOR I ← 1 TO 2\n" + "X ← X + I\n" * 15000 + "NEXT\nOUTPUT X",
                        "45001"),
    "long-routine": ("INPUT X\nFOR I ← 1 TO 2\n" + "X ← X + I\n" * 2000 + "NEXT\nOUTPUT X", "6001"),
    "long-routine-between-short-ones": (
        "FUNCTION Inner(N : INTEGER) RETURNS INTEGER\nFOR I ← 1 TO 3\nN ← N + 1\nNEXT\nRETURN N\n"
        "ENDFUNCTION\nFUNCTION Long(N : INTEGER) RETURNS INTEGER\n" + "N ← N + 1\n" * 2000
        + "RETURN Inner(N)\nENDFUNCTION\nINPUT X\nFOR J ← 1 TO 2\nX ← Long(X)\nNEXT\nOUTPUT X",
        "4007"),
    "many-branches": ("INPUT X\nCASE OF X + 2998\n"
                      + "".join(f"{i} : OUTPUT {i}\n" for i in range(3000)) + "ENDCASE", "2999"),
    "call-chain": ("".join(f"PROCEDURE P{i}\nCALL P{i + 1}\nENDPROCEDURE\n" for i in range(700))
                   + "PROCEDURE P700\nOUTPUT 7\nENDPROCEDURE\nCALL P0", "7"),
    "types-against-the-text": ("FOR I ← 1 TO 100\n"
                               + "".join(f"V{i} ← V{i + 1}\n" for i in range(50))
                               + "V50 ← 2.5\nNEXT\nOUTPUT V0", "2.5"),
    "doubling-constants": ('CONSTANT C0 = "ab"\n'
                           + "".join(f"CONSTANT C{i + 1} = C{i} & C{i}\n" for i in range(15))
                           + "OUTPUT LENGTH(C15)", "65536"),
}


@pytest.mark.parametrize("name", PROGRAMS)
def test_large_program(name):
    source, output = PROGRAMS[name]
    with Tiers(audited=True) as tiers:
        assert tiers.run(source, "1\n").get("stdout") == output + "\n"
