"""What a random program finds outside itself: typed input, and files."""

import re
from dataclasses import dataclass

from model_values import (Fatal, Loose, Season, TooHeavy, copy, date, quoted, read_number, show,
                          start)

TOKEN = re.compile(r"\s*(\S+)[ \t\r]*\n?")
LINE = re.compile(r"(?!\Z)(.*)\n?")
MAX_RECORD = 100


def parse(kind, text):
    value = read_number(text)
    match kind:
        case "STRING":
            return text
        case "LOOSE":
            return Loose(text) if value is None else Loose(value, text)
        case "INTEGER" if isinstance(value, int):
            return value
        case "REAL" if value is not None:
            return float(value)
        case "BOOLEAN" if text.upper() in ("TRUE", "FALSE"):
            return text.upper() == "TRUE"
        case "CHAR" if len(text) == 1:
            return text
        case "Season" if text.title() in Season.__members__:
            return Season[text.title()]
        case "DATE" if re.fullmatch(r"\d\d?/\d\d?/\d{4}", text):
            return date(*map(int, text.split("/")))
    raise Fatal(f"Invalid {kind} input {quoted(text)}")


class Keyboard:
    def __init__(self, typed):
        self.rest = typed

    def read(self, kind):
        words = self.rest.partition("\n")[0].split()
        is_text = not words or None in map(read_number, words)
        takes_line = kind == "STRING" or kind == "LOOSE" and is_text
        found = (LINE if takes_line else TOKEN).match(self.rest)
        if not found:
            raise Fatal("INPUT reached the end of input")
        self.rest = self.rest[found.end():]
        return parse(kind, found[1])


@dataclass
class File:
    items: list  # Its lines, or its records with None for a gap.
    mode: str | None = None
    position: int = 0


class Files:
    """Each method is named after its statement or function."""

    def __init__(self):
        self.files = {}

    def opened(self, name, mode=None):
        file = self.files.get(name.lower())
        if not file or not file.mode:
            raise Fatal(f"File '{name}' is not open")
        if mode and file.mode != mode:
            raise Fatal(f"File '{name}' is not open for {mode}")
        return file

    def take(self, name, mode):
        file = self.opened(name, mode)
        if file.position >= len(file.items):
            raise Fatal(f"Read past end of file '{name}'")
        file.position += 1
        return file.items[file.position - 1]

    def openfile(self, name, mode):
        if mode == "READ" and name.lower() not in self.files:
            raise Fatal(f"Cannot open file '{name}'")
        file = self.files.setdefault(name.lower(), File([]))
        if file.mode:
            raise Fatal(f"File '{name}' is already open")
        if mode == "WRITE":
            file.items = []
        file.mode, file.position = "WRITE" if mode == "APPEND" else mode, 0

    def closefile(self, name):
        self.opened(name).mode = None

    def writefile(self, name, value):
        self.opened(name, "WRITE").items.append(show(value))

    def readfile(self, name, kind):
        line = self.take(name, "READ")
        keeps_blanks = kind == "STRING" or kind == "CHAR" and len(line) == 1
        return parse(kind, line if keeps_blanks else line.strip())

    def eof(self, name):
        file = self.opened(name, "READ")
        return file.position >= len(file.items)

    def seek(self, name, position):
        if not 0 <= position <= MAX_RECORD:
            raise TooHeavy
        self.opened(name, "RANDOM").position = position

    def putrecord(self, name, value):
        file = self.opened(name, "RANDOM")
        file.items += [None] * (file.position + 1 - len(file.items))
        file.items[file.position] = value
        file.position += 1

    def getrecord(self, name, kind):
        return copy(self.take(name, "RANDOM")) or start(kind)
