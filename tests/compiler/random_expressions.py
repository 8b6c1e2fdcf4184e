"""Makes well-typed expressions, rich in aliases and in calls that change their own operands."""

import datetime
import random

from model import ARRAYS, FIELDS, ORDERED, POINTERS, SCALARS, SEASONS, TYPES

EDGES = {"INTEGER": [2**63 - 1, -(2**63), 2**62, -1, 0], "REAL": [1.7e308, -9e307, 1e292, 1e160]}
LITERALS = {
    "INTEGER": range(-9, 41), "REAL": [0.5, 2.25, -3.0, 0.1, 1234.5], "BOOLEAN": [True, False],
    "CHAR": "azQ0é", "Season": SEASONS,
    "STRING": ["", "a", "é", "ab", "12", "Hello", "naïve 日本", "a rather longer piece of text " * 3],
    "DATE": [datetime.date(2024, 2, 29), datetime.date(1999, 12, 31), datetime.date(2027, 9, 5)],
}
COMPARISONS = ["=", "<>", "<", "<=", ">", ">="]
LOOSE_FORMS = ["INTEGER", "INTEGER", "REAL", "STRING"]


def parts_of(kind):
    """The types one step inside a type, each with the way in."""
    if kind in ARRAYS:
        return [(ARRAYS[kind][0], "index")]
    if kind in POINTERS:
        return [(POINTERS[kind], "target")]
    return [(inner, name) for name, inner in FIELDS.get(kind, {}).items()]


def paths(kind, wanted):
    found = [[]] if kind == wanted else []
    return found + [[(kind, step), *rest] for inner, step in parts_of(kind)
                    for rest in paths(inner, wanted)]


PATHS = {(kind, wanted): paths(kind, wanted) for kind in TYPES for wanted in TYPES}


def integer(value):
    return ("literal", value, "INTEGER")


class Expressions:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.types = SCALARS + self.random.sample(TYPES[len(SCALARS):], 4)
        self.edginess = self.pick([0.01, 0.01, 0.01, 0.2])  # How often a number is extreme.
        self.callable = []
        self.routine = None
        self.visible = {}
        self.counter = None  # That of the FOR loop around.
        self.scanned = None  # A string that it walks along.

    def chance(self, probability):
        return self.random.random() < probability

    def pick(self, items):
        return self.random.choice(items)

    def favourite(self):
        return self.pick(self.types + ["STRING", "STRING", "INTEGER"])

    def index(self, low, high, depth):
        if self.chance(0.5):
            return integer(self.random.randint(low, high))
        value = self.expression("INTEGER", depth - 1)
        if self.chance(0.02):
            return value
        return ("+", ("ABS", ("MOD", value, integer(high - low + 1))), integer(low))

    def place(self, wanted, depth, avoid=()):
        choices = [(name, path) for name, kind in self.visible.items() if name not in avoid
                   for path in PATHS[kind, wanted]]
        name, path = self.pick(choices)
        place = ("variable", name)
        for kind, step in path:
            if step == "index":
                place = ("index", place, [self.index(*pair, depth) for pair in ARRAYS[kind][1]])
            else:
                place = ("target", place) if step == "target" else ("field", place, step)
        return place

    def address(self, kind, depth):
        shared = [name for name, _, by_reference in self.routine.parameters if by_reference]
        return ("address", self.place(POINTERS[kind], depth, shared))

    def call(self, routine, depth):
        arguments = [self.place(kind, depth) if by_reference else self.given(kind, depth - 1)
                     for _, kind, by_reference in routine.parameters]
        owner = self.place("Base", depth) if routine.owner else None
        return ("call", routine.name, arguments, owner)

    def new(self, depth):
        return ("new", self.pick(["Base", "Derived"]), self.given("STRING", depth - 1))

    def literal(self, kind):
        is_edge = kind in EDGES and self.chance(self.edginess)
        return ("literal", self.pick(EDGES[kind] if is_edge else LITERALS[kind]), kind)

    def divisor(self, depth):
        risky = self.chance(0.15)
        return self.expression("INTEGER", depth) if risky else integer(self.pick([-3, -1, 2, 7]))

    def members(self, kind, count, depth):
        return [self.expression(kind, depth - 1) for _ in range(count)]

    def operation(self, kind, depth):
        def of(*kinds):
            return self.expression(self.pick(kinds), depth - 1)

        def compared(inner, operators):
            return (self.pick(operators), of(inner), of(inner))

        def padded():
            return ("&", of("STRING"), ("literal", "xyz", "STRING"))

        def within(low, high):
            return self.index(low, high, depth)

        ordered = [inner for inner in self.types if inner in ORDERED]
        ways = {
            "INTEGER": [lambda: (self.pick("++-*"), of(kind), of(kind)),
                        lambda: (self.pick(["DIV", "MOD"]), of(kind), self.divisor(depth - 1)),
                        lambda: ("LENGTH", of("STRING")), lambda: ("ASC", of("CHAR")),
                        lambda: ("INT", of("REAL")), lambda: ("negate", of(kind))],
            "REAL": [lambda: (self.pick("+-*"), of(kind), of(kind, "INTEGER")),
                     lambda: (self.pick("+-*"), of(kind), of(kind)),
                     lambda: ("/", of(kind, "INTEGER"), self.divisor(depth - 1))],
            "BOOLEAN": [lambda: compared(self.pick(ordered), COMPARISONS),
                        lambda: compared(self.favourite(), ["=", "<>"]),
                        lambda: (self.pick(["AND", "OR"]), of(kind), of(kind)),
                        lambda: ("NOT", of(kind))],
            "CHAR": [lambda: ("UCASE", of(kind)), lambda: ("CHR", within(65, 90)),
                     lambda: ("character", padded(), within(1, 3))],
            "STRING": [lambda: ("&", of(kind), *(of(*ordered, *[kind] * 5)
                                                 for _ in range(self.random.randint(1, 3)))),
                       lambda: ("MID", padded(), within(1, 2), within(1, 2)),
                       lambda: (self.pick(["LEFT", "RIGHT"]), padded(), within(0, 3)),
                       lambda: ("UCASE", of(kind))],
            "Season": [lambda: ("+", ("literal", "Summer", kind), within(-1, 2)),
                       lambda: (self.pick("+-"), of(kind), within(0, self.pick([0, 0, 1])))],
            "DATE": [lambda: ("SETDATE", within(1, 30), within(1, 12), within(1999, 2001))],
            "Digits": [lambda: (self.pick("++-*"), of(kind), of(kind)),
                       lambda: ("+", of(kind), ("set", self.members("INTEGER", 2, depth)))],
            "LOOSE": [lambda: (self.pick("++-*"), of(kind), of(kind, "INTEGER")),
                      lambda: ("loose MOD", of(kind), self.divisor(depth - 1))],
        }
        if "DATE" in self.types:
            ways["INTEGER"].append(
                lambda: (self.pick(["DAY", "MONTH", "YEAR", "DAYINDEX"]), of("DATE")))
        if "Digits" in self.types:
            ways["BOOLEAN"].append(lambda: ("IN", of("INTEGER"), of("Digits")))
        if "LOOSE" in self.types:
            ways["INTEGER"] += [lambda: ("DIV", of("LOOSE"), self.divisor(depth - 1)),
                                lambda: ("LENGTH", of("LOOSE"))]
            ways["REAL"].append(lambda: (self.pick("+*"), of(kind), of("LOOSE")))
            ways["BOOLEAN"].append(
                lambda: (self.pick(COMPARISONS), of("LOOSE"), of("INTEGER", "STRING")))
        return self.pick(ways[kind])()

    def expression(self, kind, depth):
        functions = [routine for routine in self.callable if routine.result == kind]
        if depth > 0 and functions and self.chance(0.4):
            return self.call(self.pick(functions), depth)
        if kind == "INTEGER" and self.counter and self.chance(0.2):
            return self.counter
        if kind == "CHAR" and self.scanned and self.chance(0.7):
            ahead = ("+", self.counter, integer(1))
            return ("character", self.scanned, ahead if self.chance(0.03) else self.counter)
        if depth > 0 and kind in ORDERED + ["Digits"] and self.chance(0.5):
            return self.operation(kind, depth)
        if depth <= 0 and kind in LITERALS and self.chance(0.3):
            return self.literal(kind)
        if kind in POINTERS and self.chance(0.5):
            return self.address(kind, depth)
        if kind == "Base" and self.chance(0.3):
            return self.new(depth)
        return self.place(kind, depth)

    def given(self, kind, depth):
        """A value for a place of this type, which may have to be converted."""
        if kind == "LOOSE" and self.chance(0.5):
            return ("as", kind, self.expression(self.pick(LOOSE_FORMS), depth))
        if kind in LOOSE_FORMS and "LOOSE" in self.types and self.chance(0.1):
            return ("as", kind, self.expression("LOOSE", depth))
        if kind == "REAL" and self.chance(0.1):
            return ("as", kind, self.expression("INTEGER", depth))
        if kind == "Digits" and self.chance(0.3):
            return ("set", self.members("INTEGER", self.random.randint(1, 4), depth))
        if kind == "Pairs" and self.chance(0.3):
            return ("list", self.members("Pair", 3, depth))
        return self.expression(kind, depth)
