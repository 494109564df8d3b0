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
    "sound",
    "mods",
    "frames",
    "light",
    "title",
    "changes",
    "memory",
    "large",
    "editor",
)


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)}; default all")
    parser.add_argument("--shifts", nargs="+", default=(), help="for `frames`; default all")
    arguments = parser.parse_args()
    parts, given = arguments.parts or PARTS, {"frames": [arguments.shifts]}
    if unknown := set(parts) - set(PARTS):
        parser.error(f"unknown part {unknown.pop()!r}: use {', '.join(PARTS)}")
    runs = ((part, import_module(f"tools.benchmarks.{part}").run) for part in parts)
    missed = [part for part, run in runs if not run(*given.get(part, ()))]
    print(f"Missed a target: {', '.join(missed)}" if missed else "Every target is met.")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
