"""Measures speed, each figure beside a floor from the same run. Exits 1 if a target is missed."""

import sys
from argparse import ArgumentParser
from importlib import import_module

PARTS = (
    "steps",
    "cabs",
    "cab_frames",
    "rules",
    "speech",
    "mods",
    "frames",
    "parts",
    "title",
    "changes",
    "memory",
    "large",
    "editor",
)


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)}; default all")
    parts = parser.parse_args().parts or PARTS
    if unknown := set(parts) - set(PARTS):
        parser.error(f"unknown part {unknown.pop()!r}: use {', '.join(PARTS)}")
    missed = [part for part in parts if not import_module(f"tools.benchmarks.{part}").run()]
    print(f"Missed a target: {', '.join(missed)}" if missed else "Every target is met.")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
