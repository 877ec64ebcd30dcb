#!/usr/bin/env python3
"""Writes the levels' scene files from the modules beside this one. With --check, only compares."""
import importlib
import pathlib
import sys

sys.dont_write_bytecode = True

for name in ("course", "arena", "statue", "puzzle", "flags", "playground"):
    text = importlib.import_module(name).build().text()
    path = pathlib.Path(__file__).resolve().parent.parent / f"{name}.json"
    if "--check" not in sys.argv:
        path.write_text(text)
    elif path.read_text() != text:
        sys.exit(f"{path} differs from its source; change {name}.py and run {__file__}")
