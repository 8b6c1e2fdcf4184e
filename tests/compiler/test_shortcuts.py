"""The edges of each shortcut that the optimised tier takes. Each body runs in a routine."""

import re

import pytest

from command_line import pseudograde, write_files

HEADING = ("TYPE R\nDECLARE N : INTEGER\nDECLARE T : STRING\nENDTYPE\n"
           "DECLARE S, T : STRING\nDECLARE X, Y : REAL\nDECLARE N : INTEGER\n"
           "DECLARE A : ARRAY[1:2] OF REAL\nDECLARE Rs : ARRAY[1:2] OF R\n"
           "INPUT S\nINPUT X\nINPUT N\nCALL P(S)\nPROCEDURE P(BYREF Alias : STRING)\n")
TYPED = "abc\n1.7976931348623157e308\n9223372036854775806\n"

CASES = {
    "a-small-addend-cannot-overflow": ("OUTPUT X + 1000", "1.7976931348623157e+308", None),
    "a-large-addend-can": (f"OUTPUT X + {2**970}.0", "", "REAL overflow"),
    "a-factor-just-over-one-can": ("OUTPUT X * 1.0000001", "", "REAL overflow"),
    "an-overflow-is-not-lost-in-a-fraction": ("OUTPUT (X + X) * 0.5", "", "REAL overflow"),
    "nor-in-a-product-with-zero": ("OUTPUT (X * X) * Y + Y", "", "REAL overflow"),
    "nor-in-a-difference": ("OUTPUT X * X - X * X", "", "REAL overflow"),
    "it-comes-before-a-later-error": ("OUTPUT X * X + A[N]", "", "REAL overflow"),
    "and-after-an-earlier-one": ("OUTPUT A[N] + X * X", "", "Array index out of bounds"),
    "a-tally-that-is-not-taken-cannot-overflow": (
        "IF S = T THEN N ← N + 2\nOUTPUT N", "9223372036854775806", None),
    "one-that-is-can": ("IF S <> T THEN N ← N + 2", "", "INTEGER overflow"),
    "a-counter-may-end-on-the-largest-integer": (
        "FOR I ← N TO N\nNEXT\nOUTPUT I", "9223372036854775807", None),
    "but-not-pass-it": ("FOR I ← N TO N + 1\nNEXT", "", "INTEGER overflow"),
    "scanning-past-the-end": (
        "FOR I ← 1 TO 4\nT ← T & S[I]\nNEXT", "", "String position out of range"),
    "scanning-other-scripts": (
        'S ← S & "é日"\nFOR I ← 1 TO 5\nT ← T & S[6 - I]\nNEXT\nOUTPUT T', "日écba", None),
    "scanning-what-grows": ("FOR I ← 1 TO 5\nS ← S & S[I]\nNEXT\nOUTPUT S", "abcabcab", None),
    "scanning-what-an-alias-changes": (
        'FOR I ← 1 TO 3\nT ← T & S[I]\nAlias ← "xyz"\nNEXT\nOUTPUT T', "ayz", None),
    "building-what-is-emptied": (
        'FOR I ← 1 TO 9\nT ← T & "x"\nIF I = 5 THEN T ← S\nNEXT\nOUTPUT T, S', "abcxxxxabc", None),
    "building-what-an-alias-builds-too": (
        'FOR I ← 1 TO 3\nS ← S & "x"\nAlias ← Alias & "y"\nNEXT\nOUTPUT S', "abcxyxyxy", None),
    "building-what-is-kept-half-way": (
        'FOR I ← 1 TO 4\nS ← S & CHR(230 + I)\nS ← S & "x"\nIF I = 1 THEN T ← S\nNEXT\n'
        "OUTPUT T, LENGTH(S)", "abcçx11", None),
    "building-past-its-room": (
        'FOR I ← 1 TO 200\nT ← T & CHR(48 + I)\nNEXT\nOUTPUT LENGTH(T), T[17], T[185]', "200Aé",
        None),
    "building-what-another-shares": (
        'S ← S & "d"\nT ← S\nFOR I ← 1 TO 2\nT ← T & "x"\nNEXT\nOUTPUT S, T', "abcdabcdxx", None),
    "building-what-is-measured": (
        "FOR I ← 1 TO 3\nT ← T & CHR(48 + LENGTH(T))\nNEXT\nOUTPUT T", "012", None),
    "building-what-an-alias-measures": (
        "FOR I ← 1 TO 3\nS ← S & CHR(48 + LENGTH(Alias))\nNEXT\nOUTPUT S", "abc345", None),
    "building-until-it-leaves": (
        "CALL Q()\nOUTPUT T\nENDPROCEDURE\nPROCEDURE Q()\nFOR I ← 1 TO 3\nT ← T & S[I]\n"
        "IF I = 2 THEN RETURN\nNEXT", "ab", None),
    "splitting-into-words": (
        'DECLARE L : STRING\nS ← S & " de f "\nFOR I ← 1 TO LENGTH(S)\nL ← S[I]\n'
        'IF L = " " THEN\nOUTPUT UCASE(T)\nT ← ""\nELSE\nT ← T & L\nENDIF\nNEXT', "ABC\nDE\nF",
        None),
    "building-what-a-call-keeps": (
        "DECLARE Own : STRING\nOwn ← S\nFOR I ← 1 TO 3\nT ← T & Own[I]\nIF I = 2 THEN CALL Q()\n"
        "NEXT\nOUTPUT T, Rs[1].T\nENDPROCEDURE\nPROCEDURE Q()\nRs[1].T ← T", "abcab", None),
    "scanning-what-a-call-changes": (
        'FOR I ← 1 TO 3\nT ← T & S[I]\nCALL Q()\nNEXT\nOUTPUT T\nENDPROCEDURE\nPROCEDURE Q()\n'
        'S ← "xéz"', "aéz", None),
    "scanning-what-is-lent": (
        "DECLARE Own : STRING\nOwn ← S\nFOR I ← 1 TO 3\nT ← T & Own[I]\nCALL Q(Own)\nNEXT\n"
        'OUTPUT T\nENDPROCEDURE\nPROCEDURE Q(BYREF Z : STRING)\nZ ← "xéz"', "aéz", None),
    "scanning-with-a-counter-that-is-lent": (
        "DECLARE Own : STRING\nOwn ← S\nFOR I ← 1 TO 3\nT ← T & Own[I]\nCALL Q(I, N)\nNEXT\n"
        "ENDPROCEDURE\nPROCEDURE Q(BYREF Z : INTEGER, BYVAL K : INTEGER)\nZ ← K + 1", "",
        "INTEGER overflow"),
    "an-arm-on-a-character-still-fails": (
        "FOR I ← 1 TO 3\nIF S[I] = 'c' THEN N ← N * 2\nNEXT", "", "INTEGER overflow"),
    "a-letter-is-still-a-string": (
        'DECLARE L : STRING\nS ← S & "é "\nOUTPUT LENGTH(L)\nN ← 0\nWHILE N < 5\nN ← N + 1\n'
        'L ← S[N]\nIF L = "b" OR L = "é" THEN T ← T & "<" & L & ">" ELSE T ← T & L\n'
        'IF N = 3 THEN L ← S & "!"\nRs[1].T ← L\nT ← T & L\nENDWHILE\nOUTPUT T, L = " ", Rs[1]',
        "0\naa<b>bcabcé !<é>é  TRUE{N: 0, T:  }", None),
    "but-not-a-letter-that-is-appended-to": (
        'DECLARE L : STRING\nN ← 0\nWHILE N < 2\nN ← N + 1\nL ← S[N]\nL ← L & "x"\nENDWHILE\n'
        "OUTPUT L", "bx", None),
    "nor-one-that-is-lent": (
        "DECLARE L : STRING\nN ← 0\nWHILE N < 2\nN ← N + 1\nL ← S[N]\nCALL Q(L)\nENDWHILE\n"
        'OUTPUT L\nENDPROCEDURE\nPROCEDURE Q(BYREF Z : STRING)\nZ ← Z & "x"', "bx", None),
    "a-letter-that-a-call-changes-is-read-first": (
        "N ← 0\nWHILE N < 2\nN ← N + 1\nT ← S[N]\nRs[1].T ← Rs[1].T & T & Other()\nENDWHILE\n"
        "OUTPUT Rs[1].T, T\nENDPROCEDURE\nFUNCTION Other() RETURNS STRING\nT ← S[3]\n"
        'RETURN "-"\nENDFUNCTION\nPROCEDURE Unused()', "a-b-c", None),
    "emptying-spares-a-copy": (
        'S ← S & "é"\nT ← S\nS ← ""\nS ← S & "x"\nOUTPUT S, T', "xabcé", None),
    "what-is-emptied-forgets-its-last-position": (
        'T ← S & "é日"\nOUTPUT T[5]\nT ← ""\nOUTPUT LENGTH(T), T = ""\nT ← T & "日日日日本"\n'
        "OUTPUT T[5]", "日\n0TRUE\n本", None),
    "a-packed-record-is-copied-as-a-value": (
        'Rs[1].T ← S & "d"\nRs[2] ← Rs[1]\nRs[1] ← Rs[1]\nRs[1].T ← Rs[1].T & "e"\nOUTPUT Rs',
        "[{N: 0, T: abcde}, {N: 0, T: abcd}]", None),
    "recursion-keeps-each-calls-own-variables": (
        "OUTPUT Sum(10)\nENDPROCEDURE\nFUNCTION Sum(K : INTEGER) RETURNS INTEGER\n"
        "IF K = 0 THEN RETURN 0\nRETURN Sum(K - 1) + K\nENDFUNCTION\nPROCEDURE Unused()",
        "55", None),
}

# The shortcuts that each case takes. Any other must take none, since it lies past the edge.
TAKEN = {
    "a-small-addend-cannot-overflow": "real",
    "an-overflow-is-not-lost-in-a-fraction": "real",
    "nor-in-a-product-with-zero": "real",
    "nor-in-a-difference": "real",
    "and-after-an-earlier-one": "real",
    "a-tally-that-is-not-taken-cannot-overflow": "tally",
    "one-that-is-can": "tally",
    "a-counter-may-end-on-the-largest-integer": "loop",
    "but-not-pass-it": "loop",
    "scanning-past-the-end": "loop scan build",
    "scanning-other-scripts": "loop scan build",
    "building-what-is-emptied": "loop build",
    "building-what-an-alias-builds-too": "loop build",
    "building-what-is-kept-half-way": "loop build",
    "building-past-its-room": "loop build",
    "building-what-another-shares": "loop build",
    "building-what-is-measured": "loop",
    "building-what-an-alias-measures": "loop",
    "building-until-it-leaves": "loop scan build",
    "splitting-into-words": "loop scan build letter",
    "building-what-a-call-keeps": "loop scan build",
    "an-arm-on-a-character-still-fails": "loop scan",
    "a-letter-is-still-a-string": "letter",
    "a-letter-that-a-call-changes-is-read-first": "letter",
    "a-packed-record-is-copied-as-a-value": "fields",
    "recursion-keeps-each-calls-own-variables": "twin",
}


@pytest.mark.parametrize("name", CASES)
def test_shortcut(tiers, name):
    body, output, message = CASES[name]
    result = tiers.run(f"{HEADING}{body}\nENDPROCEDURE\n", TYPED)
    assert (result["stdout"].strip(), (result["fatal"] or {}).get("message")) == (output, message)
    assert tiers.shortcuts_taken == TAKEN.get(name, "").split()


def test_the_step_count_stays_out_of_memory_between_calls(tmp_path):
    source = ("DECLARE S : STRING\nINPUT S\nDECLARE N : INTEGER\nWHILE N < 99\n"
              "IF MID(S, 1, 1) = 'x' THEN OUTPUT N\nN ← N + 3\nENDWHILE\n")
    path = write_files(tmp_path, {"a.pseudo": source})
    ir = pseudograde("build", path / "a.pseudo", "--emit-llvm", "-o", "-").stdout
    counting = [block for block in ir.split("\n\n") if 'asm "sub' in block]
    assert counting and not any(re.search(r"(load|store) .*@rt\b", block) for block in counting)
