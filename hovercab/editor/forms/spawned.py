"""The values of a spawned thing. The types of its components say what they are."""

from functools import partial

from msgspec import inspect

from hovercab.editor.forms.field import Field, one_word
from hovercab.editor.text.items import Item, item_of, items_in
from hovercab.editor.text.names import free_label, labels_in, rewritten_with_names
from hovercab.editor.text.rows import RowId, Text
from hovercab.editor.text.spawns import (
    BETWEEN,
    Property,
    blueprint_of,
    label_of,
    labelled,
    links_by_field,
    links_of,
    overridden,
    override_of,
    properties_of,
    word_for,
)
from hovercab.loading.library import Library
from hovercab.loading.shifts import overrides

NOTHING = "–"


def spawn_fields(text: Text, row: RowId, library: Library) -> list[Field]:
    item = item_of(text.lines[row])

    def relabel(typed: str) -> Text:
        return rewritten_with_names(text, row, labelled(item, one_word(typed).lower()), library)

    fields = [Field("LABEL", label_of(item), relabel, "spawn")]
    for prop in properties_of(item, library):
        make = _link_field if prop.means("link") else _value_field
        fields.append(make(text, row, item, prop, library))
    return fields


def _value_field(text: Text, row: RowId, item: Item, prop: Property, library: Library) -> Field:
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
    return Field(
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


def _link_field(text: Text, row: RowId, item: Item, prop: Property, library: Library) -> Field:
    """A thing with no label is offered by the one that it will get once it is chosen."""
    assert prop.mark
    taken, targets = labels_in(text), {}
    for other, it in items_in(text, "spawn"):
        blueprint = blueprint_of(it.line, library) if it.slots else None
        if other != row and blueprint and prop.mark.target in blueprint.tables:
            label = label_of(it) or free_label(it.look, taken)
            taken.add(label)
            targets[label] = other
    now = links_of(item, prop)

    def write(label: str) -> Text:
        if label not in targets:
            return text.rewritten({row: overridden(item, **{prop.name: ""})})
        labels = [label]
        if prop.is_list:
            labels = [it for it in now if it != label] if label in now else [*now, label]
        target = item_of(text.lines[targets[label]])
        own = item
        if not label_of(target):
            target = item_of(labelled(target, label))
        if _names_back(prop, target, library):
            name = label_of(item) or free_label(item.look, {*labels_in(text), label})
            own = item if label_of(item) else item_of(labelled(item, name))
            target = item_of(overridden(target, **{prop.name: name}))
        line = overridden(own, **{prop.name: BETWEEN.join(labels)})
        return text.rewritten({targets[label]: target.line, row: line})

    return Field(
        name=prop.field.name,
        value=BETWEEN.join(now) or NOTHING,
        write=write,
        group=prop.component,
        about=prop.description,
        choices=(NOTHING, *targets),
        ticked=tuple(now),
    )


def _names_back(prop: Property, target: Item, library: Library) -> bool:
    """Two of a kind become a pair, unless one is taken, or carries the other."""
    is_pair = prop.mark and prop.mark.does != "carried_by" and not prop.is_list
    return bool(is_pair) and links_by_field(target, library).get(prop.name) == []
