"""Reads include/hawser into the model."""

import os.path
import re
from itertools import takewhile
from pathlib import Path

import clang_ast
from clang_ast import Node, children
from model import (Alias, Api, Bytes, Callback, Constant, Declaration, Enumeration, Field,
                   Function, Header, Opaque, Parameter, Struct, Type)

NATIVE64 = "x86_64-linux-gnu"
WASM32 = "wasm32"


def read_api(root: Path) -> Api:
    include = root / "include"
    paths = sorted((include / "hawser").glob("*.h"), key=lambda at: (at.name != "hawser.h", at))
    source = "".join(f"#include <hawser/{path.name}>\n" for path in paths)
    nodes = [node for node in clang_ast.parse(source, include, NATIVE64)
             if clang_ast.file_of(node) in paths]
    reader = Reader(nodes, measure(source, include, nodes))

    # A header that only includes others has no declarations, and goes first.
    declaring = list(dict.fromkeys(clang_ast.file_of(node) for node in nodes))
    ordered = [path for path in paths if path not in declaring] + declaring
    return Api(read_version(root), tuple(reader.header(path) for path in ordered))


def read_version(root: Path) -> str:
    project = (root / "CMakeLists.txt").read_text(encoding="utf-8")
    found = re.search(r"project\(hawser\s+VERSION\s+(\S+)", project)
    if not found:
        raise SystemExit("CMakeLists.txt gives no version.")
    return found[1]


def size_of(struct: Node, field: Node | None = None) -> str:
    name = struct["name"]
    return f"sizeof((({name} *)0)->{field['name']})" if field else f"sizeof({name})"


def offset_of(struct: Node, field: Node) -> str:
    return f"__builtin_offsetof({struct['name']}, {field['name']})"


def measure(source: str, include: Path, nodes: list[Node]) -> dict[str, Bytes]:
    """Every size and offset, by its C expression."""
    expressions = []
    for struct in (node for node in nodes if node.get("completeDefinition")):
        expressions.append(size_of(struct))
        for field in children(struct, "FieldDecl"):
            expressions += [size_of(struct, field), offset_of(struct, field)]
    native = clang_ast.evaluate(source, include, NATIVE64, expressions)
    wasm = clang_ast.evaluate(source, include, WASM32, expressions)
    return {each: Bytes(native[each], wasm[each]) for each in expressions}


def without_slashes(lines: list[str]) -> str:
    return "\n".join(re.sub(r"^///<? ?", "", line) for line in lines if line != "/// @file").strip()


def doc_of(node: Node) -> str:
    return without_slashes(clang_ast.comment_lines(node))


def is_enumeration_type(node: Node | None) -> bool:
    return (node is not None and node["kind"] == "TypedefDecl"
            and node["type"]["qualType"] == "int32_t")


class Reader:
    """Turns clang's nodes into declarations."""

    def __init__(self, nodes: list[Node], measures: dict[str, Bytes]) -> None:
        self.nodes = nodes
        self.measures = measures
        self.records = {node["name"]: node for node in nodes if node.get("completeDefinition")}
        self.aliases: dict[str, str] = {
            node["name"]: node["type"]["qualType"] for node in nodes
            if node["kind"] == "TypedefDecl" and node["type"]["qualType"].isidentifier()}

    def header(self, path: Path) -> Header:
        lines = path.read_text(encoding="utf-8").splitlines()
        doc = without_slashes(list(takewhile(lambda line: line.startswith("///"), lines)))
        declarations: list[Declaration] = []
        before = None
        for node in (node for node in self.nodes if clang_ast.file_of(node) == path):
            if node["kind"] == "EnumDecl":
                typedef = declarations.pop() if is_enumeration_type(before) else None
                declarations.append(self.enumeration(node, typedef))
            elif node["kind"] == "TypedefDecl":
                declarations.append(self.typedef(node))
            elif node["kind"] == "FunctionDecl":
                declarations.append(self.function(node))
            elif node["kind"] != "RecordDecl":  # A struct is read with its typedef.
                raise SystemExit(f"{path.name}: the generator cannot read a {node['kind']}.")
            before = node
        return Header(path.name, doc, tuple(declarations))

    def type(self, written: str) -> Type:
        found = re.fullmatch(r"((const )?(\w+)((?: ?\*(?:const)?)*)) ?(?:\[(\d+)\])?", written)
        if not found:
            raise SystemExit(f"The generator cannot read the type `{written}`.")
        spelling, const, name, stars, length = found.groups()
        base = name
        while base in self.aliases:
            base = self.aliases[base]
        return Type(spelling, name, base, bool(const), stars.count("*"),
                    int(length) if length else None)

    def result(self, node: Node) -> Type:
        return self.type(node["type"]["qualType"].partition("(")[0].strip())

    def typedef(self, node: Node) -> Declaration:
        name, written = node["name"], node["type"]["qualType"]
        if name in self.records:
            return self.struct(self.records[name], doc_of(node))
        if written.startswith("struct "):
            return Opaque(name, doc_of(node))
        if "(" in written:
            return self.callback(node)
        return Alias(name, doc_of(node), self.type(written))

    def struct(self, node: Node, doc: str) -> Struct:
        fields = tuple(
            Field(field["name"], doc_of(field), self.type(field["type"]["qualType"]),
                  self.measures[offset_of(node, field)], self.measures[size_of(node, field)])
            for field in children(node, "FieldDecl"))
        return Struct(node["name"], doc or doc_of(node), fields, self.measures[size_of(node)])

    def enumeration(self, node: Node, typedef: Declaration | None) -> Enumeration:
        values = list(clang_ast.constants(node))
        shared = os.path.commonprefix([constant["name"] for constant, _ in values])
        prefix = shared[:shared.rindex("_") + 1]
        constants = tuple(
            Constant(each["name"], each["name"].removeprefix(prefix).lower(), doc_of(each), value)
            for each, value in values)
        if typedef:
            return Enumeration(typedef.name, typedef.doc, constants, True)
        return Enumeration(prefix.rstrip("_").lower(), doc_of(node), constants, False)

    def function(self, node: Node) -> Function:
        parameters = tuple(Parameter(each["name"], self.type(each["type"]["qualType"]))
                           for each in children(node, "ParmVarDecl"))
        return Function(node["name"], doc_of(node), self.result(node), parameters)

    def callback(self, node: Node) -> Callback:
        # clang's tree keeps the types of a typedef's parameters, but not their names.
        types = children(next(clang_ast.descendants(node, "FunctionProtoType")))[1:]
        names = re.findall(r"(\w+)\s*[,)]", clang_ast.text_of(node)) if types else []
        parameters = tuple(Parameter(name, self.type(each["type"]["qualType"]))
                           for name, each in zip(names, types, strict=True))
        return Callback(node["name"], doc_of(node), self.result(node), parameters)
