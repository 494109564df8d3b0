"""Speak a text in a passenger's voice."""

import io
import wave
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from hovercab.cli.shared.files import WAV, reserve, write_output
from hovercab.cli.shared.mods import registry_of
from hovercab.cli.shared.status import FINE, CommandError
from hovercab.loading.library import Library

if TYPE_CHECKING:
    from hovercab.speech.signals import Samples

NAME = "say"
FULL_SCALE = 2**15 - 1


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("text", metavar="TEXT", help="words, with any [f ow1 n iy m z] in brackets")
    parser.add_argument(
        "-o", dest="out", type=Path, metavar="OUT.wav", help="write a WAV file, and do not play"
    )
    parser.add_argument("--voice", default="man", metavar="V", help="default: %(default)s")
    parser.add_argument("--lang", default="en", metavar="L", help="default: %(default)s")
    parser.add_argument("--phonemes", action="store_true", help="all of TEXT is phonemes")


def run(arguments: Namespace) -> int:
    from hovercab.speech.speaker import RATE, Speaker, SpeechError  # other commands need no numpy

    registry = registry_of(arguments)  # it holds on to what it has unpacked
    mods = [entry for entry in registry.entries if entry in registry.named or entry.works]
    library = Library([entry.campaign.library.mods[0] for entry in mods])
    code = arguments.lang.lower()
    spelling = library.language(code).spelling if code in library.names("languages") else code
    reserve((arguments.out, WAV), mods=library.mods)
    try:
        samples = Speaker(*library.folders).say(
            arguments.text, arguments.voice, spelling, phonemes=arguments.phonemes
        )
    except SpeechError as error:
        raise CommandError(str(error)) from error
    if arguments.out:
        write_output(arguments.out, _as_wav(samples, RATE))
    else:
        _play(samples, RATE)
    return FINE


def _as_wav(samples: "Samples", rate: int) -> bytes:
    data = io.BytesIO()
    with wave.open(data, "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(rate)
        file.writeframes((samples * FULL_SCALE).round().astype("int16").tobytes())
    return data.getvalue()


def _play(samples: "Samples", rate: int) -> None:
    from hovercab.sound.output import NoSoundDeviceError, play_once  # -o needs no sound library

    try:
        play_once(samples, rate)
    except NoSoundDeviceError as error:
        raise CommandError(f"{error}; `-o OUT.wav` writes a file instead") from error
