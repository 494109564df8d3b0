"""Compares what was heard with what was said."""

import re
from collections.abc import Sequence

import jiwer
from num2words import num2words


def words_of(text: str, language: str) -> list[str]:
    """Without case and punctuation, and with numbers in words."""
    spelt = re.sub(r"[0-9]{1,9}", lambda n: f" {num2words(int(n[0]), lang=language)} ", text)
    return re.findall(r"\w+", spelt.casefold())


def word_errors(said: Sequence[str], heard: Sequence[str], language: str) -> float:
    """Words changed, dropped or added, as a share of those said."""
    right, written = ([" ".join(words_of(t, language)) for t in texts] for texts in (said, heard))
    return float(jiwer.wer(right, written))


def has_digit(heard: str, digit: int, language: str) -> bool:
    """That digit and no other. A word that only sounds like it, such as "for", does not count."""
    words = words_of(heard, language)
    return [n for n in range(10) if words_of(str(n), language)[0] in words] == [digit]
