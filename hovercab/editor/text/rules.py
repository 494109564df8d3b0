"""The `when` lines: the things that they name, and how they are rewritten."""

import re
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any, TypeVar

from msgspec.structs import replace

from components.rules import Clause, Rule
from components.shapes import Point
from hovercab.editor.text.items import items_in
from hovercab.editor.text.rows import RowId, Text
from hovercab.loading.diagnostics import WordError
from hovercab.loading.library import Library
from hovercab.loading.rules.reader import read_rule
from hovercab.loading.rules.slots import LABELS, clauses_of, labels_in, slots_of
from hovercab.loading.rules.writer import write_rule

C = TypeVar("C", bound=Clause)

_TEXT_OR_COMMENT = r"""["“„«].*?["”“»]|#.*"""


@lru_cache(2**10)
def rule_of(line: str, library: Library) -> Rule | None:
    """None if it has a mistake, or needs Python that has not run."""
    with suppress(WordError):
        return read_rule(line, library)
    return None


def rules_in(text: Text, library: Library) -> dict[RowId, Rule]:
    found = ((row, rule_of(item.line, library)) for row, item in items_in(text, "when"))
    return {row: rule for row, rule in found if rule}


def named_by(*clauses: Clause) -> list[str]:
    """The labels in them, also those that a `set` links to."""
    changes = (change for clause in clauses for change in getattr(clause, "changes", ()))
    linked = (label for change in changes if change.link for label in change.value)
    return [*(label for clause in clauses for label in labels_in(clause)), *linked]


def place_in(clause: Clause) -> Point | None:
    """Its x and y, if they are a place in the field and not a distance."""
    values = {slot.name: getattr(clause, slot.name) for slot in slots_of(type(clause))}
    is_place = values.get("how", "to") == "to" and not values.get("origin")
    has_both = all(isinstance(values.get(name), int | float) for name in "xy")
    return (values["x"], values["y"]) if is_place and has_both else None


def line_for(rule: Rule, library: Library, old: str = "") -> str:
    """With the old line's indent and comment. Any value may still be a word. Raises WordError."""
    before, read = rule_of(old, library), read_rule(write_rule(rule), library)
    if read is not None and read == before:
        return old
    ends = (found.start() for found in re.finditer(r"\s*#", old))
    end = next((at for at in ends if rule_of(old[:at], library) == before), len(old))
    comment = old[end:] if re.match(r"\s+#\s|$", old[end:]) else f" # {old[end:].strip()[1:]}"
    return old[: len(old) - len(old.lstrip())] + write_rule(read or rule) + comment


def with_label_renamed(line: str, old: str, new: str, library: Library) -> str:
    """Only those words change that stand for the thing: not a counter or a text of its name."""

    def mentions(line: str) -> int | None:
        rule = rule_of(line, library)
        return named_by(*clauses_of(rule)).count(old) if rule else None

    word = rf"(?<![\w.-]){re.escape(old)}(?![\w.-])"
    if mentions(line) is None:  # it cannot be read, so this is the best guess
        return re.sub(rf"(?i)({_TEXT_OR_COMMENT})|{word}", lambda it: it[1] or new, line)
    for found in reversed([*re.finditer(word, line, re.IGNORECASE)]):
        tried = line[: found.start()] + new + line[found.end() :]
        if (left := mentions(tried)) is not None and left != mentions(line):
            line = tried
    return line


def without_labels(rule: Rule, gone: Mapping[str, str]) -> Rule | None:
    """None if it can never fire, or has nothing left to do. `gone` maps each label to ""."""
    actions = tuple(filter(None, (relabelled(action, gone) for action in rule.actions)))
    is_left = actions and gone.keys().isdisjoint(named_by(rule.trigger, *rule.tests))
    return replace(rule, actions=actions) if is_left else None


def extended(rule: Rule, copies: Mapping[str, str]) -> Rule:
    """What it does to a thing, it does to that thing's copy too."""
    actions = []
    for action in rule.actions:
        lists = [slot.name for slot in slots_of(type(action)) if slot.takes == "labels"]
        if lists:
            labels = getattr(action, lists[0])
            more = (copies[label] for label in labels if label in copies)
            actions.append(replace(action, **{lists[0]: (*labels, *more)}))
        else:
            twin = relabelled(action, copies) if copies.keys() & labels_in(action) else None
            actions += [action, twin] if twin else [action]
    return replace(rule, actions=tuple(actions))


def relabelled(clause: C, names: Mapping[str, str]) -> C | None:
    """A label that gets "" for a name is left out. None, if it makes no sense without that."""

    def renamed(labels: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(filter(None, (names.get(label, label) for label in labels)))

    values: dict[str, Any] = {}
    for slot in slots_of(type(clause)):
        if not (was := getattr(clause, slot.name)):
            continue
        if slot.takes == "changes":
            changes = (replace(it, value=renamed(it.value)) if it.link else it for it in was)
            values[slot.name] = tuple(it for it in changes if it.value or not it.link)
        elif slot.takes in LABELS:
            values[slot.name] = renamed(was) if slot.takes == "labels" else names.get(was, was)
    return replace(clause, **values) if all(values.values()) else None
