"""How well speech recognisers understand the game's voices, beside espeak-ng.

pip install . -r tools/speech/requirements.txt
python -m tools.speech_score [--lang L] [--part sentences|digits] [--voices N]
"""

import tempfile
import tomllib
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path

from hovercab.loading.mods.mod import BASE_GAME
from hovercab.speech.speaker import Speaker
from tools.speech.errors import has_digit, word_errors
from tools.speech.espeak import espeak
from tools.speech.listeners import Listener, Samples, Wav2Vec2, Whisper

HELD_OUT = Path(__file__).parent / "speech" / "held-out"
LANGUAGES = ("en", "de", "fr", "es", "it")
VOICES = ("man", "builder", "old-man", "woman", "young-woman", "child")
RIVAL = "espeak-ng"
PADS = range(1, 10)
SPEAKER = Speaker()


def main() -> None:
    options = _options()
    whisper = Whisper(options.cache)
    for language in options.lang or LANGUAGES:
        if options.part != "sentences":
            print(*score_digits(whisper, language), sep="\n", flush=True)
        if options.part != "digits":
            texts = (options.texts / f"{language}.txt").read_text(encoding="utf-8").splitlines()
            for listener in [whisper, Wav2Vec2(options.cache)] if language == "en" else [whisper]:
                lines = score_sentences(listener, texts, language, options.voices)
                print(*lines, sep="\n", flush=True)


def _options() -> Namespace:
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--lang", action="append", help="default: all five")
    parser.add_argument("--part", choices=("sentences", "digits"), help="default: both")
    parser.add_argument(
        "--voices", type=int, choices=(1, 2, 3, 6), default=6, help="how many say each sentence"
    )
    parser.add_argument(
        "--texts", type=Path, default=HELD_OUT, help="a folder with LANG.txt; tune on your own"
    )
    parser.add_argument(
        "--cache",
        type=Path,
        default=Path(tempfile.gettempdir(), "hovercab-heard"),
        help="a folder for what was heard, so that only changed sounds are heard again",
    )
    return parser.parse_args()


def score_sentences(
    listener: Listener, texts: list[str], language: str, each: int
) -> Iterator[str]:
    """With fewer than six voices for `each` sentence, they take turns."""
    step = len(VOICES) // each
    said = {voice: texts[at % step :: step] for at, voice in enumerate(VOICES)} | {RIVAL: texts}
    heard = {voice: _hear(listener, said[voice], voice, language) for voice in said}
    groups = {voice: (voice,) for voice in VOICES} | {"six voices": VOICES, RIVAL: (RIVAL,)}
    for name, voices in groups.items():
        right, written = ([t for voice in voices for t in side[voice]] for side in (said, heard))
        errors = word_errors(right, written, language)
        yield f"{language} {listener.name} {name}: {errors:.1%} word errors in {len(right)}"


def score_digits(listener: Listener, language: str) -> Iterator[str]:
    """The game's own call for a pad."""
    file = BASE_GAME / "languages" / f"{language}.toml"
    call = tomllib.loads(file.read_text(encoding="utf-8"))["calls"]["pad"]
    texts = [call.replace("{pad}", str(pad)) for pad in PADS]
    for name, voices in {"six voices": VOICES, RIVAL: (RIVAL,)}.items():
        missed = [
            f"  {voice}, {pad}: {heard.strip()}"
            for voice in voices
            for pad, heard in zip(PADS, _hear(listener, texts, voice, language), strict=True)
            if not has_digit(heard, pad, language)
        ]
        count = len(voices) * len(PADS)
        yield f"{language} {name}: the right digit in {count - len(missed)} of {count}"
        yield from missed


def _hear(listener: Listener, texts: list[str], voice: str, language: str) -> list[str]:
    return listener.hear([_say(text, voice, language) for text in texts], language)


def _say(text: str, voice: str, language: str) -> Samples:
    return espeak(text, language) if voice == RIVAL else SPEAKER.say(text, voice, language)


if __name__ == "__main__":
    main()
