"""A rule as the line that would be read back as it."""

from typing import Any

from components.rules import Change, Clause, Rule
from hovercab.loading.rules.slots import Slot, slots_of, words_of


def write_rule(rule: Rule) -> str:
    words = ["when", write_clause(rule.trigger)]
    if rule.tests:
        words += ["if", " and ".join(map(write_clause, rule.tests))]
    words += ["once do" if rule.once else "do", " then ".join(map(write_clause, rule.actions))]
    return " ".join(words)


def write_clause(clause: Clause) -> str:
    """A trigger, a test or an action."""
    words = [words_of(type(clause))[0]]
    for slot in slots_of(type(clause)):
        value = getattr(clause, slot.name)
        # A number is written even if it is the default, since a later value may follow it.
        if value != slot.default or (slot.takes in ("number", "amount") and not slot.after):
            words += [slot.after, _written(slot, value)]
    return " ".join(filter(None, words))


def _written(slot: Slot, value: Any) -> str:
    if slot.takes == "text":
        return f"«{value}»" if '"' in value else f'"{value}"'
    return " ".join(map(_change, value)) if slot.takes == "changes" else _plain(value)


def _change(change: Change) -> str:
    name = change.kind.__name__
    if not change.field:
        return f"-{name}" if change.op == "drop" else name
    return f"{name}.{change.field}{change.op}{_plain(change.value) or '[]'}"


def _plain(value: Any) -> str:
    if isinstance(value, tuple):
        return " ".join(map(_plain, value))
    if isinstance(value, bool):
        return str(value).lower()
    return repr(value).removesuffix(".0") if isinstance(value, float) else str(value)
