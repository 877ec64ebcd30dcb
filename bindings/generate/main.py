#!/usr/bin/env python3
"""Writes everything that is generated from the public headers.

Each emit_*.py beside this file has `emit(api: model.Api) -> dict[str, str]`, which gives the text
of its files by their paths from the root of the checkout.
"""

import argparse
import importlib
import sys
from pathlib import Path

from headers import read_api

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent


def main() -> int:
    emitters = sorted(path.stem.removeprefix("emit_") for path in HERE.glob("emit_*.py"))
    parser = argparse.ArgumentParser(description="Writes what is generated from the headers.")
    parser.add_argument("--check", action="store_true",
                        help="write nothing, and fail if a file is out of date")
    parser.add_argument("--only", choices=emitters, help="run one emitter")
    arguments = parser.parse_args()

    api = read_api(ROOT)
    files: dict[str, str] = {}
    for emitter in [arguments.only] if arguments.only else emitters:
        files.update(importlib.import_module(f"emit_{emitter}").emit(api))

    stale = [name for name, text in files.items()
             if not (ROOT / name).is_file() or (ROOT / name).read_bytes() != text.encode()]
    for name in stale:
        if arguments.check:
            print(f"{name} does not match the headers: run bindings/generate/main.py",
                  file=sys.stderr)
        else:
            (ROOT / name).parent.mkdir(parents=True, exist_ok=True)
            (ROOT / name).write_bytes(files[name].encode())
            print(f"Wrote {name}")
    return 1 if stale and arguments.check else 0


if __name__ == "__main__":
    sys.exit(main())
