"""Writes a random program as pseudocode, and tells each statement its lines."""

from model import DEFINITIONS, FIELDS

INFIX = {"+", "-", "*", "/", "DIV", "MOD", "&", "AND", "OR", "=", "<>", "<", "<=", ">", ">="}


def listed(expressions):
    return ", ".join(map(text, expressions))


def text(expression):
    match expression:
        case ("literal", value, "STRING"):
            return f'"{value}"'
        case ("literal", value, "CHAR"):
            return f"'{value}'"
        case ("literal", value, *_):
            return str(value).upper() if value >= 0 else f"({value})"
        case ("variable", name):
            return name
        case ("index", array, indexes):
            return f"{text(array)}[{listed(indexes)}]"
        case ("character", string, position):
            return f"{text(string)}[{text(position)}]"
        case ("field", owner, name):
            return f"{text(owner)}.{name}"
        case ("target", pointer):
            return f"{text(pointer)}^"
        case ("address", place):
            return f"(^{text(place)})"
        case ("new", name):
            return f"NEW {name}()"
        case ("call", name, arguments, owner):
            return f"{text(owner) + '.' if owner else ''}{name}({listed(arguments)})"
        case ("negate" | "NOT" as word, operand):
            return f"({'-' if word == 'negate' else 'NOT '}({text(operand)}))"
        case (operator, *operands) if operator in INFIX:
            return "(" + f" {operator} ".join(map(text, operands)) + ")"
        case (function, *arguments):
            return f"{function}({listed(arguments)})"


class Writer:
    def __init__(self):
        self.lines = list(DEFINITIONS)

    def line(self, statement, words):
        self.lines.append(words)
        statement.lines.append(len(self.lines))

    def block(self, statements, closer=None):
        for statement in statements:
            self.statement(statement, [text(value) for value in statement.values])
        if closer:
            self.lines.append(closer)

    def statement(self, statement, values):
        blocks = statement.blocks
        self.line(statement, {
            "assign": "{} ← {}", "output": "OUTPUT " + ", ".join(["{}"] * len(values)),
            "invoke": "CALL {}", "return": "RETURN {}", "if": "IF {} THEN", "case": "CASE OF {}",
            "for": "FOR {} ← {} TO {} STEP {}", "while": "WHILE {}", "repeat": "REPEAT",
        }.get(statement.kind, statement.kind).format(*values))
        match statement.kind:
            case "if":
                self.block(blocks[0], "ELSE")
                self.block(blocks[1], "ENDIF")
            case "case":
                self.line(statement, f"{values[1]} :")
                self.block(blocks[0])
                self.line(statement, f"{values[2]} TO {values[3]} :")
                self.block(blocks[1], "OTHERWISE")
                self.block(blocks[2], "ENDCASE")
            case "for" | "while":
                self.block(blocks[0], "NEXT" if statement.kind == "for" else "ENDWHILE")
            case "repeat":
                self.block(blocks[0])
                self.line(statement, f"UNTIL {values[0]}")

    def declare(self, variables):
        self.lines += [f"DECLARE {name} : {kind}" for name, kind in variables.items()]

    def routine(self, routine):
        parameters = ", ".join(f"{'BYREF' if by_reference else 'BYVAL'} {name} : {kind}"
                               for name, kind, by_reference in routine.parameters)
        word = "FUNCTION" if routine.result else "PROCEDURE"
        result = f" RETURNS {routine.result}" if routine.result else ""
        self.lines.append(f"{word} {routine.name}({parameters}){result}")
        self.declare(routine.variables)
        self.block(routine.body, f"END{word}")


def write(program):
    writer = Writer()
    for name, heading in [("Base", "CLASS Base"), ("Derived", "CLASS Derived INHERITS Base")]:
        writer.lines.append(heading)
        writer.declare(FIELDS.get(name, {}))
        for method in program.methods[name].values():
            writer.routine(method)
        writer.lines.append("ENDCLASS")
    for routine in program.routines:
        writer.routine(routine)
    writer.declare(program.main.variables)
    writer.block(program.main.body)
    return "\n".join(writer.lines) + "\n"
