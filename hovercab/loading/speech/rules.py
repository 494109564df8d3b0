"""Rules that rewrite what stands in round brackets, if the rest stands around it.

For letters, `#(c)[ei]` is a c that opens a word, before e or i. For sounds the steps are parted
by spaces: `vowel|r (t) /? weak`. After a step, `?` makes it optional and `*` repeats it.
"""

import re
from collections.abc import Mapping
from typing import TypeAlias, get_args

from components.base import Value
from hovercab.loading.diagnostics import WordError, quoted, unknown
from hovercab.loading.speech.notation import GAP, Sounds
from hovercab.loading.speech.phonemes import Manner, Phonemes

LONGEST_PATTERN = 160
EDGE = "#"  # of a word among letters, and of a phrase among sounds
QUALITIES = (*get_args(Manner), "weak", "stressed", "voiced", "voiceless", GAP, EDGE)


class Step(Value):
    """One place in a rule's pattern, and the letters or phonemes that may stand there."""

    accepts: frozenset[str]
    optional: bool = False
    repeats: bool = False


class Rule(Value):
    """A pronunciation rule: `target` becomes `sounds` where `before` and `after` match."""

    before: tuple[Step, ...]  # the nearest first
    target: tuple[str, ...]
    after: tuple[Step, ...]
    sounds: Sounds


Rules: TypeAlias = Mapping[str, list[Rule]]
"""In their file's order, under the first thing that they rewrite."""


def read_letter_rule(pattern: str, sounds: Sounds, classes: Mapping[str, str]) -> Rule:
    def letters_of(sign: str) -> str:
        if sign.isupper() and sign not in classes:
            raise WordError(f"unknown class {quoted(sign)}: list its letters in [classes]")
        return classes.get(sign, sign)

    def steps(context: str) -> list[Step]:
        found = re.findall(r"(\[[^\]]+\]|.)([*?]?)", context)
        if any(signs in ("[", "]", "*", "?") for signs, _ in found):
            raise WordError(f"{quoted(context)} has a stray [, ], * or ?")
        return [
            _step(list("".join(map(letters_of, signs.strip("[]")))), count)
            for signs, count in found
        ]

    before, target, after = _split(pattern)
    if target != target.lower():
        raise WordError(f"write {quoted(target)} in small letters")
    return _rule(steps(before), list(target), steps(after), sounds)


def read_sound_rule(pattern: str, sounds: Sounds, table: Phonemes) -> Rule:
    def checked(names: list[str], qualities: tuple[str, ...] = ()) -> list[str]:
        for name in names:
            if name.rstrip("012") not in table and name not in qualities:
                raise WordError(unknown("phoneme", name, [*table, *qualities]))
        return names

    def steps(context: str) -> list[Step]:
        found = re.findall(r"([^\s*?]+)([*?]?)", context)
        return [_step(checked(names.split("|"), QUALITIES), count) for names, count in found]

    before, target, after = _split(pattern)
    return _rule(steps(before), checked(target.split(), (GAP,)), steps(after), sounds)


def _split(pattern: str) -> tuple[str, str, str]:
    if len(pattern) > LONGEST_PATTERN:
        raise WordError(f"too long: the limit is {LONGEST_PATTERN} characters a pattern")
    whole = pattern if "(" in pattern else f"({pattern})"
    parts = re.fullmatch(r"([^()]*)\(([^()]+)\)([^()]*)", whole)
    if not parts or parts[2].isspace():
        raise WordError(f"{quoted(pattern)} needs one pair of round brackets, as in (c)[ei]")
    return parts[1], parts[2], parts[3]


def _step(accepted: list[str], count: str) -> Step:
    return Step(accepts=frozenset(accepted), optional=bool(count), repeats=count == "*")


def _rule(before: list[Step], target: list[str], after: list[Step], sounds: Sounds) -> Rule:
    return Rule(before=tuple(before[::-1]), target=tuple(target), after=tuple(after), sounds=sounds)
