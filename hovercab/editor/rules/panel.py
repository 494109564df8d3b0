"""The list of rules, and one rule as a form. Its menus come from the clauses' declarations."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from dataclasses import replace as changed_field
from functools import partial
from typing import Any

from msgspec import NODEFAULT
from msgspec.structs import replace

from components.base import Component
from components.rules import CRAFT, IT, WORLD, Change, Clause, OnEvent, Rule, Say, Start
from components.shapes import Point
from hovercab.art.interface.editor import controls
from hovercab.art.style import MUTED, PALE, RED, WHITE, YELLOW
from hovercab.editor.forms.field import NOTHING, FormField, one_word, summary_of
from hovercab.editor.forms.rows import (
    attempt,
    field_row,
    icon_button,
    note,
    value_widget,
    wide_button,
)
from hovercab.editor.layout import LEFT, ROW, WIDTH
from hovercab.editor.rules.wiring import with_hiding
from hovercab.editor.state import EditorState
from hovercab.editor.text.edits import added
from hovercab.editor.text.items import items_in
from hovercab.editor.text.names import labels_in, with_a_label
from hovercab.editor.text.rows import RowId, Text
from hovercab.editor.text.rules import line_for, named_by, place_in, rules_in
from hovercab.editor.text.spawns import within_bounds, word_for
from hovercab.editor.widgets import Row, Widget, button
from hovercab.loading.diagnostics import WordError
from hovercab.loading.parsing.fields import FieldInfo, bare, is_link
from hovercab.loading.rules.changes import BUILT_IN, FOR_THE_WORLD, settable
from hovercab.loading.rules.checks import names_made
from hovercab.loading.rules.slots import FILE_NAMES, LABELS, Slot, clauses_of, slots_of, words_of
from hovercab.loading.shifts.parts import parts_of

UNCHOSEN = "something"  # stands for a label until the author has clicked on a thing
FIRST_VALUES = {"share": 0.5, "amount": 1.0, "number": 1.0, "word": "word", "new event": "Alarm"}
FIRST_NUMBERS = {"cents": 100.0, "seconds": 2.0}  # by the slot's name
STEPS = {"share": 0.05, "seconds": 0.5, "x": 5, "y": 5, "cents": 50}  # of the arrows; else 1
KIND_LEFT = 26.0
ALWAYS_THERE = {
    "label": (IT,),
    "labels": (IT,),
    "movable": (CRAFT, IT),
    "target": (CRAFT, WORLD, IT),
}


def rule_list(state: EditorState) -> Iterator[Row]:
    """Every rule as its line, to be clicked on."""
    work = state.work

    def add() -> Text:
        rule = Rule(trigger=Start(), actions=(Say(text=state.text("first_words")),))
        return added(work.text, [line_for(rule, work.now.library)])

    yield wide_button(state, "add_rule", partial(attempt, state, add))
    faulty = {work.now.row_of(it) for it in work.now.checked.faults}
    for number, (row, item) in enumerate(items_in(work.text, "when"), start=1):
        words = controls.note(item.line.strip(), WIDTH - ROW, RED if row in faulty else WHITE, 4)
        yield [
            Widget("", LEFT, 0, controls.words(str(number), ROW - 1, 9, YELLOW, bold=True)),
            button(f"rule{number}", LEFT + ROW, 0, words, partial(work.select, [row])),
        ]
    yield note(state.text("rules_note"), MUTED)


@dataclass
class RuleForm:
    """One rule in the side panel: a menu for each clause, and under it that clause's values."""

    state: EditorState
    row: RowId
    rule: Rule

    def __post_init__(self) -> None:
        self.work, self.text, self.now = self.state.work, self.state.work.text, self.state.work.now
        self.code = self.now.library.code

    def rows(self) -> Iterator[Row]:
        rule, state = self.rule, self.state
        yield from self._clause(
            "when", "when", rule.trigger, self.code.triggers, self._with_trigger
        )
        for part, clauses, known, first, later in (
            ("tests", rule.tests, self.code.tests, "if", "and"),
            ("actions", rule.actions, self.code.actions, "do", "then"),
        ):
            for at, clause in enumerate(clauses):
                put = partial(self._with_clauses, part, at, at + 1)
                rows = [
                    *self._clause(f"{first}{at + 1}", later if at else first, clause, known, put)
                ]
                rise = partial(self._with_clauses, part, at - 1, at + 1, clause, clauses[at - 1])
                can_go = part == "tests" or len(clauses) > 1
                for icon, x, edit, tip in (
                    ("up", WIDTH - 2 * ROW - 1, rise if at else None, "earlier"),
                    ("close", WIDTH - ROW, put if can_go else None, "delete"),
                ):
                    rows[0].append(icon_button(state, f"{first}{at + 1}", icon, x, edit, tip))
                yield from rows
            append = partial(self._with_clauses, part, len(clauses), len(clauses))
            menu = self._menu(f"add_{part}", state.text(f"add_{part}"), known, append, rule.trigger)
            yield [value_widget(state, menu, LEFT + KIND_LEFT, WIDTH - KIND_LEFT, colour=PALE)]

        def set_once(word: str) -> Text:
            return self._written(replace(rule, once=word == "true"))

        once = FormField("once", word_for(rule.once), set_once, "rule", choices=("false", "true"))
        yield field_row(state, once)

    def _written(self, rule: Rule, text: Text | None = None) -> Text:
        text, library = text or self.text, self.now.library
        line = line_for(rule, library, text.lines[self.row])
        return with_hiding(text, text.rewritten({self.row: line}), library)

    def _with_trigger(self, trigger: Clause, text: Text | None = None) -> Text:
        return self._written(replace(self.rule, trigger=trigger), text)

    def _with_clauses(
        self, part: str, start: int, end: int, *new: Clause, text: Text | None = None
    ) -> Text:
        old = getattr(self.rule, part)
        return self._written(replace(self.rule, **{part: (*old[:start], *new, *old[end:])}), text)

    def _clause(
        self,
        name: str,
        joiner: str,
        clause: Clause,
        known: Mapping[str, type[Clause]],
        put: Callable[..., Text],
    ) -> Iterator[Row]:
        state = self.state
        word = controls.words(state.text(f"rule_{joiner}"), KIND_LEFT - 1, ROW, YELLOW, bold=True)
        menu = self._menu(name, _word_of(type(clause)), known, put, clause)
        width = WIDTH - KIND_LEFT - (0 if joiner == "when" else 2 * ROW + 2)
        tip = summary_of(type(clause))
        yield [Widget("", LEFT, 0, word), value_widget(state, menu, LEFT + KIND_LEFT, width, tip)]
        for slot in slots_of(type(clause)):
            if slot.takes == "changes":
                fields = [*self._changes(name, clause, slot, put)]
            else:
                fields = [self._slot(name, clause, slot, put)]
            yield from (field_row(state, field) for field in fields)

    def _menu(
        self,
        name: str,
        value: str,
        known: Mapping[str, type[Clause]],
        put: Callable[..., Text],
        like: Clause,
    ) -> FormField:
        kinds = {_word_of(kind): kind for kind in known.values()}

        def write(word: str) -> Text:
            return self.text if word == value else put(self._new(kinds[word], like))

        return FormField(
            "kind",
            value,
            write,
            name,
            choices=tuple(kinds),
            captions={word: self.state.word(word, "rule") for word in kinds},
            tips={word: summary_of(kind) for word, kind in kinds.items()},
            has_arrows=False,
        )

    def _new(self, kind: type[Clause], like: Clause) -> Clause:
        """With values that can be read. It is about the things that the other was about."""
        things = named_by(like) or named_by(*clauses_of(self.rule))
        things = [it for it in things if it not in (CRAFT, WORLD)]
        middle = dict(
            zip("xy", (5 * round(it / 5) for it in self.state.camera.middle), strict=True)
        )
        values: dict[str, Any] = {}
        for slot in (it for it in slots_of(kind) if not it.optional):
            if slot.takes in LABELS:
                first = things or [CRAFT if CRAFT in ALWAYS_THERE[slot.takes] else UNCHOSEN]
                value: Any = tuple(first) if slot.takes == "labels" else first[0]
            elif slot.takes == "changes":
                value = (next(iter(self._offers(values.get("label", CRAFT), "").values())),)
            elif slot.takes == "text":
                value = self.state.text("first_words")
            elif slot.name in middle and slot.takes == "number":
                is_distance = any(it.name == "how" and it.default == "by" for it in slots_of(kind))
                value = 0 if is_distance else middle[slot.name]
            else:
                usual: Any = FIRST_NUMBERS.get(slot.name) or FIRST_VALUES.get(slot.takes, "n")
                value = within_bounds(usual, slot.type) if slot.takes == "number" else usual
                choices = self._choices(slot)
                value = "<" if "<" in choices else next(iter(choices), value)
            values[slot.name] = value
        return kind(**values)

    def _choices(self, slot: Slot) -> Sequence[str]:
        rules, library = rules_in(self.text, self.now.library).values(), self.now.library
        if slot.takes in LABELS:
            labels = sorted(labels_in(self.text) | names_made(rules, "label").keys())
            has_it = isinstance(self.rule.trigger, OnEvent)
            always = (it for it in ALWAYS_THERE[slot.takes] if it != IT or has_it)
            return [*([NOTHING] if slot.optional else []), *labels, *always]
        if slot.takes == "event":
            known = (kind.__name__ for kind in self.code.events.values())
            return sorted({*known, *names_made(rules, "event").values()}, key=_rank_of_event)
        if slot.takes in FILE_NAMES:
            return [*([NOTHING] if slot.optional else []), *library.names(f"{slot.takes}s")]
        return [*names_made(rules, "counter")] if slot.takes == "counter" else slot.choices

    def _slot(self, name: str, clause: Clause, slot: Slot, put: Callable[..., Text]) -> FormField:
        value, choices = getattr(clause, slot.name), self._choices(slot)

        def write(typed: str, text: Text | None = None) -> Text:
            word: Any = " ".join(typed.split()) if slot.takes == "text" else one_word(typed)
            if word in ("", NOTHING):
                if not slot.optional:
                    raise WordError(f"{slot.name.upper()} must have a value")
                word = slot.default
            elif slot.takes == "labels":  # a choice is ticked, or unticked unless it is the last
                rest = tuple(it for it in value if it not in (word, UNCHOSEN))
                word = rest if word in value and rest else (*rest, word)
            return put(replace(clause, **{slot.name: word}), text=text)

        def pick_thing(row: RowId | None, _: Point) -> Text:
            text, label = with_a_label(self.text, row)
            return write(label, text)

        def pick_place(_: RowId | None, at: Point) -> Text:
            return put(self._placed(clause, at))

        is_number = slot.takes in ("number", "amount", "share") and not isinstance(value, str)
        is_x = slot.name == "x" and hasattr(clause, "y")
        events = self.code.events
        is_thing = slot.takes in LABELS and slot.name in ("label", "labels")
        return FormField(
            slot.name,
            word_for(value) or (NOTHING if choices else ""),
            write,
            name,
            about=slot.description,
            step=STEPS.get(slot.name, 1) if is_number else 0,
            choices=tuple(choices),
            ticked=value if slot.takes == "labels" else (),
            folder="blueprints" if slot.takes == "blueprint" else "",
            caption="thing" if is_thing else "counter" if "counter" in slot.takes else "",
            captions={it: self.state.word(it, "event") for it in choices if slot.takes == "event"}
            or {it: it for it in (*choices, word_for(value)) if slot.takes in (*LABELS, "counter")},
            tips={it: summary_of(events[it.lower()]) for it in choices if it.lower() in events}
            if slot.takes == "event"
            else {},
            pick=pick_thing if slot.takes in LABELS else pick_place if is_x else None,
            has_arrows=slot.takes not in LABELS,
        )

    def _placed(self, clause: Clause, at: Point) -> Clause:
        """A distance counts from the thing that it moves, or from its origin's corner."""
        x, y = 0.0, 0.0
        origin = getattr(clause, "origin", "")
        figure = self.now.labelled.get(origin or getattr(clause, "label", ""))
        if figure and place_in(clause) is None:
            x, y = figure.box[:2] if origin else figure.middle
        return replace(clause, x=round(at[0] - x), y=round(at[1] - y))

    def _changes(
        self, name: str, clause: Clause, slot: Slot, put: Callable[..., Text]
    ) -> Iterator[FormField]:
        """For each: what is changed, how and to what. One more, empty, adds to them."""
        changes: tuple[Change, ...] = getattr(clause, slot.name)
        offers = self._offers(getattr(clause, "label", ""), getattr(clause, "blueprint", ""))
        words = {word: word for word in (*offers, *map(_name_of, changes))}

        def choose(at: int, word: str) -> Text:
            if changes[at:] and word == _name_of(changes[at]):
                return self.text
            return replacing(at, *([offers[word]] if word in offers else []))

        def replacing(at: int, *new: Change) -> Text:
            return put(replace(clause, **{slot.name: (*changes[:at], *new, *changes[at + 1 :])}))

        def setting(at: int, key: str, typed: str) -> Text:
            return replacing(at, replace(changes[at], **{key: typed.replace("#", "")}))

        menu = FormField(
            "change",
            NOTHING,
            lambda _: self.text,
            choices=(NOTHING, *offers),
            captions=words,
            has_arrows=False,
        )
        for at, change in enumerate(changes):
            group = f"{name}.{at + 1}"
            yield changed_field(
                menu, value=_name_of(change), write=partial(choose, at), group=group
            )
            if change.field:
                is_number = isinstance(change.value, int | float) and not isinstance(
                    change.value, bool
                )
                if is_number:
                    yield FormField(
                        "op",
                        change.op,
                        partial(setting, at, "op"),
                        group,
                        choices=("=", "+=", "-="),
                        caption="how",
                    )
                value = partial(setting, at, "value")
                yield FormField("value", word_for(change.value), value, group, step=is_number)
        yield changed_field(menu, write=partial(choose, len(changes)), group=name)

    def _offers(self, label: str, blueprint: str) -> dict[str, Change]:
        """What can be set on a thing, by its name in a line. Each begins as it is now."""
        shift, kinds = self.now.checked.shift, self.now.library.kinds
        parts: Sequence[Component] = shift.craft.parts
        if blueprint:
            parts = found.parts if (found := self.work.catalogue.blueprint(blueprint)) else ()
        elif thing := next((it for it in shift.things if it.label == label), None):
            parts = parts_of(thing)[0]
        has: dict[type[Component], Component | None] = {
            type(it): it for it in parts if type(it) in kinds.values()
        }
        if is_world := label == WORLD and not blueprint:
            has = dict.fromkeys(FOR_THE_WORLD.values())
        offers = [
            Change(
                kind=kind, field=key, value=_first_value(getattr(part, key, field.default), field)
            )
            for kind, part in has.items()
            for key, field in settable(kind).items()
            if not is_link(kind, key) and f"{kind.__name__}.{key}" != "Deck.number"
        ]
        for kind in () if is_world else kinds.values():
            if kind not in BUILT_IN:
                offers.append(Change(kind=kind, op="drop" if kind in has else "add"))
        return {_name_of(it): it for it in offers}


def _word_of(kind: type[Clause]) -> str:
    """One that a line has no word for goes by what it starts with: an event, or a counter."""
    return words_of(kind)[0] or slots_of(kind)[0].takes


def _name_of(change: Change) -> str:
    name = change.kind.__name__
    return f"{name}.{change.field}" if change.field else "-" * (change.op == "drop") + name


def _rank_of_event(name: str) -> tuple[int, str]:
    usual = "Entered", "Left", "Touched", "Landed", "TookOff", "Pressed", "Boarded", "Paid"
    return usual.index(name) if name in usual else len(usual), name


def _first_value(value: Any, field: FieldInfo) -> Any:
    return (
        value if value is not NODEFAULT and word_for(value) else within_bounds(1, bare(field.type))
    )
