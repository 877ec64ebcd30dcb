"""Records what the headers promise, a fact a line, and checks that they still do.

This sees what a dump of the library cannot: constants, names, and the layout on 32-bit platforms.
Run it through scripts/slow/abi.sh, which puts bindings/generate on the path.
"""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path

from headers import read_api
from model import Alias, Api, Callback, Enumeration, Field, Function, Opaque, Struct, Type

PLAIN_MARK = "A plain value."


def spell(kind: Type) -> str:
    return kind.spelling + (f"[{kind.length}]" if kind.length else "")


def is_plain(struct: Struct) -> bool:
    return PLAIN_MARK in " ".join(struct.doc.split())


def field_fact(struct: Struct, field: Field) -> str:
    return (f"field {struct.name}.{field.name} {spell(field.type)}"
            f" at {field.offset.native64} {field.offset.wasm32}")


def facts_of(api: Api) -> Iterator[str]:
    for each in api.declarations:
        if isinstance(each, (Function, Callback)):
            parameters = ", ".join(f"{spell(one.type)} {one.name}" for one in each.parameters)
            yield f"call {each.name}({parameters}) -> {spell(each.result)}"
        elif isinstance(each, Enumeration):
            yield f"enumeration {each.name}"
            yield from (f"constant {one.name} {one.value}" for one in each.constants)
        elif isinstance(each, Alias):
            yield f"alias {each.name} {each.type.base}"
        elif isinstance(each, Opaque):
            yield f"opaque {each.name}"
        else:
            yield (f"plain {each.name} {each.size.native64} {each.size.wasm32}" if is_plain(each)
                   else f"growable {each.name}")
            yield from (field_fact(each, field) for field in each.fields)


def growth_faults(struct: Struct, recorded: set[str]) -> Iterator[str]:
    """A program's `sizeof` must say exactly which fields it has."""
    last = struct.fields[-1]
    if (last.offset.native64 + last.size.native64 != struct.size.native64
            or last.offset.wasm32 + last.size.wasm32 != struct.size.wasm32):
        yield f"{struct.name} ends in padding, where a later field would land"
    known = [field_fact(struct, field) in recorded for field in struct.fields]
    if known != sorted(known, reverse=True):
        yield f"{struct.name} has changed before its end"


def faults_of(api: Api, recorded: list[str]) -> Iterator[str]:
    present = set(facts_of(api))
    yield from (f"no longer true: {fact}" for fact in recorded if fact not in present)
    for struct in api.all(Struct):
        yield from growth_faults(struct, set(recorded))
    for enumeration in api.all(Enumeration):
        values = [constant.value for constant in enumeration.constants]
        if len(set(values)) < len(values):
            yield f"{enumeration.name} has a value twice"


def main() -> int:
    parser = argparse.ArgumentParser(description="Checks the headers against a record of them.")
    parser.add_argument("root", type=Path, help="the checkout")
    parser.add_argument("record", type=Path)
    parser.add_argument("--write", action="store_true", help="if all is well, record the additions")
    arguments = parser.parse_args()

    api = read_api(arguments.root.resolve())
    faults = list(faults_of(api, arguments.record.read_text(encoding="utf-8").splitlines()))
    for fault in faults:
        print(fault, file=sys.stderr)
    if arguments.write and not faults:
        arguments.record.write_text("\n".join(facts_of(api)) + "\n", encoding="utf-8")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
