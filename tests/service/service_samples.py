"""A small problem, with answers to it."""

from datetime import datetime, timedelta, timezone

READ = "DECLARE N : INTEGER\nINPUT N\n"
RIGHT = READ + "OUTPUT N * 2\n"
SQUARE = READ + "OUTPUT N * N\n"  # Passes "two" and "zero".
PLUS_TWO = READ + "OUTPUT N + 2\n"  # Passes "two".
WRONG = READ + "OUTPUT -1\n"
CRASH = READ + "OUTPUT 8 DIV (N - N)\n"
BROKEN = "IF THEN OUTPUT (\n"
# The optimiser cannot see that it never ends, so its steps take real time.
ENDLESS = "DECLARE N : INTEGER\nN <- 0\nWHILE N <> 2\n  N <- (N * 7 + 1) MOD 1000\nENDWHILE\n"


def doubling(five="10\n", **settings):
    """With five="25\\n" it has the mistake that only SQUARE agrees with."""
    return {
        "title": "Double it",
        "cases": [
            {"name": "two", "stdin": "2\n", "stdout": "4\n"},
            {"name": "zero", "stdin": "0\n", "stdout": "0\n"},
            {"name": "five", "stdin": "5\n", "stdout": five, "hidden": True, "weight": 2},
        ],
    } | settings


def distinct(source, number):
    """The same program, in text that no earlier result can be reused for."""
    return f"{source}// {number}\n"


def from_now(**span):
    return (datetime.now(timezone.utc) + timedelta(**span)).strftime("%Y-%m-%dT%H:%M:%SZ")


def refusal(reply, status, kind, *words):
    """Checks a problem+json reply."""
    body = reply.expect(status)
    assert reply.headers["Content-Type"] == "application/problem+json"
    assert (body["type"], body["status"]) == (f"urn:pseudograde:error:{kind}", status)
    assert all(word in body["detail"] for word in words), body
