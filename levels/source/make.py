#!/usr/bin/env python3
"""Writes the levels' scene files from the modules beside this one."""
import importlib
import pathlib
import sys

sys.dont_write_bytecode = True

for name in sys.argv[1:] or ("course", "arena", "statue", "puzzle", "flags", "playground"):
    text = importlib.import_module(name).build().text()
    (pathlib.Path(__file__).resolve().parent.parent / f"{name}.json").write_text(text)
