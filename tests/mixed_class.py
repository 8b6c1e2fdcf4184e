"""A ten-case problem, and any number of distinct answers to it with every kind of verdict."""

PROBLEM = {
    "title": "Sum to N",
    "limits": {"steps": 1500000, "memory_mib": 4, "output_kib": 16},
    "cases": [{"stdin": f"{n}\n", "stdout": f"{n * (n + 1) // 2}\n"} for n in range(10)],
}
# What each twenty-five answers get up to in case N = 3. The others are right.
MISCHIEF = {
    1: "Total <- Total + 1",
    2: "Total <- Total DIV (N - 3)",
    3: "WHILE Total > 0\nENDWHILE",
    4: 'Text <- "ab"\nWHILE Total > 0\nText <- Text & Text\nENDWHILE',
    5: "WHILE Total > 0\nOUTPUT Total\nENDWHILE",
    6: "OUTPUT (",
    7: "Total <- Total + INT(RAND(1000))",
    8: "FOR Index <- 1 TO 1499000\nNEXT Index",  # Just within the limit, on the second tier.
}


def answer(number, mischief=MISCHIEF):
    return (f"DECLARE N, Index, Total : INTEGER\nINPUT N\nTotal <- {number}\n"
            "FOR Index <- 1 TO N\nTotal <- Total + Index\nNEXT Index\n"
            f"Total <- Total - {number}\n"
            f"IF N = 3 THEN\n{mischief.get(number % 25, '')}\nENDIF\nOUTPUT Total\n")


def judgement(grading):
    """All of a grading that the grader decided."""
    return {name: grading[name] for name in ("verdict", "score", "diagnostics", "cases")}
