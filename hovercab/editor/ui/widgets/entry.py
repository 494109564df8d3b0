"""A line of text that is being typed."""

from collections.abc import Callable

from arcade import key

LONGEST = 2000


class Entry:
    """It begins selected as a whole. `changed` is told of every key, and `done` of the last."""

    def __init__(
        self,
        name: str,
        text: str,
        changed: Callable[[str], None] = lambda _: None,
        done: Callable[[str], None] = lambda _: None,
    ) -> None:
        self.name = name
        self.text = text
        self.first_text = text
        self.caret, self.whole = len(text), True
        self.changed, self.done = changed, done

    def insert(self, typed: str) -> None:
        if typed := "".join(filter(str.isprintable, typed))[:LONGEST]:
            self._replace(self.caret, self.caret, typed)

    def select_all(self) -> None:
        self.caret, self.whole = len(self.text), True

    def move(self, motion: int) -> None:
        ends = {
            key.MOTION_LEFT: max(0, self.caret - 1),
            key.MOTION_RIGHT: min(len(self.text), self.caret + 1),
            key.MOTION_BEGINNING_OF_LINE: 0,
            key.MOTION_END_OF_LINE: len(self.text),
        }
        if motion == key.MOTION_BACKSPACE:
            self._replace(max(0, self.caret - 1), self.caret, "")
        elif motion == key.MOTION_DELETE:
            self._replace(self.caret, self.caret + 1, "")
        elif motion in ends:
            self.caret, self.whole = ends[motion], False

    def _replace(self, start: int, end: int, new: str) -> None:
        if self.whole:
            start, end = 0, len(self.text)
        self.text = self.text[:start] + new + self.text[end:]
        self.caret, self.whole = start + len(new), False
        self.changed(self.text)
