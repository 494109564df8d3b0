"""One `when` line to a `Rule`."""

import re
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from msgspec import ValidationError, convert, inspect
from msgspec.structs import replace

from components.rules import Clause, Rule, Say
from hovercab.loading.diagnostics import WordError, closest, quoted, unknown
from hovercab.loading.parsing.numbers import looks_like_number, read_number
from hovercab.loading.parsing.toml_hints import in_plain_words
from hovercab.loading.rules.changes import read_changes
from hovercab.loading.rules.lexicon import Lexicon, WithheldError
from hovercab.loading.rules.slots import FILE_NAMES, Slot, slots_of, usage
from hovercab.loading.rules.words import Words

C = TypeVar("C", bound=Clause)

USAGE = "`when TRIGGER [if TEST [and TEST …]] [once] do ACTION [then ACTION …]`"
MOST_CLAUSES = 50  # tests and actions in a rule
LONGEST_RULE = 5000  # characters
_SAME_AS = {"==": "=", "<>": "!=", "≠": "!=", "≤": "<=", "=<": "<=", "≥": ">=", "=>": ">="}
_NAME = re.compile(r"[^\W\d][\w-]*")


def read_rule(text: str, lexicon: Lexicon, file: str = "", line: int = 0) -> Rule | None:
    """The rule in a line; or a WordError. It is None if it needs Python that has not run."""
    if len(text) > LONGEST_RULE:
        raise WordError(f"the rule is too long: the limit is {LONGEST_RULE:,} characters")
    try:
        return replace(_Reader(text, lexicon).rule(), file=file, line=line)
    except WithheldError:
        return None


class _Reader:
    """Reads one rule, from left to right."""

    def __init__(self, text: str, lexicon: Lexicon) -> None:
        self.words, self.lexicon = Words(text), lexicon
        self.took_after = False  # the word that the slot being read comes after
        self.last: type[Clause] = Clause  # that was read, for messages

    def rule(self) -> Rule:
        words, code = self.words, self.lexicon.code
        words.skip("when")
        trigger = self.clause("trigger", code.triggers)
        once = words.skip("once")
        tests = self.series("test", code.tests, "and") if words.skip("if") else ()
        once |= words.skip("once")
        if not words.skip("do"):
            raise WordError(self.fault_before_do())
        actions = self.series("action", code.actions, "then")
        if words.peek():
            raise WordError(self.fault_at_the_end())
        if len(tests) + len(actions) > MOST_CLAUSES:
            raise WordError(f"too many tests and actions: the limit is {MOST_CLAUSES} in a rule")
        return Rule(trigger=trigger, tests=tests, once=once, actions=actions)

    def series(self, what: str, known: Mapping[str, type[C]], joiner: str) -> tuple[C, ...]:
        clauses = [self.clause(what, known)]
        while self.words.skip(joiner):
            clauses.append(self.clause(what, known))
        return tuple(clauses)

    def clause(self, what: str, known: Mapping[str, type[C]]) -> C:
        words = self.words
        if not words.has_value:
            place = f"before {quoted(words.peek())}" if words.peek() else "at the end"
            raise WordError(f"the {what} is missing {place}: write {USAGE}")
        word = words.peek()
        if kind := known.get(word.lower()):
            words.take()
        elif not (kind := known.get("")) or self.is_a_slip(word, kind, known):
            if self.lexicon.code.withheld:
                raise WithheldError
            if self.last is Say and not closest(word, known):
                raise WordError('a text ends at `then`, unless it is in quotes: write `say "…"`')
            raise WordError(unknown(what, word, [name for name in known if name]))
        self.last = kind
        values: dict[str, Any] = {}
        for slot in slots_of(kind):
            if self.is_given(slot):
                values[slot.name] = self.value(slot)
            elif not slot.optional or (slot.after and not words.has_value and self.took_after):
                raise WordError(f"too few values: write `{usage(kind)}`")
        return _checked(kind, values)

    def is_a_slip(self, word: str, nameless: type[Clause], known: Mapping[str, Any]) -> bool:
        """Whether a word that could be an event's or a counter's name is not followed as one is."""
        second, slot = self.words.second(), slots_of(nameless)[1]
        if slot.choices:
            is_compared = _SAME_AS.get(second, second) in slot.choices
            return not is_compared and (self.lexicon.code.withheld or bool(closest(word, known)))
        is_an_event = word.lower() in self.lexicon.code.events
        return not is_an_event and looks_like_number(second) and bool(closest(word, known))

    def is_given(self, slot: Slot) -> bool:
        words = self.words
        self.took_after = bool(slot.after) and words.skip(slot.after)
        if slot.after and not self.took_after:
            return False
        if slot.optional and slot.choices and not slot.after:
            return words.peek().lower() in map(str.lower, slot.choices)
        return slot.takes == "text" or words.has_value

    def value(self, slot: Slot) -> Any:
        words = self.words
        if slot.takes == "text":
            if not (text := words.take_text()):
                raise WordError(f"too few values: write `{usage(self.last)}`")
            return text
        if slot.takes == "changes":
            return read_changes(words, self.lexicon)
        if slot.takes == "labels":
            labels = []
            while words.has_value:
                labels.append(words.take().lower())
            return tuple(labels)
        if slot.takes == "share":
            word = words.take()
            per_cent = word.endswith("%") or words.skip("%")
            return _share(read_number(word.removesuffix("%"), "the chance"), per_cent)
        if slot.takes in FILE_NAMES:
            known = self.lexicon.names(f"{slot.takes}s")
            if (word := words.take()).lower() not in known:
                raise WordError(unknown(slot.takes, word, known))
            return word.lower()
        if (
            slot.takes == "new counter"
            and (name := words.peek().lower()) in self.lexicon.code.tests
        ):
            raise WordError(f"`{name}` is a test's word: give the counter another name")
        return _READERS.get(slot.takes, _lower)(words.take(), slot)

    def fault_before_do(self) -> str:
        word = self.words.peek()
        if word.lower() in ("then", *self.lexicon.code.actions) or not self.words.has("do"):
            return f"`do` is missing before the first action: write {USAGE}"
        if word.lower() == "and":
            return "a rule has one trigger, and its tests start with `if`: write " + USAGE
        if word.lower() == "or":
            return "there is no `or`: write two rules"
        return self.stray(word, ("if", "and", "once", "do"))

    def fault_at_the_end(self) -> str:
        word = self.words.peek()
        if word.lower() in ("if", "once"):
            return f"{quoted(word)} comes before `do`: write {USAGE}"
        if word.lower() in ("and", "do") or word.lower() in self.lexicon.code.actions:
            return f"{quoted(word)} cannot stand here: put `then` between two actions"
        return self.stray(word, ("then",))

    def stray(self, word: str, joiners: tuple[str, ...]) -> str:
        if guess := closest(word, joiners, 0.5):
            return f"unknown word {quoted(word)}: did you mean `{guess}`?"
        return f"too many values at {quoted(word)}: write `{usage(self.last)}`"


def _checked(kind: type[C], values: dict[str, Any]) -> C:
    """Within the bounds that its fields declare."""
    changes = {s.name: () for s in slots_of(kind) if s.takes == "changes" and s.name in values}
    try:
        clause = convert(values | changes, kind)
    except ValidationError as error:
        message, _, key = str(error).partition(" - at `$.")
        what = f"{key.rstrip('`').upper()} in " if key else ""
        raise WordError(f"{what}`{usage(kind)}` is wrong: {in_plain_words(message)}") from None
    return replace(clause, **{name: values[name] for name in changes})


def _lower(word: str, _: Slot) -> str:
    return word.lower()


def _number(word: str, slot: Slot) -> float:
    whole = isinstance(slot.type, inspect.IntType)
    number = read_number(word, slot.name.upper(), "2" if whole else "12.5")
    return int(number) if whole and number.is_integer() else number


def _amount(word: str, slot: Slot) -> float | str:
    if found := re.fullmatch(r"(-?[1-9]\d{0,2})\.(\d{3})", word):
        whole, decimal = found[1] + found[2], f"{word}0"
        raise WordError(f"a point can mark thousands or decimals: write `{whole}` or `{decimal}`")
    return word.lower() if _NAME.fullmatch(word) else _number(word, slot)


def _share(number: float, per_cent: bool) -> float:
    if not per_cent and 1 < number <= 100:
        raise WordError(f"a chance goes from 0 to 1: did you mean `{number:g}%`?")
    return number / 100 if per_cent else number


def _choice(word: str, slot: Slot) -> Any:
    values = getattr(slot.type, "values", (True, False))
    by_word = dict(zip(map(str.lower, slot.choices), values, strict=True))
    if (plain := _SAME_AS.get(word, word).lower()) not in by_word:
        raise WordError(unknown("word", word, slot.choices))
    return by_word[plain]


def _name(word: str, slot: Slot) -> str:
    if not _NAME.fullmatch(word):
        what = slot.takes.removeprefix("new ")
        raise WordError(
            f"{quoted(word)} is no {what}'s name: start with a letter, and use no signs"
        )
    return word if slot.takes.endswith("event") else word.lower()


_READERS: dict[str, Callable[[str, Slot], Any]] = {
    "number": _number,
    "amount": _amount,
    "choice": _choice,
    "word": lambda word, _: word,
    **dict.fromkeys(("event", "new event", "counter", "new counter"), _name),
}
