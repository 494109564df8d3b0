"""Whether the names in rules stand for something in their shift."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial

from components.base import Component, Value
from components.declarations import marks
from components.events import Event, Incident
from components.rules import CRAFT, IT, SELF, WORLD, Change, Clause, Create, OnEvent, Pay, Rule, Set
from hovercab.loading.diagnostics import Diagnostic, closest, quoted, unknown
from hovercab.loading.parsing.fields import fields_of
from hovercab.loading.rules.changes import BUILT_IN, FOR_THE_WORLD
from hovercab.loading.rules.lexicon import RuleWords
from hovercab.loading.rules.slots import clauses_of, labels_in, names_in
from systems.rules.changes import ChangeError, changed

Parts = tuple[Component, ...]
UNMADE = "unmade_name"
NEARLY = 0.8  # so like an event's name that it is taken for a slip


class Scope(Value):
    """What the rules of a shift can name."""

    words: RuleWords
    systems: Sequence[object]
    blueprints: Mapping[str, Parts]
    things: Mapping[str, Parts | None]  # by label, and `craft`; None if its line is broken
    signs: Sequence[str] = ()  # their texts


def check_rules(rules: Sequence[tuple[Rule, Parts | None]], scope: Scope) -> list[Diagnostic]:
    """Mistakes and warnings. Each rule comes with the thing that carries it, if any."""
    checker = _Checker([rule for rule, _ in rules], scope)
    found = []
    for rule, carrier in rules:
        for clause in clauses_of(rule):
            at = partial(Diagnostic, file=rule.file, line=rule.line)
            found += [at(message=fault) for fault in checker.faults(clause, rule, carrier)]
            found += [
                at(message=message, code=UNMADE, warning=warning)
                for message, warning in checker.unmade(clause, rule, carrier)
            ]
            found += [at(message=doubt, warning=True) for doubt in checker.doubts(clause)]
    return list(dict.fromkeys(found))


def names_made(rules: Iterable[Rule], takes: str) -> dict[str, str]:
    """The counters, events or labels that rules bring into being, by their small letters."""
    clauses = (clause for rule in rules for clause in rule.actions)
    return {name.lower(): name for it in clauses for name in names_in(it, f"new {takes}")}


def slip_in_event(rule: Rule, words: RuleWords, sent: Mapping[str, str]) -> str | None:
    """For a blueprint's rule, which may wait for what only some shifts send."""
    for name in names_in(rule.trigger, "event"):
        known = [kind.__name__ for kind in words.events.values()] + [*filter(None, words.triggers)]
        if name.lower() not in {*words.events, *sent} and closest(name, known, NEARLY):
            return unknown("event", name, known)
    return None


class _Checker:
    """Holds what all the rules of a shift make, and judges one clause at a time."""

    def __init__(self, rules: Sequence[Rule], scope: Scope) -> None:
        self.scope = scope
        self.counters, self.sent = names_made(rules, "counter"), names_made(rules, "event")
        actions = [action for rule in rules for action in rule.actions]
        made = {
            it.label: scope.blueprints[it.blueprint] for it in actions if isinstance(it, Create)
        }
        self.things = {**dict.fromkeys(names_made(rules, "label")), **made, **scope.things}
        self.things.pop("", None)
        # A rule may count on what another has set by then.
        self.later = dict(self.things)
        for action in actions:
            if isinstance(action, Set) and (parts := self.later.get(action.label)):
                with suppress(ChangeError):
                    gains = [change for change in action.changes if change.op != "drop"]
                    self.later[action.label] = tuple(changed(parts, _unlinked(gains)).values())

    def faults(self, clause: Clause, rule: Rule, carrier: Parts | None) -> Iterator[str]:
        changes: tuple[Change, ...] = getattr(clause, "changes", ())
        linked = [label for change in changes if change.link for label in change.value]
        for label in (*labels_in(clause), *linked):
            if fault := self._fault_of_label(label, clause, rule, carrier):
                yield fault
                return
        for name in names_in(clause, "new event"):
            if (kind := self.scope.words.events.get(name.lower())) and (lacks := _needed(kind)):
                yield f"a rule cannot send {kind.__name__}, which needs `{lacks}`: use a new name"
        if set(names_in(clause, "new label")) & {CRAFT, WORLD, SELF, IT}:
            yield "`craft`, `world`, `self` and `it` are always there: use another label"
        yield from self._faults_of_changes(clause, changes, carrier)

    def unmade(
        self, clause: Clause, rule: Rule, carrier: Parts | None
    ) -> Iterator[tuple[str, bool]]:
        """Events that nothing sends and counters that nothing counts, and whether only to warn."""
        words = self.scope.words
        if isinstance(clause, OnEvent):
            yield from ((it, False) for it in self._faults_of_event(clause.event, rule, carrier))
        for name in names_in(clause, "counter", "amount"):
            known = [*self.counters, *filter(None, words.tests)]
            if name in self.counters or words.withheld:
                continue
            if name in words.tests:
                yield f"`{name}` is no counter: write a number here", False
            elif closest(name, known) or "amount" in _takes(clause, name):
                yield (
                    unknown("counter", name, known if closest(name, known) else self.counters),
                    False,
                )
            else:
                yield f"the counter {quoted(name)} stays 0: add `count {name} 1` to a rule", True

    def doubts(self, clause: Clause) -> Iterator[str]:
        """What is allowed, but can hardly be meant."""
        if isinstance(clause, OnEvent) and (
            kind := self.scope.words.events.get(clause.event.lower())
        ):
            parts, needed = self.later.get(clause.label), kind.__about__
            if parts and needed and needed not in (type(part).__name__ for part in parts):
                fix = "name another, or wait for `Entered` or `Touched`"
                yield f"this never fires, as `{clause.label}` has no {needed}: {fix}"
        if isinstance(clause, Pay) and not isinstance(clause.cents, str) and clause.cents % 1:
            yield f"`pay` counts in whole cents: did you mean {clause.cents * 100:.0f}?"

    def _fault_of_label(
        self, label: str, clause: Clause, rule: Rule, carrier: Parts | None
    ) -> str | None:
        if label == WORLD:
            is_set = label in names_in(clause, "target")
            return None if is_set else "`world` can only be `set`: name a thing"
        if label == CRAFT and label in names_in(clause, "labels"):
            return "the craft stays in the field: use `crash` or `teleport`, or name a thing"
        if label in self.things or self.scope.words.withheld:
            return None
        if label == SELF:
            return None if carrier else "`self` is the thing whose blueprint has the rule: name one"
        if label == IT:
            has_one = isinstance(rule.trigger, OnEvent) and clause is not rule.trigger
            return None if has_one else "`it` is the thing that an event was about: name one"
        if any(f" as {label} " in f" {text.lower()} " for text in self.scope.signs):
            return f"a sign's text stays text: to label it, write `sign as {label} COLOUR X Y …`"
        if label.isdigit():
            return f"a rule names a pad by a label: end its line with `as p{label}`, and write that"
        message = unknown("label", label, self.things)
        if not closest(label, self.things):
            if label in self.scope.words.actions:
                return f"`{label}` is no label: put `then` between two actions"
            if joiner := closest(label, ("once", "then"), 0.7):
                return f"unknown word {quoted(label)}: did you mean `{joiner}`?"
            message += "; a line gets one by `as LABEL`"
        return message

    def _faults_of_event(self, name: str, rule: Rule, carrier: Parts | None) -> Iterator[str]:
        words = self.scope.words
        if name.lower() in words.events or name.lower() in self.sent or words.withheld:
            return
        if carrier is None:
            events = [kind.__name__ for kind in words.events.values()]
            known = [*filter(None, words.triggers), *events, *self.sent.values()]
            yield unknown("event", name, known)
        elif fault := slip_in_event(rule, words, self.sent):
            yield fault

    def _faults_of_changes(
        self, clause: Clause, changes: Sequence[Change], carrier: Parts | None
    ) -> Iterator[str]:
        label = clause.label if isinstance(clause, Set) else ""
        for change in changes:
            name, is_ours = change.kind.__name__, change.kind.__module__.startswith("components.")
            if (label == WORLD) != (change.kind in FOR_THE_WORLD.values()) and is_ours:
                has = ", ".join(FOR_THE_WORLD)
                yield (
                    f"the world has no {name}, but {has}"
                    if label == WORLD
                    else f"{name} belongs to the world: write `set world {name}…`"
                )
                return
            if label == WORLD and not change.field:
                yield f"name a field of {name}, and its value"
            yield from self._faults_of_names(change)
        if isinstance(clause, Create):
            states: list[Parts | None] = [self.scope.blueprints[clause.blueprint]]
        else:
            own = label == SELF and SELF not in self.things
            states = [carrier] if own else [self.things.get(label), self.later.get(label)]
        faults = [self._fault_of_fit(parts, changes) for parts in states if parts and changes]
        if faults and all(faults):
            yield f"{quoted(getattr(clause, 'blueprint', label))} cannot be set so: {faults[0]}"

    def _faults_of_names(self, change: Change) -> Iterator[str]:
        if not (mark := marks(change.kind).get(change.field)):
            return
        called = f"`{change.kind.__name__}.{change.field}`"
        for label in change.value if change.link else ():
            parts = self.later.get(label)
            if parts and mark.target not in (type(part).__name__ for part in parts):
                yield f"{called} names `{label}`, which has no {mark.target}: name another"

    def _fault_of_fit(self, parts: Parts, changes: Sequence[Change]) -> str | None:
        for change in changes:
            if change.kind in BUILT_IN and change.kind not in map(type, parts):
                return f"it has no {change.kind.__name__}, and a rule cannot add that"
        try:
            changed(parts, _unlinked(changes), self.scope.systems)
        except ChangeError as error:
            return str(error)
        return None


def _takes(clause: Clause, name: str) -> list[str]:
    return [takes for takes in ("counter", "amount") if name in names_in(clause, takes)]


def _unlinked(changes: Iterable[Change]) -> list[Change]:
    """There are no entities yet for links to name."""
    return [Change(kind=it.kind, op="add") if it.link else it for it in changes]


def _needed(kind: type[Event]) -> str | None:
    """A field that a `send` cannot fill in."""
    given = ("craft", "thing", "x", "y") if issubclass(kind, Incident) else ("craft",)
    return next((it.name for it in fields_of(kind) if it.required and it.name not in given), None)
