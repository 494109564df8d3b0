"""The values of a line, and the shift's settings. The grammar's slots say what they are."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from msgspec import structs

from components.units import CEILING, SCREEN_HEIGHT, SCREEN_WIDTH
from hovercab.editor.analysis import Analysis
from hovercab.editor.catalogue import Catalogue
from hovercab.editor.forms.field import FormField, one_word
from hovercab.editor.text.edits import added, setting
from hovercab.editor.text.items import ALL_FORMS, Item, item_of, items_in, numeral
from hovercab.editor.text.names import renamed, rewritten_with_names, with_a_label
from hovercab.editor.text.rows import RowId, Text
from hovercab.editor.text.rules import line_for, place_in, rule_of
from hovercab.editor.text.spawns import overridden, properties_of, word_for
from hovercab.loading.diagnostics import WordError
from hovercab.loading.library import Library
from hovercab.loading.shifts.description import Shift
from hovercab.loading.shifts.grammar import FORMS, Slot

STEPS = {
    "G": 0.1,
    "P": 0.05,
    "LEVEL": 0.1,
    "SECONDS": 0.5,
    "AHEAD": 0.5,
    "N": 1,
    "COUNT": 1,
}  # by the slot's name
USUAL_STEP, FIELD_SIZE_STEP = 5, 80
WHEN_FIRST_GIVEN = {"SECONDS": "6", "COUNT": "2"}  # an optional value, as its fellow is set; else 0
HEIGHT = "size", FORMS["size"].slots[1].name


def fields_of_row(text: Text, row: RowId, catalogue: Catalogue) -> list[FormField]:
    def put(line: str) -> Text:
        if not line:
            return text.without([row])
        return rewritten_with_names(text, row, line, catalogue.library_for(text))

    return [*_fields(item_of(text.lines[row]), put, catalogue)]


def label_fields(text: Text, row: RowId, library: Library) -> list[FormField]:
    """Its label, and whether it starts hidden."""
    item = item_of(text.lines[row])

    def relabel(typed: str) -> Text:
        return renamed(text, row, one_word(typed).lower(), library)

    def hide(word: str) -> Text:
        labelled, label = with_a_label(text, row) if word == "true" else (text, item.label)
        return labelled.rewritten({row: item.with_label(label, word == "true")})

    return [
        FormField("LABEL", item.label, relabel, item.keyword),
        FormField("HIDDEN", word_for(item.hidden), hide, item.keyword, choices=("false", "true")),
    ]


def line_field(text: Text, row: RowId, library: Library) -> FormField:
    """The whole line, for one that cannot be read."""

    def write(typed: str) -> Text:
        line = " ".join(typed.splitlines())
        return rewritten_with_names(text, row, line, library) if line else text.without([row])

    return FormField("LINE", text.lines[row], write)


def settings_fields(text: Text, shift: Shift, catalogue: Catalogue) -> list[FormField]:
    """One that the file does not give shows its default, and gets a line once it is changed."""
    fields = []
    for keyword, default in _defaults(shift).items():
        if (row := setting(text, keyword)) is not None:
            fields += fields_of_row(text, row, catalogue)
        else:
            usual = item_of(f"{keyword} {default}".strip())
            fields += _fields(usual, partial(_given, text, usual.line), catalogue)
    return fields


def _defaults(shift: Shift) -> dict[str, str]:
    return {
        "name": shift.name,
        "theme": shift.theme.name,
        "dark": numeral(shift.darkness),
        "size": f"{SCREEN_WIDTH} {SCREEN_HEIGHT}",
        "gravity": numeral(shift.gravity),
        "air": numeral(shift.air),
        "wind": "0",
        "sea": "",
        "gate": " ".join(map(numeral, shift.gate)),
        "start": str(shift.start),
        "cabs": "",
        "craft": "cab",
        "waiting": "",
        "rush": "",
    }


def _given(text: Text, usual: str, line: str) -> Text:
    return added(text, [line]) if line and line != usual else text


def _fields(item: Item, put: Callable[[str], Text], catalogue: Catalogue) -> Iterator[FormField]:
    if (form := ALL_FORMS.get(item.keyword)) is None or not (item.slots or item.is_setting):
        return
    slots = form.slots[:1] if form.repeated else (*form.slots, *form.optional)
    step = FIELD_SIZE_STEP if item.keyword == "size" else USUAL_STEP
    for index, slot in enumerate(slots):
        choices = catalogue.crafts() if item.keyword == "craft" else catalogue.choices(slot)
        word = item.words[index] if index < len(item.words) else ""
        yield FormField(
            name=slot.name,
            value=word.lower() if choices else word,
            write=partial(_write, item, index, put),
            group=item.keyword,
            step=0 if choices else STEPS.get(slot.name, step),
            choices=tuple(choices),
            folder=slot.folder or "",
        )
    if form.text:
        yield FormField("TEXT", item.text, partial(_write_text, item, put), item.keyword)


def _write(item: Item, index: int, put: Callable[[str], Text], typed: str) -> Text:
    form, word = ALL_FORMS[item.keyword], one_word(typed)
    slots: tuple[Slot, ...] = (*form.slots, *form.optional)
    if not word and index >= len(form.slots):
        return put(item.with_words(item.words[: len(form.slots)]))
    if not word and item.is_setting:
        return put("")
    if not word:
        raise WordError(f"{slots[index].name} must have a value")
    slots[index].read(word)
    wanted = slots if index >= len(form.slots) else form.slots
    words = [*item.words, *(WHEN_FIRST_GIVEN.get(s.name, "0") for s in wanted[len(item.words) :])]
    words[index] = word
    return put(item.with_words(words))


def _write_text(item: Item, put: Callable[[str], Text], typed: str) -> Text:
    line = item.with_text(typed)
    return put(line if item_of(line).text or item.words else "")


def keeping_the_floor(field: FormField, now: Analysis) -> FormField:
    """Any but the field's height stays as it is. A lower field loses empty sky first."""

    def write(typed: str) -> Text:
        text = field.write(typed)
        heights = (height for _, item in items_in(text, "size") for height in item.all(HEIGHT[1]))
        tops = (it.box[1] for it in now.things.values() if it.item.keyword != "gate")
        sky = max(min(tops, default=CEILING) - CEILING, 0)
        dy = max(next(heights, SCREEN_HEIGHT) - now.checked.shift.height, -sky)
        return text.rewritten({row: _lowered(it, dy, now.library) for row, it in items_in(text)})

    return replace(field, write=write) if (field.group, field.name) == HEIGHT else field


def _lowered(item: Item, dy: float, library: Library) -> str:
    if dy and item.keyword == "when" and (rule := rule_of(item.line, library)):
        places = ((it, place_in(it)) for it in rule.actions)
        actions = tuple(structs.replace(it, y=at[1] + dy) if at else it for it, at in places)
        return line_for(structs.replace(rule, actions=actions), library, item.line)
    if not item.slots:
        return item.line
    regions = {
        prop.name: word_for((prop.value[0], prop.value[1] + dy, *prop.value[2:]))
        for prop in properties_of(item, library, "area")
        if prop.value and dy
    }
    moved = item.moved(0, dy)
    return overridden(item_of(moved), **regions) if regions else moved
