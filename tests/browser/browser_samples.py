RIGHT = "DECLARE N : INTEGER\nINPUT N\nOUTPUT \"Twice is \", N * 2\n"
WRONG = RIGHT.replace("N * 2", "N + 2")
CRASHING = "DECLARE N : INTEGER\nINPUT N\nOUTPUT N DIV (N - N)\n"


def doubling(**changes):
    """WRONG passes only the case "two"."""
    return {"title": "Double it", "statement": "Output **twice** the number.", "solution": RIGHT,
            "cases": [{"name": "five", "stdin": "5\n"}, {"name": "two", "stdin": "2\n"},
                      {"name": "large", "stdin": "4321\n", "hidden": True}]} | changes
