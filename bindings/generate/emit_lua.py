"""The generated part of the Lua binding: C declarations, table layouts and LuaLS annotations."""

import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass

from model import (Alias, Api, Callback, Declaration, Enumeration, Field, Function, Opaque, Struct,
                   Type)

FOLDER = "bindings/lua/hawser"
NOTICE = "-- Generated from the public headers by bindings/generate/emit_lua.py. Do not edit.\n"
WIDTH = 100

# Lua has its own forms of these, so they have no table of their own.
NOT_TABLES = {"hawser_vec3", "hawser_quat", "hawser_pose", "hawser_tube"}
# Their fields stand in the owner's table: `position`, not `state.pose.position`.
FLATTENED = {"hawser_pose", "hawser_body_state"}
# The binding sets or reads these itself.
HIDDEN = {"size", "reserved", "cast_user", "vertex_count", "triangle_count", "vertex_stride",
          "found", "offset"}
# Every other int32_t is a switch.
SIGNED = {"triangle": "index", "wall_side": "integer", "length_power": "integer"}

C_FUNCTION = "A pointer to a C function, as the header describes it."
# Pointers, which the binding converts by hand: each one's type in Lua, and its meaning there.
POINTERS = {
    "allocate": ("ffi.cdata*", C_FUNCTION),
    "free": ("ffi.cdata*", C_FUNCTION),
    "parallel_for": ("ffi.cdata*", C_FUNCTION),
    "allocator_user": ("ffi.cdata*", "Passed to `allocate` and `free`."),
    "parallel_user": ("ffi.cdata*", "Passed to `parallel_for`."),
    "cast": ("fun(cast: hawser.Cast): hawser.HitOptions?",
             "The game's own cast, asked as well as the shapes. It must not call the world."),
    "vertices": ("number[]", "x, y and z of each vertex; x and y for an outline; each height, "
                 "row by row, for a height field."),
    "indices": ("integer[]", "Three for each triangle, counted from 1. Without them, vertices are "
                "taken three at a time."),
    "surfaces": ("hawser.Surface[]", "One for each triangle, side of an outline or cell of a "
                 "height field. Without them, the shape's."),
    "tuning": ("hawser.TuningOptions", "Changes to the preset; for a bare rope, to the pendulum."),
    "slot": ("hawser.VectorLike", "Where the hand is drawn. Default: as simulated."),
    "anchor": ("hawser.VectorLike", "Where the hook is drawn. Default: as simulated."),
    "choices": ("string[]", "Words for a choice."),
}
# For each kind of field, its type when given and when returned.
LUA_TYPES = {
    "number": ("number", "number"),
    "count": ("integer", "integer"),
    "layers": ("integer", "integer"),
    "integer": ("integer", "integer"),
    "long": ("integer", "integer"),
    "index": ("integer", "integer?"),
    "switch": ("boolean", "boolean"),
    "text": ("string", "string"),
    "user": ("any", "any"),
    "flags": ("hawser.Flags", "hawser.Flags"),
    "vector": ("hawser.VectorLike", "hawser.Vector"),
    "float_vector": ("hawser.VectorLike", "hawser.Vector"),
    "rotation": ("hawser.RotationLike", "hawser.Rotation"),
    "matrix": ("number[]", "number[]"),
    "float": ("number", "number"),
}


@dataclass(frozen=True)
class Key:
    """A field of a struct, as a key of a Lua table."""

    name: str
    path: str  # From the outermost struct: "state.pose.position".
    kind: str  # Names a converter in kinds.lua.
    field: Field


def short(name: str) -> str:
    return name.removeprefix("hawser_")


def class_name(name: str) -> str:
    return "hawser." + short(name).title().replace("_", "")


def kind_of(api: Api, field: Field) -> str:
    name, type = field.name, field.type
    declared = api.find(type.name)
    if type.spelling == "const char *":
        return "text"
    if type.pointers and name in POINTERS:
        return "pointer"
    if not type.pointers:
        if isinstance(declared, Enumeration):
            return short(type.name)
        if isinstance(declared, Alias):
            return "object"
        kind = {
            ("double", None): "number",
            ("double", 9): "matrix",
            ("float", None): "float",
            ("float", 3): "float_vector",
            ("hawser_vec3", None): "vector",
            ("hawser_quat", None): "rotation",
            ("int32_t", None): SIGNED.get(name, "switch"),
            ("uint32_t", None): ("flags" if name == "flags" else
                                 "layers" if name.endswith("layers") else "count"),
            ("uint64_t", None): "user" if name.endswith("user") else "long",
        }.get((type.name, type.length))
        if kind:
            return kind
    raise SystemExit(f"emit_lua.py has no Lua form for the field `{type.spelling} {name}`.")


def keys_of(api: Api, struct: Struct, prefix: str = "") -> Iterator[Key]:
    for field in struct.fields:
        inner = api.find(field.type.name)
        if isinstance(inner, Struct) and inner.name in FLATTENED:
            yield from keys_of(api, inner, f"{prefix}{field.name}.")
        elif field.name not in HIDDEN:
            yield Key(field.name, prefix + field.name, kind_of(api, field), field)


def tables(api: Api) -> Iterator[tuple[str, Struct, list[Key]]]:
    """Each kind of table: its name, its struct and its keys."""
    for struct in api.all(Struct):
        if struct.name not in NOT_TABLES:
            keys = list(keys_of(api, struct))
            yield short(struct.name), struct, keys
            if struct.name == "hawser_body_def":
                # hawser_body_set_def() does not read the state, so Lua refuses it there.
                yield "body_settings", struct, [key for key in keys if key.path == key.name]


def variable(type: Type, name: str) -> str:
    return (type.spelling + ("" if type.spelling.endswith("*") else " ") + name
            + (f"[{type.length}]" if type.length else ""))


def signature(function: Function | Callback) -> str:
    parameters = ", ".join(variable(each.type, each.name).replace(" ", "\0")
                           for each in function.parameters)
    start = "typedef " if isinstance(function, Callback) else ""
    line = f"{start}{variable(function.result, function.name)}({parameters or 'void'});"
    return textwrap.fill(line, WIDTH, subsequent_indent="    ").replace("\0", " ") + "\n"


def c_declaration(each: Declaration) -> str:
    if isinstance(each, Struct):
        fields = "".join(f"    {variable(field.type, field.name)};\n" for field in each.fields)
        return f"typedef struct {each.name} {{\n{fields}}} {each.name};\n"
    if isinstance(each, Opaque):
        return f"typedef struct {each.name} {each.name};\n"
    if isinstance(each, Alias):
        return f"typedef {variable(each.type, each.name)};\n"
    if isinstance(each, Enumeration):
        return f"typedef int32_t {each.name};\n" if each.has_typedef else ""
    return signature(each)


def declarations(api: Api) -> str:
    text = "".join(c_declaration(each) for each in api.declarations)
    return f"{NOTICE}-- The library's declarations, for ffi.cdef.\nreturn [[\n{text}]]\n"


def layouts(api: Api) -> str:
    lines = ["-- The words of each enumeration, and how each kind of table lies in its struct.",
             "local layouts = { words = {}, tables = {} }", "",
             f'layouts.version = "{api.version}"']
    for enumeration in api.all(Enumeration):
        lines += ["", f"layouts.words.{short(enumeration.name)} = {{"]
        lines += [f'    [{each.value}] = "{each.word}",' for each in enumeration.constants] + ["}"]
    for name, struct, keys in tables(api):
        lines += ["", f"layouts.tables.{name} = {{", f'    struct = "{struct.name}",']
        for key in keys:
            within = "".join(f', "{part}", "{type}"' for part, type in nesting(api, struct, key))
            lines.append(f'    {{ "{key.name}", "{key.kind}"{within} }},')
        lines.append("}")
    return NOTICE + "\n".join(lines) + "\n\nreturn layouts\n"


def nesting(api: Api, struct: Struct, key: Key) -> Iterator[tuple[str, str]]:
    """The name and type of each flattened field on the way to a key."""
    for part in key.path.split(".")[:-1]:
        inner = api.find(next(each.type.name for each in struct.fields if each.name == part))
        assert isinstance(inner, Struct)
        struct = inner
        yield part, inner.name


def comment(api: Api, doc: str, marker: str = "---") -> list[str]:
    """A doc comment in Lua's terms."""
    words = {each.name: each.word for kind in api.all(Enumeration) for each in kind.constants}
    doc = re.sub(r"HAWSER_\w+", lambda at: f'"{words[at[0]]}"' if at[0] in words else at[0], doc)
    doc = re.sub(r" Zero it and set what you need\.| A plain value\.|: one of the values below",
                 "", " ".join(doc.split()))
    return [marker + line for line in textwrap.wrap(doc, WIDTH - len(marker))]


def key_doc(key: Key) -> str:
    doc = " ".join(key.field.doc.split())
    if key.kind == "pointer":
        return POINTERS[key.name][1]
    if key.kind == "flags":
        return ""
    if key.kind == "index":
        return "Its place in the mesh as given, or its cell or side, counted from 1."
    if key.kind == "object":
        return re.sub(r"\b0\b", "nil", doc)
    if key.kind == "switch":
        return re.sub(r"\b0\b", "false", re.sub(r"\b1\b", "true", doc))
    return doc


def annotation(api: Api, key: Key, given: bool) -> list[str]:
    if key.kind == "pointer":
        lua_type = POINTERS[key.name][0]
    elif key.kind == "object":
        lua_type = class_name(key.field.type.name.removesuffix("_id"))
    else:
        lua_type = LUA_TYPES.get(key.kind, (class_name(key.kind),) * 2)[not given]
    optional = "?" if given or key.kind in ("pointer", "object") else ""
    return comment(api, key_doc(key)) + [f"---@field {key.name}{optional} {lua_type}"]


def directions(api: Api, struct: Struct) -> set[bool]:
    """Whether the game gives this struct (true), is returned it (false), or both."""
    found = set()
    for call in api.declarations:
        if isinstance(call, (Function, Callback)) and not call.name.endswith("_def_init"):
            found |= {each.type.const == isinstance(call, Function)
                      for each in call.parameters if each.type.name == struct.name}
    return found or {False}  # A struct that no function names is part of a result.


def annotations(api: Api) -> str:
    lines = ["-- Types for the Lua language server. Nothing loads this file.", "---@meta"]
    for enumeration in api.all(Enumeration):
        if enumeration.has_typedef:
            lines += ["", *comment(api, enumeration.doc)]
            lines.append(f"---@alias {class_name(enumeration.name)}")
            for each in enumeration.constants:
                lines += [*comment(api, each.doc), f'---| "{each.word}"']
        else:
            lines += ["", f"---@class {class_name(enumeration.name)}s"]
            for each in enumeration.constants:
                lines += [*comment(api, each.doc), f"---@field {each.word} boolean"]
    for name, struct, keys in tables(api):
        ways, options = directions(api, struct), class_name(name.removesuffix("_def")) + "Options"
        # What is returned can be given back.
        result = class_name(name) + (f": {options}" if True in ways else "")
        for given in sorted(ways):
            title = options if given else result
            lines += ["", *comment(api, struct.doc), f"---@class {title}"]
            lines += [line for key in keys for line in annotation(api, key, given)]
    return NOTICE + "\n".join(lines) + "\n"


def emit(api: Api) -> dict[str, str]:
    return {f"{FOLDER}/declarations.lua": declarations(api),
            f"{FOLDER}/layouts.lua": layouts(api),
            f"{FOLDER}/types.lua": annotations(api)}
