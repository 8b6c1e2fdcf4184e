"""What a random program means, worked out in the plainest way: every read of a value copies it.

It shares nothing with the compiler."""

import math
import operator
from dataclasses import dataclass

from model import ARRAYS, FIELDS, POINTERS

COMPARE = {"=": operator.eq, "<>": operator.ne, "<": operator.lt, "<=": operator.le,
           ">": operator.gt, ">=": operator.ge}
STARTS = {"INTEGER": 0, "REAL": 0.0, "BOOLEAN": False, "CHAR": " ", "STRING": "", "Base": None,
          **dict.fromkeys(POINTERS)}
MAX_WORK, MAX_TEXT = 20000, 20000


class Fatal(Exception):
    pass


class TooHeavy(Exception):
    pass


class Jump(Exception):
    """BREAK, CONTINUE, or a return with its value."""


class Cell:
    """A variable, element or field. A pointer is the very cell."""

    def __init__(self, value):
        self.value = value


@dataclass(eq=False)
class Object:
    name: str
    fields: dict


def start(kind):
    """An array or record is a dictionary of cells. A row of an array is one too."""
    if kind in STARTS:
        return STARTS[kind]
    if kind in FIELDS:
        return {name: Cell(start(inner)) for name, inner in FIELDS[kind].items()}
    return start_array(*ARRAYS[kind])


def start_array(element, bounds):
    (low, high), *rest = bounds
    return {i: Cell(start_array(element, rest) if rest else start(element))
            for i in range(low, high + 1)}


def copy(value):
    if not isinstance(value, dict):
        return value
    return {key: Cell(copy(cell.value)) for key, cell in value.items()}


def assign(cell, value):
    if not isinstance(value, dict):
        cell.value = value
        return
    for key, part in value.items():
        assign(cell.value[key], part.value)


def plain(value):
    return [plain(cell.value) for cell in value.values()] if isinstance(value, dict) else value


def show(value):
    if not isinstance(value, dict):
        return str(value).upper() if isinstance(value, bool) else str(value)
    if isinstance(next(iter(value)), int):
        return "[" + ", ".join(show(cell.value) for cell in value.values()) + "]"
    return "{" + ", ".join(f"{name}: {show(cell.value)}" for name, cell in value.items()) + "}"


def checked(number):
    if isinstance(number, int) and not -2**63 <= number < 2**63:
        raise Fatal("INTEGER overflow")
    if not math.isfinite(number):
        raise Fatal("REAL overflow")
    return number


def divide(word, a, b):
    if b == 0:
        raise Fatal("Division by zero")
    if word == "/":
        return checked(float(a) / float(b))
    quotient = abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1)
    return checked(quotient) if word == "DIV" else a - quotient * b


def mid(string, position, count):
    if position < 1 or count < 0 or position - 1 + count > len(string):
        raise Fatal("String position out of range")
    return string[position - 1:position - 1 + count]


def whole(real):
    if not -2**63 <= real < 2**63:
        raise Fatal("INT argument out of INTEGER range")
    return int(real)


def character(code):
    if not 0 <= code <= 0x10FFFF or 0xD800 <= code <= 0xDFFF:
        raise Fatal("Invalid character code")
    if code < 32 or code > 126:
        raise TooHeavy  # Not worth a model of letter case in every script.
    return chr(code)


def joined(*parts):
    result = "".join(map(show, parts))
    if len(result) > MAX_TEXT:
        raise TooHeavy
    return result


FUNCTIONS = {
    "+": lambda a, b: checked(a + b), "-": lambda a, b: checked(a - b),
    "*": lambda a, b: checked(a * b), "negate": lambda a: checked(-a),
    "ABS": lambda a: checked(abs(a)), "NOT": operator.not_, "&": joined, "LENGTH": len, "ASC": ord,
    "CHR": character, "INT": whole, "UCASE": str.upper, "MID": mid,
    "character": lambda string, position: mid(string, position, 1),
    "LEFT": lambda string, count: mid(string, 1, count),
    "RIGHT": lambda string, count: mid(string, len(string) - count + 1, count),
}


class Evaluator:
    def __init__(self, program):
        self.program = program
        self.routines = {routine.name: routine for routine in program.routines}
        self.globals = {name: Cell(start(kind)) for name, kind in program.main.variables.items()}
        self.names = self.globals
        self.output = []
        self.line = self.work = 0

    def object(self, expression):
        owner = self.cell(expression).value
        if owner is None:
            raise Fatal("Use of an unset object")
        return owner

    def cell(self, place):
        match place:
            case ("variable", name):
                return self.names[name]
            case ("field", owner, name):
                owner = self.object(owner)
                return (owner.fields if isinstance(owner, Object) else owner)[name]
            case ("target", pointer):
                cell = self.cell(pointer).value
                if cell is None:
                    raise Fatal("Dereference of an unset pointer")
                return cell
            case ("index", array, indexes):
                cell = self.cell(array)
                for index in [self.value(index) for index in indexes]:
                    if index not in cell.value:
                        raise Fatal("Array index out of bounds")
                    cell = cell.value[index]
                return cell

    def call(self, name, arguments, owner):
        owner = owner and self.object(owner)
        routine = self.program.methods[owner.name][name] if owner else self.routines[name]
        cells = {parameter: self.cell(argument) if by_reference else Cell(self.value(argument))
                 for (parameter, _, by_reference), argument in zip(routine.parameters, arguments)}
        cells |= {local: Cell(start(kind)) for local, kind in routine.variables.items()}
        caller, result = (self.names, self.line), None
        self.names = {**self.globals, **(owner.fields if owner else {}), **cells}
        try:
            self.block(routine.body)
        except Jump as jump:
            result = jump.args[1]
        self.names, self.line = caller
        return result

    def value(self, expression):
        match expression:
            case ("literal", value, *_):
                return value
            case ("variable" | "field" | "target" | "index", *_):
                return copy(self.cell(expression).value)
            case ("address", place):
                return self.cell(place)
            case ("new", name):
                return Object(name, {field: Cell(start(kind))
                                     for field, kind in FIELDS["Base"].items()})
            case ("call", *call):
                return self.call(*call)
            case ("AND", a, b):
                return self.value(a) and self.value(b)
            case ("OR", a, b):
                return self.value(a) or self.value(b)
        word, operands = expression[0], [self.value(operand) for operand in expression[1:]]
        if word in COMPARE:
            return COMPARE[word](*map(plain, operands))
        return FUNCTIONS[word](*operands) if word in FUNCTIONS else divide(word, *operands)

    def round(self, body):
        """False if the loop is left."""
        try:
            self.block(body)
        except Jump as jump:
            if jump.args[0] == "return":
                raise
            return jump.args[0] == "CONTINUE"
        return True

    def at(self, line, expression):
        self.line = line
        return self.value(expression)

    def count(self, statement):
        counter = self.cell(statement.values[0])
        counter.value, last, step = [self.value(value) for value in statement.values[1:]]
        if step == 0:
            raise Fatal("STEP is zero")
        while counter.value <= last if step > 0 else counter.value >= last:
            if not self.round(statement.blocks[0]):
                break
            self.line = statement.lines[0]
            counter.value = checked(counter.value + step)

    def choose(self, statement):
        (subject, only, low, high), lines = statement.values, statement.lines
        subject = self.value(subject)
        if subject == self.at(lines[1], only):
            return 0
        return 1 if subject >= self.at(lines[2], low) and subject <= self.value(high) else 2

    def statement(self, statement):
        values, blocks, lines = statement.values, statement.blocks, statement.lines
        self.line = lines[0]
        match statement.kind:
            case "assign":
                value = self.value(values[1])
                assign(self.cell(values[0]), value)
            case "output":
                line = joined(*[self.value(item) for item in values])
                self.output.append(line + "\n")
            case "invoke":
                self.value(values[0])
            case "if":
                self.block(blocks[0 if self.value(values[0]) else 1])
            case "case":
                self.block(blocks[self.choose(statement)])
            case "for":
                self.count(statement)
            case "while":
                while self.at(lines[0], values[0]) and self.round(blocks[0]):
                    pass
            case "repeat":
                while self.round(blocks[0]) and not self.at(lines[1], values[0]):
                    pass
            case kind:
                raise Jump(kind, self.value(values[0]) if values else None)

    def block(self, statements):
        for statement in statements:
            self.work += 1
            if self.work > MAX_WORK:
                raise TooHeavy
            self.statement(statement)


def evaluate(program):
    """The output, and the error's line and message or None."""
    evaluator, fatal = Evaluator(program), None
    try:
        evaluator.block(program.main.body)
    except Fatal as error:
        fatal = (evaluator.line, str(error))
    return "".join(evaluator.output), fatal
