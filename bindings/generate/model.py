"""The public API as data. headers.py fills it in, and each emit_*.py module turns it into text.

Names are C's own. A `doc` is the doc comment without its slashes, with its line breaks.
"""

from dataclasses import dataclass
from typing import TypeVar


@dataclass(frozen=True)
class Type:
    spelling: str  # As C writes it, without an array's length: "const char *const *".
    name: str  # What is left without const and stars: "char", "hawser_vec3", "hawser_body_id".
    base: str  # `name` with aliases and enumerations resolved: "uint64_t" for an id.
    const: bool  # Whether that innermost thing is const.
    pointers: int
    length: int | None  # Of an array.


@dataclass(frozen=True)
class Bytes:
    """An offset or a size, on every 64-bit platform and in WebAssembly."""

    native64: int
    wasm32: int


@dataclass(frozen=True)
class Field:
    name: str
    doc: str
    type: Type
    offset: Bytes
    size: Bytes


@dataclass(frozen=True)
class Struct:
    name: str
    doc: str
    fields: tuple[Field, ...]
    size: Bytes


@dataclass(frozen=True)
class Opaque:
    """A struct that is only ever pointed to."""

    name: str
    doc: str


@dataclass(frozen=True)
class Alias:
    """A typedef of an integer, such as an id."""

    name: str
    doc: str
    type: Type


@dataclass(frozen=True)
class Constant:
    name: str  # "HAWSER_REASON_TARGET_GONE"
    word: str  # "target_gone": in lower case, without the prefix that its enumeration shares.
    doc: str
    value: int


@dataclass(frozen=True)
class Enumeration:
    """An int32_t typedef with the anonymous enum after it, or such an enum alone."""

    name: str
    doc: str
    constants: tuple[Constant, ...]
    has_typedef: bool  # If not, it is named after its prefix: "hawser_flag".


@dataclass(frozen=True)
class Parameter:
    name: str
    type: Type


@dataclass(frozen=True)
class Callback:
    """A typedef of a function. Fields and parameters hold pointers to it."""

    name: str
    doc: str
    result: Type
    parameters: tuple[Parameter, ...]


@dataclass(frozen=True)
class Function:
    name: str
    doc: str
    result: Type
    parameters: tuple[Parameter, ...]


Declaration = Struct | Opaque | Alias | Enumeration | Callback | Function
Kind = TypeVar("Kind", bound=Declaration)


@dataclass(frozen=True)
class Header:
    name: str  # "draw.h"
    doc: str  # Its @file comment.
    declarations: tuple[Declaration, ...]


@dataclass(frozen=True)
class Api:
    version: str
    headers: tuple[Header, ...]  # Each comes after those it includes.

    @property
    def declarations(self) -> list[Declaration]:
        return [each for header in self.headers for each in header.declarations]

    def all(self, kind: type[Kind]) -> list[Kind]:
        """Every declaration of one kind, in order: `api.all(Struct)`."""
        return [each for each in self.declarations if isinstance(each, kind)]

    def find(self, name: str) -> Declaration | None:
        """The declaration with this name; None for one of C's own types."""
        return next((each for each in self.declarations if each.name == name), None)
