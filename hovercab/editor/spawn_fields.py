"""The values of a spawned thing. The types of its components say what they are."""

from functools import partial

from msgspec import inspect

from hovercab.editor.copies import free_label, labels_in
from hovercab.editor.fields import Field, one_word
from hovercab.editor.items import Item, item_of, items_in
from hovercab.editor.spawns import (
    BETWEEN,
    Knob,
    blueprint_of,
    knobs_of,
    label_of,
    labelled,
    links_of,
    overridden,
    override_of,
    word_for,
)
from hovercab.editor.text import RowId, Text
from hovercab.loading.library import Library
from hovercab.loading.shifts import overrides

NOTHING = "–"


def spawn_fields(text: Text, row: RowId, library: Library) -> list[Field]:
    item = item_of(text.lines[row])

    def relabel(typed: str) -> Text:
        return text.rewritten({row: labelled(item, one_word(typed).lower())})

    fields = [Field("LABEL", label_of(item), relabel, "spawn")]
    for knob in knobs_of(item, library):
        make = _link_field if knob.links_to else _value_field
        fields.append(make(text, row, item, knob, library))
    return fields


def _value_field(text: Text, row: RowId, item: Item, knob: Knob, library: Library) -> Field:
    def write(typed: str) -> Text:
        word, usual = " ".join(typed.replace("#", "").split()), overridden(item, **{knob.name: ""})
        if word and (blueprint := blueprint_of(item.line, library)):
            overrides.overridden(blueprint, f"{knob.name}={word}".split(), library)  # or it raises
        unsaid = {it.name: word_for(it.value) for it in knobs_of(item_of(usual), library)}
        line = usual if unsaid.get(knob.name) == word else overridden(item, **{knob.name: word})
        return text.rewritten({row: line})

    choices: list[str] = []
    for kind in knob.types:
        if isinstance(kind, inspect.BoolType):
            choices += "false", "true"
        elif isinstance(kind, inspect.LiteralType):
            choices += map(str, kind.values)
        elif isinstance(kind, inspect.StrType) and knob.value in library.names("blueprints"):
            choices += library.names("blueprints")
    return Field(
        name=knob.field.name,
        value=override_of(item, knob.name) or word_for(knob.value),
        write=write,
        group=knob.component,
        about=knob.description,
        step=max(map(partial(_step, knob.value), knob.types)),
        choices=tuple(choices),
    )


def _step(value: object, kind: inspect.Type) -> float:
    if isinstance(kind, inspect.IntType):
        return 1
    if not isinstance(kind, inspect.FloatType):
        return 0
    if kind.le is not None and kind.le <= 5:
        return 0.05
    return 0.5 if isinstance(value, float) and 0 < abs(value) < 10 else 5


def _link_field(text: Text, row: RowId, item: Item, knob: Knob, library: Library) -> Field:
    """A thing with no label is offered by the one that it will get once it is chosen."""
    taken, targets = labels_in(text), {}
    for other, it in items_in(text, "spawn"):
        blueprint = blueprint_of(it.line, library) if it.slots else None
        if other != row and blueprint and knob.links_to in blueprint.tables:
            label = label_of(it) or free_label(it.look, taken)
            taken.add(label)
            targets[label] = other
    now = links_of(item, knob)

    def write(label: str) -> Text:
        if label not in targets:
            return text.rewritten({row: overridden(item, **{knob.name: ""})})
        labels = [label]
        if knob.is_list:
            labels = [it for it in now if it != label] if label in now else [*now, label]
        target = item_of(text.lines[targets[label]])
        target, own = target if label_of(target) else item_of(labelled(target, label)), item
        if knob.is_mutual and not links_of(target, knob):
            name = label_of(item) or free_label(item.look, {*labels_in(text), label})
            own = item if label_of(item) else item_of(labelled(item, name))
            target = item_of(overridden(target, **{knob.name: name}))
        line = overridden(own, **{knob.name: BETWEEN.join(labels)})
        return text.rewritten({targets[label]: target.line, row: line})

    return Field(
        name=knob.field.name,
        value=BETWEEN.join(now) or NOTHING,
        write=write,
        group=knob.component,
        about=knob.description,
        choices=(NOTHING, *targets),
        ticked=tuple(now),
    )
