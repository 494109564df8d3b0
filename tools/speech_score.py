"""How well speech recognisers understand the game's voices, beside espeak-ng.

pip install . -r tools/speech/requirements.txt
python -m tools.speech_score [--lang L] [--part P] [--voices N] [--no-rival]
"""

import tempfile
import tomllib
from argparse import ArgumentParser, Namespace
from collections import defaultdict
from collections.abc import Iterator
from itertools import cycle, repeat
from pathlib import Path
from random import Random

from hovercab.loading.mods.mod import BASE_GAME
from hovercab.speech.speaker import Speaker
from tools.speech.errors import has_digit, word_errors, words_of
from tools.speech.espeak import espeak
from tools.speech.listeners import Listener, Samples, Wav2Vec2, Whisper

HELD_OUT = Path(__file__).parent / "speech" / "held-out"
LANGUAGES = ("en", "de", "fr", "es", "it")
VOICES = ("man", "builder", "old-man", "woman", "young-woman", "child")
PARTS = ("digits", "riders", "sentences")
ROBOT, RIVAL = "robot", "espeak-ng"
PADS = range(1, 10)
SPEAKER = Speaker()

Line = tuple[str, str, str]  # its language, what was said, and what was heard
Notes = defaultdict[str, list[Line]]  # for each voice


def main() -> None:
    options = _options()
    whisper, parts = Whisper(options.cache), options.part or PARTS
    others = (ROBOT,) if options.no_rival else (ROBOT, RIVAL)
    notes = Notes(list)
    for language in options.lang or LANGUAGES:
        if "digits" in parts:
            print(*score_digits(whisper, language, others), sep="\n", flush=True)
        if "riders" in parts:
            print(score_riders(whisper, language, options.lines, notes), flush=True)
        if "sentences" in parts:
            texts = (options.texts / f"{language}.txt").read_text(encoding="utf-8").splitlines()
            for listener in [whisper, Wav2Vec2(options.cache)] if language == "en" else [whisper]:
                kept = notes if listener is whisper else Notes(list)
                lines = score_sentences(listener, texts, language, options.voices, others, kept)
                print(*lines, sep="\n", flush=True)
    print(*score_voices(notes), sep="\n")


def _options() -> Namespace:
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--lang", action="append", help="default: all five")
    parser.add_argument("--part", action="append", choices=PARTS, help="default: all")
    parser.add_argument("--no-rival", action="store_true", help=f"leave {RIVAL} out")
    parser.add_argument("--lines", type=int, help="how many of the riders' lines; default: all")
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
    listener: Listener,
    texts: list[str],
    language: str,
    each: int,
    others: tuple[str, ...],
    notes: Notes,
) -> Iterator[str]:
    """With fewer than six voices for `each` sentence, they take turns; the robot has a share."""
    step = len(VOICES) // each
    said = {voice: texts[at % step :: step] for at, voice in enumerate(VOICES)}
    said |= {voice: texts[:: step if voice == ROBOT else 1] for voice in others}
    heard = {voice: _hear(listener, said[voice], voice, language) for voice in said}
    for voice in said:
        notes[voice] += zip(repeat(language), said[voice], heard[voice])
    for name, voices in _teams(others).items():
        right, written = ([t for voice in voices for t in side[voice]] for side in (said, heard))
        errors = word_errors(right, written, language)
        yield f"{language} {listener.name} {name}: {errors:.1%} word errors in {len(right)}"


def score_digits(listener: Listener, language: str, others: tuple[str, ...]) -> Iterator[str]:
    """The game's own call for a pad."""
    file = BASE_GAME / "languages" / f"{language}.toml"
    call = tomllib.loads(file.read_text(encoding="utf-8"))["calls"]["pad"]
    texts = [call.replace("{pad}", str(pad)) for pad in PADS]
    for name, voices in _teams(others).items():
        missed = [
            f"  {voice}, {pad}: {heard.strip()}"
            for voice in voices
            for pad, heard in zip(PADS, _hear(listener, texts, voice, language), strict=True)
            if not has_digit(heard, pad, language)
        ]
        count = len(voices) * len(PADS)
        yield f"{language} {name}: the right digit in {count - len(missed)} of {count}"
        yield from missed


def score_riders(listener: Listener, language: str, most: int | None, notes: Notes) -> str:
    """The shipped passengers' own lines in their own voices, or a fixed sample of them."""
    lines = []
    for file in sorted(BASE_GAME.glob("mods/*/passengers/*.toml")):
        rider = tomllib.loads(file.read_text(encoding="utf-8"))
        if "voice" in rider:
            phrases = rider.get("phrases", {}).get(language, {}).values()
            lines += [(file.parents[1], rider["voice"], phrase) for phrase in phrases]
    lines = Random(0).sample(lines, min(most or len(lines), len(lines)))
    speakers = {mod: Speaker(mod) for mod, _, _ in lines}
    texts, sounds = [], []
    for (mod, voice, phrase), pad in zip(lines, cycle(PADS)):
        texts.append(phrase.replace("{pad}", str(pad)))
        sounds.append(speakers[mod].say(texts[-1], voice, language))
    heard = listener.hear(sounds, language)
    for (_, voice, _), text, written in zip(lines, texts, heard, strict=True):
        notes[voice].append((language, text, written))
    errors = word_errors(texts, heard, language)
    return f"{language} {listener.name} riders: {errors:.1%} word errors in {len(texts)}"


def score_voices(notes: Notes) -> Iterator[str]:
    """Each voice in all the sentences and riders' lines that it said, with English apart."""
    for name, is_english in (("en", True), ("other languages", False)):
        for voice, lines in sorted(notes.items()):
            wrong = count = 0
            for language, said, heard in lines:
                if (language == "en") == is_english:
                    words = len(words_of(said, language))
                    wrong += round(words * word_errors([said], [heard], language))
                    count += words
            if count:
                yield f"{name} {voice}: {wrong / count:.1%} word errors in {count} words"


def _teams(others: tuple[str, ...]) -> dict[str, tuple[str, ...]]:
    return {"six voices": VOICES} | {voice: (voice,) for voice in others}


def _hear(listener: Listener, texts: list[str], voice: str, language: str) -> list[str]:
    return listener.hear([_say(text, voice, language) for text in texts], language)


def _say(text: str, voice: str, language: str) -> Samples:
    return espeak(text, language) if voice == RIVAL else SPEAKER.say(text, voice, language)


if __name__ == "__main__":
    main()
