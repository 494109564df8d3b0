import gc
import re
import tracemalloc
from concurrent.futures import Future

import numpy as np
import pytest

from hovercab.loading.mods.mod import BASE_GAME
from hovercab.loading.parsing.fields import settings_of
from hovercab.loading.sound import notation, sounds, tunes
from hovercab.loading.sound.catalogue import Catalogue
from hovercab.sound.dynamics import CEILING
from hovercab.sound.mixer import Mixer
from hovercab.sound.samples import RATE
from hovercab.sound.studio import VOICE_LOUDNESS, Studio
from tests.helpers import ROOT

BLOCK = 4800
MANUAL = (ROOT / "docs" / "sound.md").read_text(encoding="utf-8")
EXAMPLES = dict(re.findall(r"```toml\n# (\S+)\n(.*?)```", MANUAL, re.DOTALL))
SPEECH = np.sin(np.arange(16_000, dtype=np.float32) / 5)


class Desk:
    """A studio whose worker catches up before each block."""

    def __init__(self, folder):
        self.catalogue, self.mixer, self.jobs = Catalogue([folder, BASE_GAME]), Mixer(), []
        self.studio = Studio(self.catalogue, self.mixer, self)

    def submit(self, job):
        self.jobs.append((future := Future(), job))
        return future

    def work(self):
        jobs, self.jobs = self.jobs, []
        for future, job in jobs:
            future.set_result(job())
        return [future.result() for future, _ in jobs]

    def run(self, seconds):
        blocks = []
        for _ in range(round(seconds * RATE / BLOCK)):
            self.work()
            blocks.append(self.mixer.mix(BLOCK))
        return np.hstack(blocks)


@pytest.fixture
def desk(tmp_path):
    broken = {"sounds/broken.toml": "[[layers]]\nwav = 1", "tunes/broken.toml": "tempo = 1"}
    for name, text in (EXAMPLES | broken).items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
    return Desk(tmp_path)


@pytest.mark.parametrize(
    "play",
    [
        lambda studio: studio.effect("zap", 1, 0),
        lambda studio: studio.loop("fan", 1, 0),
        lambda studio: studio.music("stroll"),
    ],
)
def test_the_manuals_examples_are_heard(desk, play):
    assert len(EXAMPLES) == MANUAL.count("```toml") == 4
    play(desk.studio)
    assert 0.1 < np.abs(desk.run(2)).max() < 0.9


def test_the_manual_has_every_field_and_chord():
    for kind in (sounds.Sound, sounds.Layer, tunes._TuneFile, tunes._PartTable):
        for field in set(settings_of(kind)) - {"layers"}:
            assert re.search(f"`{field}[=`]", MANUAL)
    assert " ".join(notation.QUALITIES).strip() in MANUAL


def test_everything_at_once_does_not_clip(desk):
    desk.studio.music("title")
    desk.studio.jingle("cleared")
    for name in desk.catalogue.sounds:
        desk.studio.loop(name, 1, -1)
        desk.studio.effect(name, 1, -1)
        desk.studio.voice(SPEECH, 16_000, -1)
    heights = np.abs(desk.run(2)[0])
    assert heights.max() == pytest.approx(CEILING)
    assert np.mean(heights > 0.99 * CEILING) < 0.002  # turned down, not cut off


def test_a_loop_that_is_played_as_an_effect_starts_softly(desk):
    desk.studio.effect("jet-main", 1, 0)
    assert np.abs(np.trim_zeros(desk.run(0.1)[0])[:3]).max() < 0.005


@pytest.mark.parametrize("gain", [0.01, 30])
def test_all_voices_are_equally_loud(desk, gain):
    desk.studio.voice(SPEECH * gain, 16_000, 0)
    assert desk.run(1).std() == pytest.approx(VOICE_LOUDNESS, rel=0.03)


@pytest.mark.parametrize("samples", [SPEECH[:0], SPEECH * 0, SPEECH * np.nan])
def test_a_voice_with_nothing_in_it_is_passed_over(desk, samples):
    desk.studio.voice(samples, 16_000, 0)
    assert not desk.run(0.2).any()


def test_a_mistake_is_told_once_and_stays_silent(desk, caplog):
    for _ in range(3):
        desk.studio.effect("broken", 1, 0)
        desk.studio.loop("broken", 1, 0)
        desk.studio.music("broken")
    desk.studio.jingle("bogus")
    assert not desk.run(0.3).any()
    sound, tune, jingle = caplog.messages
    assert sound.endswith("broken.toml:2: unknown field `wav`: did you mean `wave`?")
    assert "broken.toml:1: `tempo` is wrong" in tune
    assert jingle.endswith("did you mean `bonus`?")


def test_the_tune_that_is_playing_plays_on(desk, tmp_path):
    other = Desk(tmp_path)
    for each in (desk, other):
        each.studio.music("stroll")
        each.run(0.5)
    desk.studio.music("stroll")
    assert np.array_equal(desk.run(0.5), other.run(0.5))


def test_a_tune_can_be_stopped_after_a_change_of_mod(desk):
    desk.studio.music("stroll")
    assert desk.run(0.3).any()
    desk.studio.use([BASE_GAME])
    desk.studio.music(None)
    desk.run(1.5)
    assert not desk.run(0.2).any()


def test_a_jingle_ends_even_if_its_file_loops(desk):
    desk.studio.jingle("stroll")
    assert desk.run(23).any()
    assert not desk.run(1).any()


def test_tunes_that_are_skipped_are_never_made(desk):
    for name in ["day", "dusk", "night", "stroll"]:
        desk.studio.music(name)
    assert [piece is not None for piece in desk.work()] == [False] * 9 + [True] * 3


def test_changes_of_tune_leave_nothing_behind(desk):
    def held_after(changes):
        for _ in range(changes):
            desk.studio.music(None)
            desk.studio.music("stroll")
            desk.run(0.3)
        return tracemalloc.get_traced_memory()[0]

    gc.disable()  # the sound process makes too few objects for the collector to come by often
    tracemalloc.start()
    try:
        assert held_after(6) + 2**19 > held_after(6)
    finally:
        tracemalloc.stop()
        gc.enable()
