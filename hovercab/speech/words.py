"""The sounds of one word: from the exceptions, the dictionary, or the rules, in that order."""

import unicodedata

from hovercab.loading.speech.notation import HALF_STRESSED, STRESSED, WEAK, Sound, Sounds
from hovercab.loading.speech.spellings import Spelling, plain
from hovercab.speech.rewriting import sound_out

SHORTEST_PART = 3  # letters; shorter entries of a dictionary are mostly abbreviations


def pronounce(word: str, spelling: Spelling) -> Sounds:
    head, apostrophe, tail = word.partition("'")
    if word not in spelling.words and tail and head + apostrophe in spelling.words:
        return _exception(head + apostrophe, spelling) + pronounce(tail, spelling)
    sounds = _listed(word, spelling) or _derived(word, spelling) or _compound(word, spelling)
    sounds = _stressed(sounds or sound_out(word, spelling.letters), word, spelling)
    return _lowered(sounds, WEAK) if word in spelling.small_words else sounds


def _listed(word: str, spelling: Spelling) -> Sounds | None:
    if word in spelling.words:
        return _exception(word, spelling)
    bare = "".join(unicodedata.normalize("NFD", letter)[0] for letter in word)  # as in "café"
    dictionary = spelling.dictionary
    return dictionary.get(word) or dictionary.get(bare) if dictionary else None


def _exception(word: str, spelling: Spelling) -> Sounds:
    sounds: Sounds = ()
    for part in spelling.words[word]:
        if isinstance(part, str):
            for respelt in plain(part).split():
                entry = spelling.dictionary.get(respelt) if spelling.dictionary else None
                sounds += entry or sound_out(respelt, spelling.letters)
        else:
            sounds += part
    return sounds


def _derived(word: str, spelling: Spelling) -> Sounds | None:
    """A known word with a suffix, which may have cost it an e or doubled its last letter."""
    for suffix, ending in spelling.suffixes.items():
        stem = word.removesuffix(suffix)
        if stem != word and len(stem) >= SHORTEST_PART:
            undoubled = stem[:-1] if stem[-1] == stem[-2] else stem
            for form in (stem, stem + "e", undoubled):
                if sounds := _listed(form, spelling) or _compound(form, spelling):
                    return sounds + ending
    return None


def _compound(word: str, spelling: Spelling) -> Sounds | None:
    """Two words of the dictionary in one, like "hovercab"."""
    if spelling.dictionary:
        for cut in range(len(word) - SHORTEST_PART, SHORTEST_PART, -1):
            if (head := _listed(word[:cut], spelling)) and (tail := _listed(word[cut:], spelling)):
                return head + _lowered(tail, HALF_STRESSED)
    return None


def _stressed(sounds: Sounds, word: str, spelling: Spelling) -> Sounds:
    stress, table = spelling.stress, spelling.phonemes
    free = [
        index
        for index, sound in enumerate(sounds)
        if sound.name in table and table[sound.name].manner == "vowel" and not sound.stress
    ]
    if not free or any(sound.stress == STRESSED for sound in sounds):
        return sounds
    ending = max(filter(word.endswith, stress.endings), key=len, default="")
    wanted = stress.endings.get(ending, stress.vowel)
    at = free[max(-len(free), min(wanted, len(free) - 1))]
    return (*sounds[:at], Sound(name=sounds[at].name, stress=STRESSED), *sounds[at + 1 :])


def _lowered(sounds: Sounds, stress: str) -> Sounds:
    return tuple(Sound(name=s.name, stress=stress) if s.stress == STRESSED else s for s in sounds)
