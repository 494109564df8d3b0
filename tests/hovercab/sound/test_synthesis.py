import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hovercab.loading.mods.mod import BASE_GAME
from hovercab.loading.sound.catalogue import Catalogue
from hovercab.loading.sound.sounds import Layer, Sound, load_sound
from hovercab.sound.samples import RATE, resampled
from hovercab.sound.synthesis import hertz_of, render

CATALOGUE = Catalogue([BASE_GAME])
LOOPS = [name for name in CATALOGUE.sounds if CATALOGUE.sound(name).loop]
EFFECTS = [name for name in CATALOGUE.sounds if name not in LOOPS]


def spectrum(samples):
    heights = np.abs(np.fft.rfft(samples * np.hanning(len(samples))))
    return np.fft.rfftfreq(len(samples), 1 / RATE), heights


def strongest(samples):
    hertz, heights = spectrum(samples)
    return hertz[heights.argmax()]


def joins_smoothly(loop):
    """A jump or a kink at the join would be the sharpest bend of all, by far."""
    bends = np.abs(np.diff(np.roll(loop, 3), 2))
    return bends[:4].max() <= 1.1 * bends[4:].max()


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_is_heard_and_neither_clips_nor_clicks(name):
    samples = render(CATALOGUE.sound(name))
    assert 0.1 < np.abs(samples).max() < 0.9
    assert np.abs(samples[[0, -1]]).max() < 1e-6
    assert np.abs(samples[-48:]).max() < 0.002
    assert abs(samples.mean()) < 0.002


@pytest.mark.parametrize("name", LOOPS)
def test_a_loop_has_no_seam_and_no_dip(name):
    samples = render(CATALOGUE.sound(name))
    assert 0.1 < np.abs(samples).max() < 0.9
    assert joins_smoothly(samples)
    assert 0.5 < np.roll(samples, 2400)[:4800].std() / samples.std() < 2


@pytest.mark.parametrize(
    "layer",
    [
        Layer(pitch=101.3),
        Layer(pitch=77.7, vibrato=(3.3, 1), tremolo=(4.1, 0.8), flutter=(9, 0.3)),
        Layer(wave="noise", lowpass=60),
        Layer(pitch=101.3, at=(0.6,), seconds=0.3),
    ],
)
def test_any_loop_joins_smoothly(layer):
    samples = render(Sound(seconds=0.77, loop=True, layers=(layer,)))
    assert joins_smoothly(samples)
    assert not joins_smoothly(samples[:-100])


@pytest.mark.parametrize("name", CATALOGUE.instruments)
def test_an_instrument_is_in_tune_and_does_not_click(name):
    instrument = load_sound(CATALOGUE.instruments[name])
    samples = render(instrument, hertz_of(57), 0.5)
    assert np.abs(samples[[0, -1]]).max() < 1e-6
    if any(layer.wave != "noise" and layer.pitch is None for layer in instrument.layers):
        assert strongest(samples) == pytest.approx(220, rel=0.01)


def test_a_high_note_folds_nothing_back():
    hertz, heights = spectrum(render(Sound(seconds=1, layers=(Layer(wave="saw"),)), 3700))
    between = np.abs(hertz - np.round(hertz / 3700) * 3700) > 100
    assert heights[between].max() < heights.max() / 1000


def test_a_pitch_glides():
    samples = render(Sound(seconds=1, layers=(Layer(pitch=(400, 1600), glide=0.5),)))
    assert strongest(samples[11_000:13_000]) == pytest.approx(800, rel=0.04)
    assert strongest(samples[24_000:]) == pytest.approx(1600, rel=0.01)


def test_a_decay_is_40_decibels():
    samples = render(Sound(seconds=1, layers=(Layer(pitch=1000, decay=0.5),)))
    assert samples[24_480:24_960].std() / samples[480:960].std() == pytest.approx(0.01, rel=0.01)


HERTZ, TIMES = st.sampled_from([20, 500, 16_000]), st.sampled_from([0.01, 0.2])
WOBBLES = st.none() | st.tuples(st.sampled_from([0.1, 200]), st.sampled_from([0, 1]))
LAYERS = st.builds(
    Layer,
    wave=st.sampled_from(["sine", "triangle", "square", "saw", "noise"]),
    harmonics=st.sampled_from([(), (0.0,), (1.0,) * 32]),
    pitch=HERTZ | st.tuples(HERTZ, HERTZ),
    ratio=st.sampled_from([0.1, 1, 20]),
    lowpass=HERTZ | st.tuples(HERTZ, HERTZ),
    highpass=HERTZ,
    volume=st.sampled_from([0, 1]),
    seconds=st.none() | TIMES,
    attack=st.sampled_from([0, 6]),
    decay=st.none() | TIMES,
    release=st.sampled_from([0, 0.1]),
    vibrato=WOBBLES,
    tremolo=WOBBLES,
    flutter=WOBBLES,
)


@pytest.mark.filterwarnings("error")
@settings(max_examples=150)
@given(LAYERS, TIMES, st.booleans())
def test_a_layer_at_its_limits_gives_samples_within_its_volume(layer, seconds, loop):
    samples = render(Sound(seconds=seconds, volume=0.5, loop=loop, layers=(layer,)))
    assert samples.dtype == np.float32
    assert np.abs(samples).max() <= 0.500001


@pytest.mark.parametrize("rate", [16_000, 22_050, 48_000, 96_000])
def test_resampling_keeps_pitch_and_length(rate):
    samples = resampled(np.sin(np.arange(rate // 2) * 2 * np.pi * 1000 / rate), rate)
    assert len(samples) == RATE // 2
    assert strongest(samples) == pytest.approx(1000)
    assert samples[0] == samples[-1] == 0
