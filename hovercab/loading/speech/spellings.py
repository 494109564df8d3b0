"""How a language is read aloud: its letters, exceptions, accent, stress, melody and numbers."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Annotated, Any, TypeAlias, TypeVar

from msgspec import Meta, field, structs

from components.base import Value
from hovercab.loading.diagnostics import WordError, quoted
from hovercab.loading.parsing.toml import TomlFile
from hovercab.loading.speech.dictionary import Dictionary
from hovercab.loading.speech.notation import Sounds, read_phonemes, read_phrase
from hovercab.loading.speech.phonemes import Phonemes, Span, read_accent
from hovercab.loading.speech.rules import Rule, Rules, read_letter_rule, read_sound_rule

MOST_DIGITS = 12
LONGEST_NUMBER_NAME = 60

T = TypeVar("T")
Factor: TypeAlias = Annotated[float, Meta(ge=0.1, le=2)]
Semitones: TypeAlias = Annotated[float, Meta(ge=-6, le=6)]
Word: TypeAlias = Annotated[str, Meta(max_length=LONGEST_NUMBER_NAME)]
Sign: TypeAlias = Annotated[str, Meta(min_length=1, max_length=1)]
Currency: TypeAlias = tuple[Word, Word, Word, Word]  # dollar, dollars, cent, cents
Respelling: TypeAlias = list[str | Sounds]


class Stress(Value):
    """Which vowel of a word is stressed: 0 is the first, -1 the last."""

    vowel: int = 0
    endings: dict[str, int] = field(default_factory=dict)  # the longest that fits decides
    small_words: str = ""  # these go without stress


class Rhythm(Value):
    """Factors on the length of sounds."""

    overall: Factor = 1
    weak: Factor = 0.6  # a vowel without stress
    last: Factor = 1.4  # the syllable before a pause
    inner: Factor = 0.6  # any other vowel
    last_stress: Factor = 1  # the last stressed vowel before a pause
    closed: Factor = 1  # a vowel before two consonants of its word
    long_word: Factor = 0.85  # a vowel that shares its word
    before_voiced: Factor = 1
    before_voiceless: Factor = 1
    cluster: Factor = 0.7  # a consonant, for each that it touches
    inner_consonant: Factor = 0.85  # one that does not open its word
    weak_consonant: Factor = 0.7  # one that opens no stressed syllable
    first: Factor = 1  # the syllable after a pause
    small_word: Factor = 1  # a vowel in a word without stress
    word_start: Factor = 1  # a vowel that opens its word
    word_end: Factor = 1  # the last vowel of a word, if another word follows
    final_consonant: Factor = 1  # one that ends its word
    doubled: Factor = 1  # a consonant beside its like
    short_phrase: Factor = 1  # all of a lone syllable, and less the more there are
    comma: Annotated[float, Meta(ge=0.1, le=4)] = 1  # the pause at one; a sentence's is longer


class Melody(Value):
    """How a language bends the tunes of its sentences."""

    start: Semitones = 0
    finish: Semitones = 0  # by the last accent
    end: Semitones = 0
    comma: Semitones = -1.5  # the end before one: not all the way down, as more is to come
    first: Factor = 1  # the size of an accent
    middle: Factor = 0.6
    last: Factor = 1
    peak: Factor = 0.65  # where an accent is highest, in lengths of its vowel
    last_peak: Factor = 0.25
    rise_ms: Span = 140
    fall_ms: Span = 170
    effort: Annotated[float, Meta(ge=-2, le=2)] = 0  # dB for each semitone


class Numerals(Value):
    """How a language writes and reads numbers, beyond the words for them."""

    point: Sign = "."
    thousands: Sign = ","
    point_word: Word = ""
    minus_word: Word = ""
    joined: dict[str, Word] = field(default_factory=dict)  # the form of a word when more follows
    ordinal_endings: tuple[str, ...] = ()
    ordinals: dict[str, Word] = field(default_factory=dict)
    money: dict[Sign, Currency] = field(default_factory=dict)


class Spelling(Value):
    """All that it takes to turn one language's text into phonemes."""

    phonemes: Phonemes
    letters: Rules
    sounds: Rules
    words: Mapping[str, Respelling]
    dictionary: Dictionary | None
    suffixes: Mapping[str, Sounds]
    stress: Stress
    small_words: frozenset[str]
    rhythm: Rhythm
    melody: Melody
    numbers: Mapping[int, str]
    numerals: Numerals


class _WordsFile(Value):
    """A spelling file that only adds words."""

    words: dict[str, Any] = field(default_factory=dict)


class _SpellingFile(_WordsFile):
    """A spelling file that describes a whole language."""

    letters: dict[str, Any]
    numbers: dict[str, Any]
    classes: dict[str, str] = field(default_factory=dict)
    sounds: dict[str, Any] = field(default_factory=dict)
    suffixes: dict[str, Any] = field(default_factory=dict)
    dictionary: Annotated[str, Meta(pattern=r"^\w[\w.-]{0,60}\Z")] | None = None
    stress: dict[str, Any] = field(default_factory=dict)
    rhythm: dict[str, Any] = field(default_factory=dict)
    melody: dict[str, Any] = field(default_factory=dict)
    accent: dict[str, Any] = field(default_factory=dict)
    numerals: dict[str, Any] = field(default_factory=dict)


def plain(text: str) -> str:
    """Text in the one form in which words are looked up."""
    return unicodedata.normalize("NFKC", text.replace("’", "'").replace("´", "'")).lower()


def load_spelling(path: Path, table: Phonemes, under: Spelling | None = None) -> Spelling:
    """A file with `[letters]` is a whole language. One without adds words to that `under` it."""
    file = TomlFile(path)
    if under and "letters" not in map(str.lower, file.tables):
        words = _words(file, file.whole(_WordsFile), under.phonemes)
        file.mistakes.raise_any()
        return structs.replace(under, words={**under.words, **words})
    top = file.whole(_SpellingFile)
    table = read_accent(file, top.accent, table)

    def letter_rule(pattern: str, sounds: str) -> Rule:
        return read_letter_rule(pattern, read_phonemes(sounds, table), top.classes)

    def sound_rule(pattern: str, sounds: str) -> Rule:
        return read_sound_rule(pattern, read_phonemes(sounds, table), table)

    letters = _by_target(_entries(file, "letters", top.letters, letter_rule).values())
    sounds = _by_target(_entries(file, "sounds", top.sounds, sound_rule).values())
    suffixes = _entries(file, "suffixes", top.suffixes, lambda _, text: read_phonemes(text, table))
    words = _words(file, top, table)
    numbers = _numbers(file, top)
    stress = file.convert(top.stress, Stress, file.line_of("stress"))
    rhythm = file.convert(top.rhythm, Rhythm, file.line_of("rhythm"))
    melody = file.convert(top.melody, Melody, file.line_of("melody"))
    numerals = file.convert(top.numerals, Numerals, file.line_of("numerals"))
    file.mistakes.raise_any()
    assert stress and rhythm and melody and numerals  # noqa: PT018 (mistakes have been raised)
    return Spelling(
        phonemes=table,
        letters=letters,
        sounds=sounds,
        words=words,
        dictionary=Dictionary(path.with_name(top.dictionary), table) if top.dictionary else None,
        suffixes=suffixes,
        stress=stress,
        small_words=frozenset(plain(stress.small_words).split()),
        rhythm=rhythm,
        melody=melody,
        numbers=numbers,
        numerals=numerals,
    )


def _words(file: TomlFile, top: _WordsFile, table: Phonemes) -> dict[str, Respelling]:
    words = _entries(file, "words", top.words, lambda _, text: read_phrase(text, table))
    return {plain(word): respelling for word, respelling in words.items()}


def _numbers(file: TomlFile, top: _SpellingFile) -> dict[int, str]:
    names = _entries(file, "numbers", top.numbers, _number_name)
    if missing := [str(digit) for digit in range(10) if str(digit) not in top.numbers]:
        file.mistakes.add(file.line_of("numbers"), f"give a word for {', '.join(missing)}")
    return {int(number): name for number, name in names.items()}


def _number_name(number: str, name: str) -> str:
    if not re.fullmatch(rf"[0-9]{{1,{MOST_DIGITS}}}", number):
        raise WordError(f"{quoted(number)} must be a number of at most {MOST_DIGITS} digits")
    if len(name) > LONGEST_NUMBER_NAME:
        raise WordError(f"too long: the limit is {LONGEST_NUMBER_NAME} characters a name")
    if max(name.count("<"), name.count(">")) > (int(number) >= 10):
        raise WordError("< and > may each stand once, in the names of 10 and more")
    return name


def _entries(
    file: TomlFile, table: str, texts: Mapping[str, Any], read: Callable[[str, str], T]
) -> dict[str, T]:
    """Each text of a table, read; a mistake is noted on its line."""
    entries, start = {}, file.line_of(table)
    for key, text in texts.items():
        line = file.line_of(f'"{key}"', start)
        with file.mistakes.on_line(file.line_of(key, start) if line == start else line):
            if not isinstance(text, str):
                raise WordError(f"{quoted(key)} must be set to a text in quotes")
            entries[key] = read(key, text)
    return entries


def _by_target(rules: Iterable[Rule]) -> Rules:
    grouped: dict[str, list[Rule]] = {}
    for rule in rules:
        grouped.setdefault(rule.target[0].rstrip("012"), []).append(rule)
    return grouped
