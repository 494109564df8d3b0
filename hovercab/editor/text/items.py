"""One line as the editor sees it: its words by the names of their slots, right or wrong."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, cycle, islice

from hovercab.editor.text.rows import RowId, Text
from hovercab.editor.text.words import Span, numeral, retitled, reworded, spans_of, word_at
from hovercab.loading.diagnostics import WordError
from hovercab.loading.parsing.numbers import read_number
from hovercab.loading.shifts.grammar import FORMS, Form, Slot, X, Y
from hovercab.loading.shifts.words import cut, keyword_of

SPAWN = Form(slots=(Slot(name="BLUEPRINT", folder="blueprints"), X, Y))
ALL_FORMS = {**FORMS, "spawn": SPAWN}
ACROSS, DOWN = ("X", "X1", "X2", "FROM", "TO"), ("Y", "Y1", "Y2")  # the slots that are places


@dataclass(frozen=True)
class Item:
    line: str
    keyword: str  # empty for a comment or a blank line
    spans: tuple[Span, ...] = ()
    words: tuple[str, ...] = ()
    slots: tuple[Slot, ...] = ()  # for each word; none, if they do not fit the keyword
    numbers: tuple[float | None, ...] = ()
    text: str = ""

    @property
    def is_setting(self) -> bool:
        return self.keyword in FORMS and FORMS[self.keyword].once

    @property
    def look(self) -> str:
        """Its material, colour, kind or blueprint, if it has one."""
        named = self.slots and (self.slots[0].words or self.slots[0].folder)
        return self.words[0].lower() if named else ""

    def all(self, *names: str) -> list[float]:
        """The numbers in the slots of these names, in the order of the line."""
        pairs = zip(self.slots, self.numbers, strict=False)
        return [number for slot, number in pairs if slot.name in names and number is not None]

    def with_words(self, words: Sequence[str]) -> str:
        return reworded(self.line, self.spans, self.words, words)

    def with_word(self, index: int, word: str) -> str:
        return self.with_words((*self.words[:index], word, *self.words[index + 1 :]))

    def with_numbers(self, numbers: Mapping[int, float]) -> str:
        """By the index of their words. One that has not changed stays as it was typed."""
        return self.with_words(
            [
                numeral(numbers[index]) if numbers.get(index, was) != was else word
                for index, (word, was) in enumerate(zip(self.words, self.numbers, strict=True))
            ]
        )

    def with_values(self, **values: float) -> str:
        named = {slot.name: index for index, slot in enumerate(self.slots)}
        return self.with_numbers({named[name]: v for name, v in values.items() if name in named})

    def with_text(self, text: str) -> str:
        return self.line if text == self.text else retitled(self.line, self.spans[-1], text)

    def moved(self, dx: float, dy: float) -> str:
        by = dict.fromkeys(ACROSS, dx) | dict.fromkeys(DOWN, dy)
        return self.with_numbers(
            {
                index: number + by[slot.name]
                for index, (slot, number) in enumerate(zip(self.slots, self.numbers, strict=False))
                if slot.name in by and number is not None
            }
        )


@lru_cache(2**15)
def item_of(line: str) -> Item:
    if (keyword := keyword_of(line)) is None:
        return Item(line, "")
    form = ALL_FORMS.get(keyword)
    before_text = len(form.slots) if form and form.text else None
    spans = tuple(spans_of(line, keyword, before_text))
    words = tuple(word_at(line, span) for span in spans[1:])
    slots: tuple[Slot, ...] = ()
    if form and (len(words) >= len(form.slots) if form is SPAWN else form.takes(len(words))):
        slots = tuple(islice(chain(form.slots, form.optional, cycle(form.repeated)), len(words)))
    text = cut(line, 0, keyword, before_text).text
    return Item(line, keyword, spans, words, slots, tuple(map(_number_in, words)), text)


def items_in(text: Text, *keywords: str) -> Iterator[tuple[RowId, Item]]:
    """Those of these keywords; or with none, all but comments and blank lines."""
    for row in text.rows:
        item = item_of(row.line)
        if item.keyword in keywords if keywords else item.keyword:
            yield row.id, item


def _number_in(word: str) -> float | None:
    with suppress(WordError):
        return read_number(word, "")
    return None
