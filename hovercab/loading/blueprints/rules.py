"""The `rules` of a blueprint."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from components.rules import SELF, OnEvent, Rule
from hovercab.loading.blueprints.assembly import Blueprint
from hovercab.loading.parsing.toml import TomlFile
from hovercab.loading.rules.checks import names_made, slip_in_event
from hovercab.loading.rules.lexicon import Lexicon
from hovercab.loading.rules.reader import read_rule
from systems.rules.sense import NOTICED_BY, sensors_for
from systems.rules.triggers import indexed

MOST_RULES = 50


def take_rules(file: TomlFile, inherited: Sequence[Rule], lexicon: Lexicon) -> tuple[Rule, ...]:
    """Its parent's and then its own, which are taken out of the file's tables."""
    without: Any = next(
        (value for key, value in file.tables.items() if key.lower() == "without"), []
    )
    without = without if isinstance(without, list) else [without]
    kept = [word for word in without if str(word).lower() != "rules"]
    if inherited and len(kept) < len(without):
        file.take("without", None)
        file.tables["without"], inherited = kept, ()
    rules = list(inherited)
    for text, line in _lines(file):
        with file.mistakes.on_line(line):
            if rule := read_rule(text, lexicon, str(file.path), line or 0):
                rules.append(_about_itself(rule))
        if len(rules) > MOST_RULES:
            raise file.mistakes.refusal(line, f"too many rules: the limit is {MOST_RULES}")
    sent = names_made(rules, "event")
    for rule in rules[len(inherited) :] if not lexicon.code.withheld else ():
        if fault := slip_in_event(rule, lexicon.code, sent):
            file.mistakes.add(rule.line, fault)
    return tuple(rules)


def with_rules(blueprint: Blueprint, rules: tuple[Rule, ...]) -> Blueprint:
    if not rules:
        return blueprint
    more = [kind() for kind in sensors_for(rules).get(SELF, ()) if not blueprint.find(kind)]
    return replace(blueprint, rules=rules, parts=(*blueprint.parts, indexed(rules), *more))


def _about_itself(rule: Rule) -> Rule:
    """A coin's `when Touched` is not about every other coin."""
    trigger = rule.trigger
    if isinstance(trigger, OnEvent) and trigger.event.lower() in NOTICED_BY and not trigger.label:
        return replace(rule, trigger=replace(trigger, label=SELF))
    return rule


def _lines(file: TomlFile) -> Iterator[tuple[str, int | None]]:
    """One text with a rule on each line will do, and so will a list of them."""
    for name, table in file.tables.items():
        if isinstance(table, dict) and "rules" in table and "when" in str(table["rules"]).lower():
            message = f"`rules` stands under `[{name}]`: move it up, above all tables"
            raise file.mistakes.refusal(file.line_of("rules"), message)
    if any(key.lower() == "rules" and isinstance(it, dict) for key, it in file.tables.items()):
        return  # a table of that name is a mod's own component
    line, written = file.line_of("rules"), file.take("rules", [])
    texts = written if isinstance(written, list) else [written]
    for text in (it.strip() for each in texts for it in str(each).splitlines()):
        if text and not text.startswith("#"):
            start = text.partition('"')[0].partition("\\")[0]  # as it stands in the file
            numbered = enumerate(file.lines[(line or 1) - 1 :], start=line or 1)
            found = next(
                (n for n, raw in numbered if start in raw and raw.lstrip()[0] != "#"), None
            )
            yield text, found or line
            line = found + (file.lines[found - 1].lower().count("when ") < 2) if found else line
