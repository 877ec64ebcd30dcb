"""Asks clang for syntax trees and for the values of constant expressions."""

import json
import re
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Node = dict[str, Any]


def parse(source: str, include: Path, target: str) -> list[Node]:
    """The top-level declarations of some C. Every location in them names its file."""
    command = ["clang", f"--target={target}", "-std=c17", "-ffreestanding", "-fsyntax-only",
               "-Xclang", "-ast-dump=json", "-I", str(include), "-x", "c", "-"]
    try:
        run = subprocess.run(command, input=source, stdout=subprocess.PIPE, encoding="utf-8")
    except FileNotFoundError:
        raise SystemExit("The generator reads the headers with clang, which is not installed.")
    if run.returncode != 0:
        raise SystemExit("clang could not read the headers.")

    last_file = ""

    def name_file(node: Node) -> Node:
        # clang leaves a location's file out when it is that of the location before.
        nonlocal last_file
        if "offset" in node:
            last_file = node.setdefault("file", last_file)
        return node

    return children(json.loads(run.stdout, object_hook=name_file))


def children(node: Node, kind: str | None = None) -> list[Node]:
    return [child for child in node.get("inner", []) if kind in (None, child.get("kind"))]


def descendants(node: Node, kind: str) -> Iterator[Node]:
    for child in children(node):
        if child.get("kind") == kind:
            yield child
        yield from descendants(child, kind)


def constants(enum: Node) -> Iterator[tuple[Node, int]]:
    """Each constant of an enum, with its value."""
    value = -1
    for constant in children(enum, "EnumConstantDecl"):
        given = next(descendants(constant, "ConstantExpr"), None)
        value = int(given["value"]) if given else value + 1
        yield constant, value


def evaluate(source: str, include: Path, target: str, expressions: list[str]) -> dict[str, int]:
    """The value that each constant expression has after `source`."""
    probes = ", ".join(f"probe_{index} = {each}" for index, each in enumerate(expressions))
    enum = parse(f"{source}\nenum {{ {probes} }};\n", include, target)[-1]
    return dict(zip(expressions, (value for _, value in constants(enum)), strict=True))


def file_of(node: Node) -> Path:
    return Path(node["loc"].get("file", ""))


def text_of(node: Node) -> str:
    """A node's source, as it is written."""
    begin, end = node["range"]["begin"], node["range"]["end"]
    source = Path(begin["file"]).read_bytes()
    return source[begin["offset"]:end["offset"] + end["tokLen"]].decode()


def comment_lines(node: Node) -> list[str]:
    """The whole lines of a declaration's doc comment, each from its slashes on."""
    for comment in children(node, "FullComment"):
        begin, end = comment["range"]["begin"], comment["range"]["end"]
        source = Path(begin["file"]).read_bytes()
        first, last = source.rindex(b"///", 0, begin["offset"]), source.index(b"\n", end["offset"])
        return [line.strip() for line in source[first:last].decode().splitlines()]
    # clang drops a comment that trails a typedef, or a declaration of two lines.
    end = node["range"]["end"]
    rest = Path(end["file"]).read_bytes()[end["offset"] + end["tokLen"]:].decode()
    trailing = re.match(r"[,;]?((?:\s*///<.*)+)", rest)
    return [line.strip() for line in trailing[1].splitlines()] if trailing else []
