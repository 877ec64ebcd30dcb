"""The API reference in docs/api: a page for each header. A name with no doc comment is an error."""

import re
from collections.abc import Iterator

from model import (Alias, Api, Callback, Declaration, Enumeration, Field, Function, Header, Struct,
                   Type)

UMBRELLA = "hawser.h"
NOTICE = "<!-- Made from the headers by bindings/generate/main.py. Do not edit. -->"
COLUMNS = 100
# A span of code, which is left alone, or a public name with its brackets or its field.
MENTION = re.compile(r"`[^`]*`|\b((?:hawser|HAWSER)_\w+)(?:\(\)|::\w+)?")


def emit(api: Api) -> dict[str, str]:
    missing = list(undocumented(api))
    if missing:
        raise SystemExit("These public names have no doc comment: " + ", ".join(missing))
    reference = Reference(api)
    return {f"docs/api/{page_of(header)}": reference.page(header) for header in api.headers}


def undocumented(api: Api) -> Iterator[str]:
    yield from (header.name for header in api.headers if not header.doc)
    yield from (each.name for each in api.declarations if not each.doc)
    for struct in api.all(Struct):
        yield from (f"{struct.name}::{field.name}" for field in struct.fields if not field.doc)
    for enumeration in api.all(Enumeration):
        yield from (constant.name for constant in enumeration.constants if not constant.doc)


def page_of(header: Header) -> str:
    return "README.md" if header.name == UMBRELLA else header.name.removesuffix(".h") + ".md"


def declare(kind: Type, name: str) -> str:
    return kind.spelling + ("" if kind.spelling.endswith("*") else " ") + name


def prototype(call: Function | Callback) -> str:
    opening = "typedef " * isinstance(call, Callback) + declare(call.result, call.name) + "("
    parameters = [declare(each.type, each.name) for each in call.parameters] or ["void"]
    lines = [opening + parameters[0]]
    for parameter in parameters[1:]:
        if len(f"{lines[-1]}, {parameter});") <= COLUMNS:
            lines[-1] += f", {parameter}"
        else:
            lines[-1] += ","
            lines.append(" " * len(opening) + parameter)
    return "```c\n" + "\n".join(lines) + ");\n```"


def table(headings: list[str], rows: list[list[str]]) -> str:
    lines = ["| " + " | ".join(cell.replace("\n", " ").replace("|", "\\|") for cell in row) + " |"
             for row in [headings, *rows]]
    return "\n".join([lines[0], "|---" * len(headings) + "|", *lines[1:]])


class Reference:
    def __init__(self, api: Api) -> None:
        self.api = api
        self.places: dict[str, str] = {}
        for header in api.headers:
            for each in header.declarations:
                constants = each.constants if isinstance(each, Enumeration) else ()
                for name in [each.name, *(constant.name for constant in constants)]:
                    self.places[name] = f"{page_of(header)}#{each.name}"

    def link(self, mention: re.Match[str]) -> str:
        if not mention[1]:
            return mention[0]
        if mention[1] not in self.places:
            raise SystemExit(f"A doc comment names {mention[1]}, which does not exist.")
        return f"[`{mention[0]}`]({self.places[mention[1]]})"

    def prose(self, doc: str) -> str:
        """The comment with its names linked, except in indented code."""
        return "\n".join(line if line.startswith("    ") else MENTION.sub(self.link, line)
                         for line in doc.split("\n"))

    def type(self, kind: Type) -> str:
        code = f"`{kind.spelling}{f'[{kind.length}]' if kind.length else ''}`"
        return f"[{code}]({self.places[kind.name]})" if kind.name in self.places else code

    def fields(self, struct: Struct) -> str:
        rows: list[list[Field]] = []
        for field in struct.fields:
            # Fields that are declared together share a comment, and so a row.
            if rows and (rows[-1][0].doc, rows[-1][0].type) == (field.doc, field.type):
                rows[-1].append(field)
            else:
                rows.append([field])
        return table(["Field", "Type", "Meaning"],
                     [[", ".join(f"`{field.name}`" for field in row), self.type(row[0].type),
                       self.prose(row[0].doc)] for row in rows])

    def section(self, each: Declaration) -> list[str]:
        parts = [f"## {each.name}", self.prose(each.doc)]
        if isinstance(each, (Function, Callback)):
            parts.insert(1, prototype(each))
        elif isinstance(each, Struct):
            parts.append(self.fields(each))
        elif isinstance(each, Alias):
            parts.append(f"The same type as {self.type(each.type)}.")
        elif isinstance(each, Enumeration):
            parts.append(table(["Name", "Value", "Meaning"],
                               [[f"`{constant.name}`", str(constant.value),
                                 self.prose(constant.doc)] for constant in each.constants]))
        return parts

    def contents(self) -> str:
        return table(["Header", "Covers"],
                     [[f"[{header.name}]({page_of(header)})",
                       re.split(r"(?<=\.)\s", header.doc)[0]]
                      for header in self.api.headers if header.name != UMBRELLA])

    def page(self, header: Header) -> str:
        if header.name == UMBRELLA:
            parts = [f"# API reference for Hawser {self.api.version}", self.prose(header.doc),
                     self.contents()]
        else:
            parts = [f"# {header.name}", self.prose(header.doc),
                     "The [rules of every call](README.md) apply."]
        for each in header.declarations:
            parts += self.section(each)
        return "\n\n".join([*parts, NOTICE]) + "\n"
