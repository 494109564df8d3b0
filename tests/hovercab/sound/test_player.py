"""Real processes over a fake driver. A game's error stream ends only when its sound process has."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pytest

PATIENCE = 60
GAME = """
import sys
import numpy as np
from hovercab.sound import output
from hovercab.sound.player import SoundPlayer
speech = np.sin(np.arange(8000, dtype=np.float32) / 5) / 2
try:
    for line in sys.stdin:
        exec(line)
        print(flush=True)
except KeyboardInterrupt:
    pass
except output.NoSoundDeviceError as error:
    print(error)
"""


class Game:
    """A process that does what it is told, in a folder that has a `components.py` of its own."""

    def __init__(self, folder, device):
        (folder / "components.py").write_text("raise SystemExit('the wrong components')")
        self.tape = folder / "tape"
        driver = Path(__file__).with_name("fake_driver")
        fakes = {"PYTHONPATH": str(driver), "FAKE_DEVICE": device, "FAKE_TAPE": str(self.tape)}
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-c", GAME],
            cwd=folder,
            env=os.environ | fakes,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            start_new_session=True,
        )

    def do(self, line):
        print(line, file=self.process.stdin, flush=True)
        return self.process.stdout.readline()

    def heard(self):
        data = self.tape.read_bytes() if self.tape.exists() else b""
        return np.frombuffer(data[: len(data) // 8 * 8], np.float32).reshape(-1, 2).T

    def last_words(self):
        return self.process.communicate(timeout=PATIENCE)[1]


@pytest.fixture
def start(tmp_path):
    games = []
    yield lambda device: games.append(Game(tmp_path, device)) or games[-1]
    for game in games:
        game.process.kill()  # its sound process then ends by itself
        game.process.wait()


def wait_until(true):
    deadline = time.monotonic() + PATIENCE
    while not true():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def test_orders_reach_the_device_and_mistakes_the_terminal(start):
    game = start("works")
    game.do("player = SoundPlayer(); player.effect('crush'); player.loop('jet-main', 7, pan=-3)")
    wait_until(lambda: np.abs(game.heard()).max(initial=0) > 0.1)
    game.do("player.close()")
    assert game.last_words() == "sounds: unknown sound `crush`: did you mean `crash`?\n"
    left, right = np.abs(game.heard()).max(axis=1)
    assert left < 0.4
    assert right < 1e-6


def test_orders_wait_for_a_late_start(start):
    game = start("works")
    game.do("SoundPlayer(at_once=False).close()")
    game.do("player = SoundPlayer(at_once=False); player.loop('jet-main', 1)")
    assert not game.tape.exists()
    game.do("player.start()")
    wait_until(lambda: np.abs(game.heard()).max(initial=0) > 0.1)


@pytest.mark.parametrize("device", ["missing", "hangs", "goes away"])
def test_without_a_device_the_game_plays_on_in_silence(start, device):
    game = start(device)
    game.do("player = SoundPlayer()")
    wait_until(game.tape.exists)
    game.do("player.music('day'); player.jingle('bonus'); player.voice(speech, 16_000)")
    game.do("for n in range(1000): player.effect('gate'); player.loop('refuel', n % 2)")
    game.do("player.hush(); player.set_volumes(1, float('nan'), 0); player.close()")
    assert game.last_words() == ""
    assert game.process.returncode == 0
    assert not game.heard().any()


@pytest.mark.parametrize("device", ["stops once", "stalls once", "hangs once"])
def test_sound_comes_back_by_itself(start, device):
    game = start(device)
    game.do("output.LONGEST_STALL, output.RETRY_SECONDS = 0.3, 0")
    game.do("output.Output(lambda frames: np.ones((2, frames), np.float32), print)")
    wait_until(lambda: game.heard().any())


def test_a_device_that_is_plugged_in_late_plays_what_lasts_and_nothing_stale(start):
    game = start("comes late")
    game.do("player = SoundPlayer(); player.effect('crash', 1); player.loop('jet-main', 1, -1)")
    game.do("player.effect('last')")
    assert "unknown sound `last`" in game.process.stderr.readline()
    wait_until(game.tape.exists)
    game.tape.with_name("plug").touch()
    wait_until(lambda: np.abs(game.heard()[0]).max(initial=0) > 0.1)
    assert np.abs(game.heard()[1]).max() < 1e-6


def test_a_failure_in_the_devices_callback_is_logged_and_sound_goes_on(start, home):
    game = start("works")
    game.do("from hovercab.sound import mixer, process; process._connect(m := mixer.Mixer())")
    told = game.do("m.music('no source')") + game.process.stdout.readline()
    assert "The sound has failed" in told
    assert "AttributeError" in (home / "failures.log").read_text()
    game.do("m.effect(speech)")
    wait_until(lambda: game.heard().any())


@pytest.mark.parametrize("device", ["works", "hangs"])
def test_the_sound_process_ends_with_a_game_that_is_killed(start, device):
    game = start(device)
    game.do("player = SoundPlayer(); player.music('day')")
    wait_until(game.tape.exists)
    game.process.kill()
    assert game.last_words() == ""


@pytest.mark.skipif(os.name != "posix", reason="Ctrl-C is sent as a signal to a process group")
@pytest.mark.parametrize("while_starting", [True, False])
def test_ctrl_c_is_quiet(start, while_starting):
    game = start("works")
    game.do("player = SoundPlayer()")
    wait_until(lambda: while_starting or game.tape.exists())
    os.killpg(game.process.pid, signal.SIGINT)
    assert game.last_words() == ""


def test_play_once_returns_when_all_has_been_played(start):
    game = start("works")
    game.do("output.play_once(speech, 16_000)")
    assert game.last_words() == ""
    loud = np.flatnonzero(np.abs(game.heard()[0]) > 0.1)
    assert loud[-1] - loud[0] == pytest.approx(24_000, abs=200)


@pytest.mark.parametrize("device", ["missing", "hangs", "goes away"])
def test_play_once_says_when_there_is_no_device(start, device):
    game = start(device)
    answer = game.do("output.LONGEST_STALL = 0.3; output.play_once(speech, 16_000)")
    assert answer.startswith("no sound device answers")
    assert game.last_words() == ""
