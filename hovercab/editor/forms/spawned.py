"""The values of a spawned thing. The types of its components say what they are."""

from functools import partial

from msgspec import inspect

from components.shapes import Point
from hovercab.editor.forms.field import NOTHING, FormField
from hovercab.editor.text.items import Item, item_of, items_in
from hovercab.editor.text.names import can_link, label_for, labels_in, linked, rewritten_with_names
from hovercab.editor.text.rows import RowId, Text
from hovercab.editor.text.spawns import (
    BETWEEN,
    Property,
    blueprint_of,
    links_of,
    overridden,
    override_of,
    properties_of,
    word_for,
)
from hovercab.loading.diagnostics import WordError
from hovercab.loading.library import Library
from hovercab.loading.shifts import overrides


def spawn_fields(text: Text, row: RowId, library: Library) -> list[FormField]:
    item = item_of(text.lines[row])
    return [
        (_link_field if prop.means("link") else _value_field)(text, row, item, prop, library)
        for prop in properties_of(item, library)
    ]


def _value_field(text: Text, row: RowId, item: Item, prop: Property, library: Library) -> FormField:
    def write(typed: str) -> Text:
        word, usual = " ".join(typed.replace("#", "").split()), overridden(item, **{prop.name: ""})
        if word and (blueprint := blueprint_of(item.line, library)):
            overrides.overridden(blueprint, f"{prop.name}={word}".split(), library)  # or it raises
        unsaid = {it.name: word_for(it.value) for it in properties_of(item_of(usual), library)}
        line = usual if unsaid.get(prop.name) == word else overridden(item, **{prop.name: word})
        return rewritten_with_names(text, row, line, library)

    choices: list[str] = []
    for kind in prop.types:
        if isinstance(kind, inspect.BoolType):
            choices += "false", "true"
        elif isinstance(kind, inspect.LiteralType):
            choices += map(str, kind.values)
    if prop.means("blueprint"):
        choices += library.names("blueprints")
    return FormField(
        name=prop.field.name,
        value=override_of(item, prop.name) or word_for(prop.value),
        write=write,
        group=prop.component,
        about=prop.description,
        step=max(map(partial(_step, prop.value), prop.types)),
        choices=tuple(choices),
    )


def _step(value: object, kind: inspect.Type) -> float:
    """Of its arrows: the smaller its range or its value, the finer."""
    if isinstance(kind, inspect.IntType):
        return 1
    if not isinstance(kind, inspect.FloatType):
        return 0
    if kind.le is not None and kind.le <= 5:
        return 0.05
    return 0.5 if isinstance(value, float) and 0 < abs(value) < 10 else 5


def _link_field(text: Text, row: RowId, item: Item, prop: Property, library: Library) -> FormField:
    """A thing with no label is offered by the one that it will get once it is chosen."""
    taken, targets = labels_in(text), {}
    for other, it in items_in(text):
        if other != row and (it.label or it.keyword == "spawn") and can_link(prop, it, library):
            targets[label := label_for(it, taken)] = other
            taken.add(label)
    now = links_of(item, prop)

    def write(label: str) -> Text:
        if (target := targets.get(label)) is None:
            return text.rewritten({row: overridden(item, **{prop.name: ""})})
        named = item_of(text.lines[target])
        labelled = text.rewritten({target: named.with_label(label, named.hidden)})
        return linked(labelled, row, prop, target, library)

    def pick(target: RowId | None, _: Point) -> Text:
        if (
            target is None
            or target == row
            or not can_link(prop, item_of(text.lines[target]), library)
        ):
            raise WordError(f"click on another thing that has a {prop.mark and prop.mark.target}")
        return linked(text, row, prop, target, library)

    return FormField(
        name=prop.field.name,
        value=BETWEEN.join(now) or NOTHING,
        write=write,
        group=prop.component,
        about=prop.description,
        choices=(NOTHING, *targets),
        ticked=tuple(now),
        captions={label: label for label in (*targets, BETWEEN.join(now))},
        has_arrows=False,
        pick=pick,
    )
