"""Makes well-typed random programs, rich in aliases and in calls that change their own operands."""

import random

from model import (ARRAYS, FIELDS, POINTERS, PRINTABLE, SCALARS, TYPES, Program, Routine,
                   Statement)

EDGES = [2**63 - 1, -(2**63), 2**62, -1, 0]
TEXTS = ["", "a", "é", "ab", "Hello", "naïve 日本", "a rather longer piece of text " * 3]
COMPARISONS = ["=", "<>", "<", "<=", ">", ">="]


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
    return ("literal", value)


class Generator:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.types = SCALARS + self.random.sample(TYPES[len(SCALARS):], 3)
        self.globals = {f"G{kind}": kind for kind in self.types}
        self.callable = []
        self.routine = None
        self.visible = {}
        self.loops = 0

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
        arguments = [self.place(kind, depth) if by_reference else self.expression(kind, depth - 1)
                     for _, kind, by_reference in routine.parameters]
        owner = self.place("Base", depth) if routine.owner else None
        return ("call", routine.name, arguments, owner)

    def literal(self, kind):
        if kind == "INTEGER":
            return integer(self.pick(EDGES) if self.chance(0.02) else self.random.randint(-9, 40))
        return ("literal", self.pick({"REAL": [0.5, 2.25, -3.0, 0.1, 1234.5], "CHAR": "azQ0é",
                                      "BOOLEAN": [True, False], "STRING": TEXTS}[kind]), kind)

    def divisor(self, depth):
        risky = self.chance(0.15)
        return self.expression("INTEGER", depth) if risky else integer(self.pick([-3, -1, 2, 7]))

    def operation(self, kind, depth):
        def of(inner):
            return self.expression(inner, depth - 1)

        def compared(inner, operators):
            return (self.pick(operators), of(inner), of(inner))

        def padded():
            return ("&", of("STRING"), ("literal", "xyz", "STRING"))

        ways = {
            "INTEGER": [lambda: (self.pick("++-*"), of(kind), of(kind)),
                        lambda: (self.pick(["DIV", "MOD"]), of(kind), self.divisor(depth - 1)),
                        lambda: ("LENGTH", of("STRING")), lambda: ("ASC", of("CHAR")),
                        lambda: ("INT", of("REAL")), lambda: ("negate", of(kind))],
            "REAL": [lambda: (self.pick("+-*"), of(kind), of(self.pick([kind, "INTEGER"]))),
                     lambda: ("/", of(self.pick([kind, "INTEGER"])), self.divisor(depth - 1))],
            "BOOLEAN": [lambda: compared(self.pick(SCALARS), COMPARISONS),
                        lambda: compared(self.favourite(), ["=", "<>"]),
                        lambda: (self.pick(["AND", "OR"]), of(kind), of(kind)),
                        lambda: ("NOT", of(kind))],
            "CHAR": [lambda: ("UCASE", of(kind)), lambda: ("CHR", self.index(65, 90, depth)),
                     lambda: ("character", padded(), self.index(1, 3, depth))],
            "STRING": [lambda: ("&", of(kind), *(of(self.pick(SCALARS + [kind] * 5))
                                                 for _ in range(self.random.randint(1, 3)))),
                       lambda: ("MID", padded(), self.index(1, 2, depth), self.index(1, 2, depth)),
                       lambda: (self.pick(["LEFT", "RIGHT"]), padded(), self.index(0, 3, depth)),
                       lambda: ("UCASE", of(kind))],
        }
        return self.pick(ways[kind])()

    def expression(self, kind, depth):
        functions = [routine for routine in self.callable if routine.result == kind]
        if depth > 0 and functions and self.chance(0.4):
            return self.call(self.pick(functions), depth)
        if kind in SCALARS and self.chance(0.5 if depth > 0 else 0.3):
            return self.operation(kind, depth) if depth > 0 else self.literal(kind)
        if kind in POINTERS and self.chance(0.5):
            return self.address(kind, depth)
        if kind == "Base" and self.chance(0.3):
            return ("new", self.pick(["Base", "Derived"]))
        return self.place(kind, depth)

    def block(self, depth, most=3):
        return [self.statement(depth) for _ in range(self.random.randint(1, most))]

    def loop(self, depth):
        counter = ("variable", f"K{len(self.routine.variables)}")
        self.routine.variables[counter[1]] = "INTEGER"
        self.loops += 1
        body = self.block(depth - 1)
        self.loops -= 1
        if self.chance(0.5):
            bounds = [self.index(-1, 3, 1), self.index(0, 4, 1)]
            step = self.pick([integer(1), integer(2), integer(-1), self.index(1, 2, 1)])
            return Statement("for", [counter, *bounds, step], [body])
        body.insert(0, Statement("assign", [counter, ("+", counter, integer(1))]))
        if self.chance(0.5):
            goes_on = ("AND", ("<", counter, integer(3)), self.expression("BOOLEAN", 1))
            return Statement("while", [goes_on], [body])
        return Statement("repeat", [("OR", (">", counter, integer(2)),
                                     self.expression("BOOLEAN", 1))], [body])

    def compound(self, depth):
        if self.chance(0.5):
            return self.loop(depth)
        if self.chance(0.25):
            labels = [self.expression("INTEGER", 1) for _ in range(3)]
            return Statement("case", [self.index(0, 30, 2), *labels],
                             [self.block(depth - 1, 1) for _ in range(3)])
        blocks = [self.block(depth - 1), self.block(depth - 1, 1)]
        if self.loops and self.chance(0.3):
            blocks[0].append(Statement(self.pick(["BREAK", "CONTINUE"])))
        elif self.routine.result and self.chance(0.3):
            blocks[0].append(Statement("return", [self.expression(self.routine.result, 1)]))
        return Statement("if", [self.expression("BOOLEAN", 2)], blocks)

    def statement(self, depth):
        if depth > 0 and self.chance(0.3):
            return self.compound(depth)
        if self.callable and self.chance(0.15):
            return Statement("invoke", [self.call(self.pick(self.callable), 2)])
        if self.chance(0.2):
            kinds = [kind for kind in self.types if kind in PRINTABLE]
            return Statement("output", [self.expression(self.pick(kinds), 2) for _ in range(2)])
        if self.chance(0.2):
            target = self.place("STRING", 1)
            more = [self.expression(self.pick(["STRING", "CHAR"]), 1) for _ in range(2)]
            return Statement("assign", [target, ("&", target, *more[:self.random.randint(1, 2)])])
        kind = self.favourite()
        return Statement("assign", [self.place(kind, 2), self.expression(kind, 2)])

    def first_values(self, variables):
        """Mostly sets pointers and objects, so that most programs get far. Text is put on the heap,
        where a missing retain shows."""
        statements = []
        for name, kind in variables.items():
            if kind in POINTERS:
                value = ("address", ("variable", f"G{POINTERS[kind]}"))
            elif kind == "Base":
                value = ("new", self.pick(["Base", "Derived"]))
            elif kind == "STRING":
                value = ("&", ("literal", name, kind), ("variable", "GINTEGER"))
            else:
                continue
            if self.chance(0.98):
                statements.append(Statement("assign", [("variable", name), value]))
        return statements

    def heading(self, name, owner=None):
        parameters = [(f"P{i}", self.favourite(), self.chance(0.35))
                      for i in range(self.random.randint(0, 3))]
        return Routine(name, parameters, self.favourite() if self.chance(0.8) else None, owner)

    def fill(self, routine):
        self.routine = routine
        routine.variables = {f"L{i}": self.favourite() for i in range(self.random.randint(0, 2))}
        self.visible = {**self.globals, **(FIELDS["Base"] if routine.owner else {}),
                        **{name: kind for name, kind, _ in routine.parameters},
                        **routine.variables}
        routine.body = self.first_values(routine.variables) + self.block(1)
        if not routine.owner and self.chance(0.25):
            fuel = ("variable", "Fuel")
            again = [Statement("assign", [fuel, ("+", fuel, integer(1))]),
                     Statement("invoke", [self.call(routine, 1)])]
            routine.body.append(Statement("if", [("<", fuel, integer(5))], [again, []]))
        if routine.result:
            routine.body.append(Statement("return", [self.expression(routine.result, 2)]))
        return routine

    def program(self):
        self.globals |= {f"G{target}": target for target in POINTERS.values()}
        routines, methods = [], {"Base": {}, "Derived": {}}
        for number in range(self.random.randint(1, 3)):
            if "Base" in self.types and self.chance(0.5):
                made = methods["Base"][f"M{number}"] = self.fill(self.heading(f"M{number}", "Base"))
                methods["Derived"][made.name] = self.fill(
                    Routine(made.name, made.parameters, made.result, "Derived"))
            else:
                made = self.fill(self.heading(f"R{number}"))
                routines.append(made)
            self.callable.append(made)
        self.routine = main = Routine("main", [], None, None, {**self.globals, "Fuel": "INTEGER"})
        self.visible = self.globals
        shown = [("variable", name) for name, kind in self.globals.items() if kind in PRINTABLE]
        main.body = (self.first_values(self.globals) + self.block(2, 5) + [self.loop(1)]
                     + [Statement("output", shown)])
        return Program(main, routines, methods)
