"""How long each sound lasts, after the duration rules of Klatt (1979)."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from components.base import Value
from hovercab.loading.speech.notation import COMMA, HALF_STRESSED, STRESSED, Sounds
from hovercab.loading.speech.phonemes import SILENT, Phoneme, Phonemes
from hovercab.loading.speech.spellings import Rhythm
from hovercab.speech.phrases import Phrase

PAUSE = Phoneme(manner="breath", ms=1, least_ms=1, voice=SILENT, fade_ms=70)
LEAD_MS, COMMA_MS, SENTENCE_MS, TAIL_MS = 120, 120, 320, 90
SENTENCE_IN_COMMAS = 1.3  # at the least
FRONT_VOWEL_HZ = 1580  # of the second formant

WEAK_LEAST = 0.65  # a weak vowel may be squeezed below its least length
WEAK_ASPIRATION = 0.65
ASPIRATION_ADDED = 0.6  # the rest of a stop's breath is taken from the next sound


class Phone(Value):
    """A phoneme with the length and stress that it has in one utterance."""

    phoneme: Phoneme
    ms: float
    stress: str = ""
    aspirated_ms: float = 0  # at its start, by the stop before it


class _Place(Value):
    """A phoneme, and where it stands in its word."""

    phoneme: Phoneme
    stress: str
    opens_word: bool
    syllables: int
    vowels_after: int
    ends_word: bool
    in_small_word: bool


def time_phrases(
    phrases: Sequence[Phrase], table: Phonemes, rhythm: Rhythm, pace: float
) -> list[list[Phone]]:
    """The phones of each phrase, with the pause after it."""
    timed = []
    comma_ms = COMMA_MS * rhythm.comma
    sentence_ms = max(SENTENCE_MS, SENTENCE_IN_COMMAS * comma_ms)
    pauses = [(comma_ms if phrase.mark == COMMA else sentence_ms) / pace for phrase in phrases]
    for phrase, pause in zip(phrases, [*pauses[:-1], TAIL_MS], strict=True):
        timed.append(list(_phones(_places(phrase.words, table), rhythm, pace, pause)))
    timed[0].insert(0, Phone(phoneme=PAUSE, ms=LEAD_MS))
    return timed


def _places(words: Sequence[Sounds], table: Phonemes) -> list[_Place]:
    places = []
    for word in words:
        phonemes = [table[sound.name] for sound in word]
        vowels = [phoneme.manner == "vowel" for phoneme in phonemes]
        is_small = all(sound.stress != STRESSED for sound in word)
        for at, sound in enumerate(word):
            phoneme = phonemes[at]
            if phoneme.fronted and _is_beside_front_vowel(phonemes, at):
                phoneme = table[phoneme.fronted]
            place = _Place(
                phoneme=phoneme,
                stress=sound.stress,
                opens_word=not at,
                syllables=sum(vowels),
                vowels_after=sum(vowels[at + 1 :]),
                ends_word=at == len(word) - 1,
                in_small_word=is_small,
            )
            places.append(place)
    return places


def _is_beside_front_vowel(word: list[Phoneme], at: int) -> bool:
    if at + 1 < len(word) and word[at + 1].manner in ("vowel", "glide"):
        return word[at + 1].formants[1] > FRONT_VOWEL_HZ
    vowels = [phoneme for phoneme in word[:at] if phoneme.manner == "vowel"]
    return bool(vowels) and (vowels[-1].ends or vowels[-1].formants)[1] > FRONT_VOWEL_HZ


def _phones(places: list[_Place], rhythm: Rhythm, pace: float, pause: float) -> Iterator[Phone]:
    vowels = [at for at, place in enumerate(places) if place.phoneme.manner == "vowel"]
    first_vowel, last_vowel = min(vowels, default=0), max(vowels, default=0)
    last_stress = max((at for at in vowels if places[at].stress == STRESSED), default=None)
    aspiration = 0.0
    for at, place in enumerate(places):
        phoneme, least = place.phoneme, place.phoneme.least_ms
        if phoneme.manner == "vowel":
            stretch = _vowel_stretch(places, at, at == last_vowel, rhythm)
            stretch *= rhythm.last_stress if at == last_stress else 1
            least *= 1 if _is_strong(place) else WEAK_LEAST
        else:
            stretch = _consonant_stretch(places, at, rhythm)
        stretch *= rhythm.first if at <= first_vowel else 1
        stretch *= rhythm.last if at >= last_vowel else 1
        stretch *= rhythm.short_phrase ** (1 / max(len(vowels), 1))
        ms = (least + max(phoneme.ms - least, 0) * stretch) * rhythm.overall / pace
        aspiration *= phoneme.manner in ("vowel", "glide")
        ms += aspiration * ASPIRATION_ADDED
        yield Phone(phoneme=phoneme, ms=ms, stress=place.stress, aspirated_ms=aspiration)
        aspiration = phoneme.aspiration_ms * (1 if _opens_stress(places, at) else WEAK_ASPIRATION)
    yield Phone(phoneme=PAUSE, ms=pause, aspirated_ms=aspiration)


def _vowel_stretch(places: list[_Place], at: int, is_last: bool, rhythm: Rhythm) -> float:
    place = places[at]
    stretch = 1 if is_last else rhythm.inner
    stretch *= 1 if _is_strong(place) else rhythm.weak
    stretch *= rhythm.long_word if place.syllables > 1 else 1
    stretch *= rhythm.small_word if place.in_small_word else 1
    stretch *= rhythm.word_start if place.opens_word else 1
    stretch *= 1 if is_last or place.vowels_after else rhythm.word_end
    closing = list(takewhile(_is_inner_consonant, places[at + 1 : at + 3]))
    stretch *= rhythm.closed if len(closing) > 1 else 1
    for consonant in closing:
        if consonant.phoneme.manner in ("stop", "fricative"):
            voiced = consonant.phoneme.voice > SILENT
            factor = rhythm.before_voiced if voiced else rhythm.before_voiceless
            return stretch * (factor if is_last else factor**0.5)
    return stretch


def _consonant_stretch(places: list[_Place], at: int, rhythm: Rhythm) -> float:
    neighbours = places[max(at - 1, 0) : at] + places[at + 1 : at + 2]
    stretch = rhythm.cluster ** sum(other.phoneme.manner != "vowel" for other in neighbours)
    stretch *= rhythm.doubled ** sum(other.phoneme is places[at].phoneme for other in neighbours)
    stretch *= 1 if places[at].opens_word else rhythm.inner_consonant
    stretch *= rhythm.final_consonant if places[at].ends_word else 1
    return stretch * (1 if _opens_stress(places, at) else rhythm.weak_consonant)


def _is_inner_consonant(place: _Place) -> bool:
    return not place.opens_word and place.phoneme.manner != "vowel"


def _opens_stress(places: list[_Place], at: int) -> bool:
    for place in places[at + 1 : at + 4]:
        if place.opens_word:
            break
        if place.phoneme.manner == "vowel":
            return _is_strong(place)
    return False


def _is_strong(place: _Place) -> bool:
    return place.stress in (STRESSED, HALF_STRESSED)
