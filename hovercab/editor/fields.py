"""The values of a line, as a panel shows and changes them. The grammar says what they are."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from components.units import SCREEN_HEIGHT, SCREEN_WIDTH
from hovercab.editor.edits import added, setting
from hovercab.editor.items import ALL_FORMS, Item, item_of
from hovercab.editor.supplies import Supplies
from hovercab.editor.text import RowId, Text
from hovercab.editor.wording import numeral
from hovercab.loading.numbers import WordError, looks_like_number, read_number
from hovercab.loading.shifts.description import Shift
from hovercab.loading.shifts.grammar import FORMS, Slot

STEPS = {"G": 0.1, "P": 0.05, "SECONDS": 0.5, "AHEAD": 0.5, "N": 1}  # by the slot's name
USUAL_STEP = 5
WHEN_FIRST_GIVEN = {"SECONDS": "6"}  # an optional value, as its fellow is set; else 0


@dataclass(frozen=True)
class Field:
    name: str  # of its slot, or of a component's field
    value: str
    write: Callable[[str], Text]  # or a WordError
    group: str = ""  # the keyword or the component
    about: str = ""
    step: float = 0.0  # if it is a number
    choices: tuple[str, ...] = ()
    ticked: tuple[str, ...] = ()  # of the choices, if it takes several
    folder: str = ""  # that has the choices, if they are things

    def stepped(self, by: int) -> Text:
        """Or a WordError."""
        if self.choices:
            at = self.choices.index(self.value) if self.value in self.choices else -1
            return self.write(self.choices[(at + by) % len(self.choices)])
        now = read_number(self.value, self.name) if looks_like_number(self.value) else 0.0
        return self.write(numeral(now + by * self.step))


def fields_of_row(text: Text, row: RowId, supplies: Supplies) -> list[Field]:
    return [*_fields(item_of(text.lines[row]), partial(_rewritten, text, row), supplies)]


def line_field(text: Text, row: RowId) -> Field:
    """The whole line, for one that cannot be read."""
    return Field(
        "LINE", text.lines[row], lambda line: _rewritten(text, row, " ".join(line.splitlines()))
    )


def settings_fields(text: Text, shift: Shift, supplies: Supplies) -> list[Field]:
    """One that the file does not give shows its default, and gets a line once it is changed."""
    fields = []
    for keyword in (keyword for keyword, form in FORMS.items() if form.once):
        if (row := setting(text, keyword)) is not None:
            fields += fields_of_row(text, row, supplies)
        else:
            usual = item_of(f"{keyword} {_default(keyword, shift)}".strip())
            fields += _fields(usual, partial(_given, text, usual.line), supplies)
    return fields


def one_word(typed: str) -> str:
    return "".join(typed.replace("#", "").split())


def _default(keyword: str, shift: Shift) -> str:
    named = {
        "theme": shift.theme.name,
        "craft": "cab",
        "size": f"{SCREEN_WIDTH} {SCREEN_HEIGHT}",
        "gate": " ".join(map(numeral, shift.gate)),
        "wind": "0",
    }
    value = named.get(keyword, getattr(shift, keyword, None))
    return numeral(value) if isinstance(value, float) else str(value or "")


def _rewritten(text: Text, row: RowId, line: str) -> Text:
    return text.rewritten({row: line}) if line else text.without([row])


def _given(text: Text, usual: str, line: str) -> Text:
    return added(text, [line]) if line and line != usual else text


def _fields(item: Item, put: Callable[[str], Text], supplies: Supplies) -> Iterator[Field]:
    if (form := ALL_FORMS.get(item.keyword)) is None or not (item.slots or item.is_setting):
        return
    slots = form.slots[:1] if form.repeated else (*form.slots, *form.optional)
    for index, slot in enumerate(slots):
        choices = supplies.crafts() if item.keyword == "craft" else supplies.choices(slot)
        word = item.words[index] if index < len(item.words) else ""
        yield Field(
            name=slot.name,
            value=word.lower() if choices else word,
            write=partial(_write, item, index, put),
            group=item.keyword,
            step=0
            if choices
            else 80
            if item.keyword == "size"
            else STEPS.get(slot.name, USUAL_STEP),
            choices=tuple(choices),
            folder=slot.folder or "",
        )
    if form.text:
        yield Field("TEXT", item.text, partial(_write_text, item, put), item.keyword)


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
