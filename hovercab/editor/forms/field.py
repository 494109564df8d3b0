"""One value in the side panel."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from components.shapes import Point
from hovercab.editor.text.items import numeral
from hovercab.editor.text.rows import RowId, Text
from hovercab.loading.parsing.numbers import looks_like_number, read_number

NOTHING = "–"  # as a choice


@dataclass(frozen=True)
class FormField:
    """A value to type, step or choose, and the text that each new value would make."""

    name: str  # of its slot, or of a component's field
    value: str
    write: Callable[[str], Text]  # or a WordError
    group: str = ""  # the keyword or the component
    about: str = ""
    step: float = 0.0  # if it is a number
    choices: tuple[str, ...] = ()
    ticked: tuple[str, ...] = ()  # of the choices, if it takes several
    folder: str = ""  # that has the choices, if they are things
    caption: str = ""  # the key of what it is called, if that is not its name
    captions: Mapping[str, str] = field(default_factory=dict)  # of choices that are no plain words
    tips: Mapping[str, str] = field(default_factory=dict)  # of its choices
    has_arrows: bool = True
    pick: Callable[[RowId | None, Point], Text] | None = None  # given a click in the field

    def stepped(self, by: int) -> Text:
        """Or a WordError."""
        if self.choices:
            at = self.choices.index(self.value) if self.value in self.choices else -1
            return self.write(self.choices[(at + by) % len(self.choices)])
        now = read_number(self.value, self.name) if looks_like_number(self.value) else 0.0
        return self.write(numeral(now + by * self.step))


def one_word(typed: str) -> str:
    return "".join(typed.replace("#", "").split())


def summary_of(kind: type) -> str:
    """The first line of its docstring."""
    return (kind.__doc__ or "").strip().partition("\n")[0]
