from functools import cache
from itertools import islice

import numpy as np
import pytest
from msgspec.structs import replace

from hovercab.loading.mods.mod import BASE_GAME
from hovercab.loading.sound.catalogue import Catalogue
from hovercab.loading.sound.score import Note, Part, Tune
from hovercab.loading.sound.sounds import Layer, Sound
from hovercab.sound.music import perform
from hovercab.sound.reverb import PIECE
from hovercab.sound.samples import RATE, frames_in
from tests.helpers import THEMES

TUNES, JINGLES = ["title", "boss", *THEMES], ["bonus", "cleared", "game-over"]
tune_of = cache(Catalogue([BASE_GAME]).tune)


def played(tune, seconds):
    frames = frames_in(seconds)
    return np.hstack(list(islice(perform(tune), frames // PIECE + 1)))[:, :frames]


def one_note(loop=True, pan=0.0, reverb=0.5):
    """A low note, which is still sounding when its tune starts over."""
    part = Part(
        name="hum",
        instrument=Sound(layers=(Layer(attack=0.05, release=0.2),)),
        volume=1,
        pan=pan,
        spread=0,
        reverb=reverb,
        notes=(Note(start=0.6, length=0.5, pitch=45, force=1),),
    )
    return Tune(seconds=1, loop=loop, volume=0.5, room=1, parts=(part,))


@pytest.mark.parametrize("name", TUNES + JINGLES)
def test_a_tune_has_melody_harmony_bass_and_drums(name):
    parts = {part.name: [note.pitch for note in part.notes] for part in tune_of(name).parts}
    assert np.mean(parts["bass"]) < np.mean(parts["harmony"]) < np.mean(parts["melody"])
    assert any(set(pitches) == {None} for pitches in parts.values())


@pytest.mark.parametrize("name", TUNES)
def test_a_tune_is_long_as_loud_as_the_others_and_far_from_clipping(name, monkeypatch):
    monkeypatch.setattr("hovercab.sound.music.MOST_KEPT_BYTES", 2**26)  # the same sound, sooner
    tune = tune_of(name)
    assert tune.loop
    assert tune.seconds >= 30
    sound = played(tune, tune.seconds + 1)
    assert np.abs(sound).max() < 0.6
    assert 0.045 < sound.std() < 0.075
    seconds = sound[0, : sound.shape[1] // RATE * RATE].reshape(-1, RATE)
    assert seconds.std(axis=1).min() > 0.015


@pytest.mark.parametrize("name", JINGLES)
def test_a_jingle_is_short_and_ends_in_silence(name):
    sound = played(tune_of(name), 10)
    assert RATE < sound.shape[1] < 7 * RATE
    assert 0.2 < np.abs(sound).max() < 0.6
    assert np.abs(sound[:, -100:]).max() < 0.002


def test_a_tune_starts_over_without_a_click_while_its_last_note_rings_on():
    sound = played(one_note(), 5)
    assert np.abs(sound[:, RATE : RATE + 2000]).max() > 0.4
    assert np.abs(np.diff(sound, 2)).max() < 0.001
    assert np.allclose(sound[:, 3 * RATE : 4 * RATE], sound[:, 4 * RATE :], atol=1e-5)


def test_a_note_sounds_at_its_time_and_place():
    left, right = played(one_note(loop=False, pan=-1, reverb=0), 5)
    assert np.flatnonzero(left)[[0, -1]] / RATE == pytest.approx([0.6, 1.3], abs=0.001)
    assert np.abs(right).max() < 1e-6


def test_the_room_rings_on_after_the_last_note():
    sound = played(one_note(loop=False), 5)
    assert np.abs(sound[:, frames_in(1.31) :]).max() > 0.001


def test_a_loop_of_rests_ends():
    assert list(perform(replace(one_note(), parts=()))) == []
