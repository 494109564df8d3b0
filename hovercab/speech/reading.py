"""Text to sounds and marks."""

import re

from hovercab.loading.speech.notation import (
    CALL,
    COMMA,
    GAP,
    MARKS,
    QUESTION,
    STATEMENT,
    Sound,
    Sounds,
    read_phrase,
)
from hovercab.loading.speech.spellings import Spelling, plain
from hovercab.speech.numerals import write_out
from hovercab.speech.words import pronounce

LONGEST_WORD = 40  # letters; a longer run is read as several words
TOKEN = re.compile(rf"[^\W\d_](?:'?[^\W\d_]){{0,{LONGEST_WORD - 1}}}| - |\S")
PUNCTUATION = {".": STATEMENT, "!": CALL, "?": QUESTION} | dict.fromkeys([*",;:()–—", " - "], COMMA)


def read_aloud(text: str, spelling: Spelling) -> Sounds:
    """Whatever the language has no sounds for is passed over."""
    sounds: list[Sound] = []
    for part in read_phrase(text, spelling.phonemes):
        for word in _words(part, spelling) if isinstance(part, str) else [part]:
            if word and sounds and sounds[-1].name not in MARKS and word[0].name not in MARKS:
                sounds.append(Sound(name=GAP))
            sounds += word
    return tuple(sounds)


def _words(text: str, spelling: Spelling) -> list[Sounds]:
    return [
        (Sound(name=PUNCTUATION[token]),) if token in PUNCTUATION else pronounce(token, spelling)
        for token in TOKEN.findall(plain(write_out(plain(text), spelling)))
    ]
