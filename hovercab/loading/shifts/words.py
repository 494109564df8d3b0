"""A line of a shift file, cut into words."""

import re

from components.base import Value

_WORD = re.compile(r"\S+")
_COMMENT_IN_TEXT = re.compile(r"\s#\s")


class Line(Value):
    """One line of a shift file, cut into its keyword, its words and any text after them."""

    number: int
    keyword: str
    words: tuple[str, ...]
    text: str = ""


def keyword_of(raw: str) -> str | None:
    first = raw.partition("#")[0].split(maxsplit=1)
    return first[0].lower() if first else None


def cut(raw: str, number: int, keyword: str, text_after: int | None) -> Line:
    """Cut a line up. Past `text_after` words, the rest is text, in which `#` may be meant."""
    words: list[str] = []
    for match in _WORD.finditer(raw):
        word, comment, _ = match[0].partition("#")
        word = word.rstrip(",;")
        if text_after is not None and len(words) > text_after and (word or comment):
            text = _COMMENT_IN_TEXT.split(raw[match.start() - 1 :], maxsplit=1)[0]
            return Line(number=number, keyword=keyword, words=tuple(words[1:]), text=_tidy(text))
        if word:
            words.append(word)
        if comment:
            break
    return Line(number=number, keyword=keyword, words=tuple(words[1:]))


def _tidy(text: str) -> str:
    """Single spaces, and no control characters for a terminal to obey."""
    return "".join(filter(str.isprintable, " ".join(text.split())))
