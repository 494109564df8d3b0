"""Says any text, in any voice and language."""

from collections.abc import Collection
from pathlib import Path

from hovercab.loading.diagnostics import WordError, unknown
from hovercab.loading.speech.library import SpeechLibrary
from hovercab.loading.speech.notation import Sounds, read_phonemes
from hovercab.speech.phrases import split_phrases
from hovercab.speech.reading import read_aloud
from hovercab.speech.rewriting import run_together
from hovercab.speech.signals import RATE, Samples
from hovercab.speech.synthesizer import synthesize
from hovercab.speech.throat import Throat

__all__ = ["RATE", "Speaker", "SpeechError"]

MOST_SOUNDS = 1500  # few digits make many words


class SpeechError(Exception):
    """Something cannot be said. The message is one line, for the user."""


class Speaker:
    """Text to speech, with some mods' files and the base game's. A bad file is a ContentError."""

    def __init__(self, *folders: Path) -> None:
        self.library = SpeechLibrary(*folders)
        self._throats: dict[str, Throat] = {}

    def say(self, text: str, voice: str, language: str, *, phonemes: bool = False) -> Samples:
        """Mono samples at RATE, the same each time. With `phonemes`, all of the text is those."""
        _check_name("voice", voice, self.library.voice_files)
        sounds = self.transcribe(text, language, phonemes=phonemes)
        spelling = self.library.spelling(language)
        spoken = _check_count(run_together(sounds, spelling.sounds, spelling.phonemes))
        if not (phrases := split_phrases(spoken)):
            raise SpeechError(f"nothing to say: the text has no words that `{language}` can read")
        if voice not in self._throats:
            self._throats[voice] = Throat(self.library.voice(voice))
        return synthesize(phrases, spelling, self._throats[voice])

    def transcribe(self, text: str, language: str, *, phonemes: bool = False) -> Sounds:
        """The sounds of each word, as if it stood alone."""
        _check_name("language", language, self.library.spelling_files)
        spelling = self.library.spelling(language)
        try:
            if phonemes:
                return read_phonemes(text, spelling.phonemes)
            return _check_count(read_aloud(text, spelling))
        except WordError as error:
            raise SpeechError(str(error)) from None


def _check_name(what: str, name: str, known: Collection[str]) -> None:
    if name not in known:
        raise SpeechError(unknown(what, name, known))


def _check_count(sounds: Sounds) -> Sounds:
    if len(sounds) > MOST_SOUNDS:
        raise SpeechError(f"too long to say: the limit is {MOST_SOUNDS:,} sounds")
    return sounds
