"""Phonemes as people write them: `p ae1 d / th r iy1 , p l iy1 z !`."""

import re

from components.base import Value
from hovercab.loading.diagnostics import WordError, quoted, unknown
from hovercab.loading.speech.phonemes import Phonemes

MOST_CHARACTERS = 500
GAP, COMMA, STATEMENT, CALL, QUESTION = "/", ",", ".", "!", "?"
PAUSES = (COMMA, STATEMENT, CALL, QUESTION)
MARKS = (GAP, *PAUSES)
WEAK, STRESSED, HALF_STRESSED = "0", "1", "2"


class Sound(Value):
    """One item of a pronunciation: a phoneme with its stress, or a punctuation mark."""

    name: str
    stress: str = ""  # with none, a vowel is weak unless its language's rules choose it

    def __str__(self) -> str:
        return self.name + self.stress


Sounds = tuple[Sound, ...]


def read_phonemes(text: str, table: Phonemes) -> Sounds:
    _check_length(text)
    return tuple(_read_sound(word, table) for word in re.findall(r"[/,.!?]|[^\s/,.!?]+", text))


def read_phrase(text: str, table: Phonemes) -> list[str | Sounds]:
    """A phrase's stretches of letters, and the phonemes that stand [in brackets] between them."""
    _check_length(text)
    parts: list[str | Sounds] = []
    for index, part in enumerate(re.split(r"\[([^\[\]]*)\]", text)):
        if "[" in part or "]" in part:
            raise WordError("a bracket has no partner: write phonemes like [t ae1 k s iy]")
        if part:
            parts.append(read_phonemes(part, table) if index % 2 else part)
    return parts


def _read_sound(word: str, table: Phonemes) -> Sound:
    name, stress = word.lower(), ""
    if name.endswith((WEAK, STRESSED, HALF_STRESSED)):
        name, stress = name[:-1], name[-1]
    if name not in table and name not in MARKS:
        raise WordError(unknown("phoneme", word, [known for known in table if known.isalpha()]))
    if stress and table[name].manner != "vowel":
        raise WordError(f"{quoted(word)} is no vowel: put the {stress} after the vowel")
    return Sound(name=name, stress=stress)


def _check_length(text: str) -> None:
    if len(text) > MOST_CHARACTERS:
        raise WordError(f"too long to say: the limit is {MOST_CHARACTERS} characters")
