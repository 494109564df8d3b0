"""A rule's line, taken a word at a time."""

import re

from hovercab.loading.diagnostics import WordError

JOINERS = ("if", "and", "once", "do", "then")

_SIGNS = "<>!=≤≥≠"
# In Python 3.11.2, a possessive repeat of a group with a lookahead takes too much.
_WORD = re.compile(rf"[\s,;]*+([+−–-]=|[{_SIGNS}]++|(?:(?![+−–-]=)[^\s#{_SIGNS}])+)")
_ENDS = r"(?=[,;]*+\s*+(?:$|#|then\b))"
_QUOTED = re.compile(
    rf"""\s*+(?:"(.*?)"|'(.*?)'|[“„”](.*?)[”“]|‘(.*?)’|«(.*?)»){_ENDS}""", re.IGNORECASE
)
_UNCLOSED = re.compile(r'\s*+["“„«][^"”“»]*+$')
_END_OF_TEXT = re.compile(r"(?<=\s)(?:#|then)(?=\s|$)", re.IGNORECASE)


class Words:
    """What is left of a line. It ends at a comment."""

    def __init__(self, text: str) -> None:
        self._text, self._at = text, 0

    def peek(self) -> str:
        """The next word; or "" at the end."""
        found = _WORD.match(self._text, self._at)
        return found[1].rstrip(",;") if found else ""

    def take(self) -> str:
        word = self.peek()
        if found := _WORD.match(self._text, self._at):
            self._at = found.end()
        return word

    def skip(self, word: str) -> bool:
        """Take the next word if it is this one."""
        return self.peek().lower() == word and bool(self.take())

    @property
    def has_value(self) -> bool:
        """Whether the clause goes on."""
        return self.peek().lower() not in ("", *JOINERS)

    def second(self) -> str:
        """The word after the next."""
        at = self._at
        self.take()
        word, self._at = self.peek(), at
        return word

    def has(self, word: str) -> bool:
        """Whether a word is still to come."""
        return word in self._text[self._at :].lower().split()

    def take_text(self) -> str:
        """What is in quotes, or else all up to `then` or a `#` that stands alone."""
        if found := _QUOTED.match(self._text, self._at):
            text, self._at = found[found.lastindex or 0], found.end()
        elif _UNCLOSED.match(self._text, self._at):
            raise WordError('the text has no closing quote: add a `"` at its end')
        else:
            found = _END_OF_TEXT.search(self._text, self._at)
            end = found.start() if found else len(self._text)
            text, self._at = self._text[self._at : end], end
        return "".join(filter(str.isprintable, " ".join(text.split())))
