"""Sorts sounds into words, and words into the phrases between pauses."""

from components.base import Value
from hovercab.loading.speech.notation import (
    CALL,
    COMMA,
    GAP,
    PAUSES,
    QUESTION,
    STATEMENT,
    Sound,
    Sounds,
)

STRENGTH = (COMMA, STATEMENT, CALL, QUESTION)  # of marks that stand together, the last counts


class Phrase(Value):
    """The words between two pauses."""

    words: tuple[Sounds, ...]
    mark: str  # the one that ends it
    tune: str  # the one that ends its sentence


def split_phrases(sounds: Sounds) -> list[Phrase]:
    """Works from the end, since a sentence's last mark sets the tune for all of it."""
    phrases: list[Phrase] = []
    words: list[Sounds] = [()]
    mark = tune = STATEMENT
    for sound in reversed((Sound(name=COMMA), *sounds)):
        if sound.name in PAUSES and any(words):
            phrases.append(Phrase(words=tuple(filter(None, words[::-1])), mark=mark, tune=tune))
            words, mark = [()], COMMA
        if sound.name in PAUSES:
            mark = max(mark, sound.name, key=STRENGTH.index)
            tune = tune if mark == COMMA else mark
        elif sound.name == GAP:
            words.append(())
        else:
            words[-1] = (sound, *words[-1])
    return phrases[::-1]
