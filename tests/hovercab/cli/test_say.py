import re
import shlex
import subprocess
import sys
import wave

import numpy as np
import pytest

from hovercab.cli.main import main
from hovercab.sound import output
from hovercab.speech.speaker import RATE, Speaker
from tests.helpers import ROOT


@pytest.mark.parametrize(
    ("words", "text", "voice", "language"),
    [
        (["Pad 3, please!"], "Pad 3, please!", "man", "en"),
        (["Danke!", "--voice", "child", "--lang", "de"], "Danke!", "child", "de"),
        (["k ae1 b !", "--phonemes"], "Cab!", "man", "en"),
    ],
)
def test_it_writes_a_16_bit_wav(tmp_path, words, text, voice, language):
    assert main(["say", *words, "-o", str(tmp_path / "out.wav")]) == 0
    with wave.open(str(tmp_path / "out.wav")) as file:
        assert file.getparams()[:3] == (1, 2, RATE)
        written = np.frombuffer(file.readframes(file.getnframes()), "<i2") / 2**15
    assert np.allclose(written, Speaker().say(text, voice, language), atol=1e-4)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ([""], "nothing to say"),
        (["🚕"], "nothing to say"),
        (["Hi", "--voice", "robbot"], "did you mean `robot`?"),
        (["Hi", "--lang", "xx"], "unknown language `xx`"),
        (["hh aj1", "--phonemes"], "unknown phoneme `aj1`"),
        (["a" * 100_000], "the limit is 500 characters"),
    ],
)
def test_unusable_input_gets_one_line_and_no_file(tmp_path, capsys, words, message):
    assert main(["say", *words, "-o", str(tmp_path / "out.wav")]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert message in line
    assert not list(tmp_path.iterdir())


def test_the_commands_in_the_manual_run(tmp_path):
    manual = (ROOT / "docs" / "speech.md").read_text(encoding="utf-8")
    commands = re.findall(r"^hovercab (say .*)", manual, re.MULTILINE)
    assert [main([*shlex.split(c), "-o", str(tmp_path / "out.wav")]) for c in commands] == [0] * 3


def test_a_file_that_cannot_be_written_is_named(tmp_path, capsys):
    assert main(["say", "Hi", "-o", str(tmp_path / "nowhere" / "out.wav")]) == 2
    assert "out.wav: cannot be written" in capsys.readouterr().err


def test_without_a_file_it_plays(monkeypatch):
    played = []
    monkeypatch.setattr(output, "play_once", lambda *sound: played.append(sound))
    assert main(["say", "Hi"]) == 0
    ((samples, rate),) = played
    assert rate == RATE
    assert np.array_equal(samples, Speaker().say("Hi", "man", "en"))


def test_without_a_sound_device_it_suggests_a_file(monkeypatch, capsys):
    def refuse(*_):
        raise output.NoSoundDeviceError

    monkeypatch.setattr(output, "play_once", refuse)
    assert main(["say", "Hi"]) == 2
    assert "-o OUT.wav" in capsys.readouterr().err


def test_writing_needs_no_sound_or_graphics_library(tmp_path):
    script = (
        "import sys; sys.modules.update(dict.fromkeys(['miniaudio', 'pyglet', 'skia']));"
        "from hovercab.cli.main import main; sys.exit(main(['say', 'Hi', '-o', 'out.wav']))"
    )
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, check=True)
    assert (tmp_path / "out.wav").stat().st_size > RATE / 2
