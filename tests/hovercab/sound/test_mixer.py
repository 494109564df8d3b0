import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hovercab.sound.dynamics import CEILING, LOOK_AHEAD, Limiter
from hovercab.sound.mixer import MOST_EFFECTS, Mixer
from hovercab.sound.samples import RATE, frames_in, with_soft_edges
from hovercab.sound.sources import Loop, Once

BLOCK = 1920


def steady(level=0.1, seconds=3.0):
    """A sound that stands still, so what comes out of the mixer is its gain."""
    return np.full(frames_in(seconds), level, np.float32)


def run(mixer, seconds):
    return np.hstack([mixer.mix(BLOCK) for _ in range(round(seconds * RATE / BLOCK))])


def level_after(mixer, seconds):
    return float(run(mixer, seconds)[0, -1])


@pytest.mark.parametrize("pan", [-1, -0.4, 0, 0.4, 1])
@pytest.mark.parametrize(
    "play",
    [
        lambda mixer, pan: mixer.effect(steady(), pan=pan),
        lambda mixer, pan: mixer.loop("jet", steady(), 1, pan),
        lambda mixer, pan: mixer.voice(steady(), pan),
    ],
)
def test_a_sound_is_panned_and_keeps_its_power(play, pan):
    play(mixer := Mixer(), pan)
    left, right = run(mixer, 0.2)[:, -1]
    assert np.sign(round(right - left, 6)) == np.sign(pan)
    assert left**2 + right**2 == pytest.approx(0.02)
    assert (min(left, right) < 1e-6) == (abs(pan) == 1)


def test_a_loop_swells_plays_on_and_fades():
    mixer = Mixer()
    mixer.loop("jet", steady(seconds=0.03), 1)
    swell = run(mixer, 0.4)[0, LOOK_AHEAD:]
    mixer.loop("jet", steady(seconds=0.03), 0)
    fade = run(mixer, 0.4)[0, LOOK_AHEAD:]
    assert swell[[0, frames_in(0.03), -1]] == pytest.approx([0, 0.05, 0.1], abs=1e-3)
    assert fade[[0, frames_in(0.09), -1]] == pytest.approx([0.1, 0.05, 0], abs=1e-3)


def test_music_and_loops_duck_under_a_voice_and_come_back():
    mixer = Mixer()
    mixer.music(Loop(steady(0.1)))
    mixer.loop("jet", steady(0.2), 1)
    assert level_after(mixer, 0.2) == pytest.approx(0.3)
    mixer.voice(steady(0, seconds=0.5))
    assert level_after(mixer, 0.12) == pytest.approx(0.1 * 0.35 + 0.2 * 0.5)
    assert level_after(mixer, 1.2) == pytest.approx(0.3)


def test_nothing_ducks_under_a_voice_that_is_turned_off():
    mixer = Mixer()
    mixer.set_volumes(1, 1, 0)
    mixer.music(Loop(steady()))
    mixer.voice(steady())
    assert level_after(mixer, 0.4) == pytest.approx(0.1)


def test_music_ducks_under_a_jingle_but_not_under_its_last_echoes():
    mixer = Mixer()
    mixer.music(Loop(steady()))
    mixer.jingle(Once(np.append(steady(0.2, seconds=0.5), steady(0.001))))
    assert level_after(mixer, 0.4) == pytest.approx(0.2 + 0.1 * 0.15)
    assert level_after(mixer, 1) == pytest.approx(0.101)


def test_tunes_fade_into_each_other():
    mixer = Mixer()
    mixer.music(Loop(steady(0.1)))
    run(mixer, 0.2)
    mixer.music(Loop(steady(0.3)))
    assert level_after(mixer, 0.6) == pytest.approx(0.2, abs=0.002)
    assert level_after(mixer, 0.8) == pytest.approx(0.3)
    mixer.music(None)
    assert level_after(mixer, 1.4) == 0


@pytest.mark.parametrize(
    ("volume", "play"),
    [
        (0, lambda mixer: mixer.music(Loop(steady()))),
        (0, lambda mixer: mixer.jingle(Once(steady()))),
        (1, lambda mixer: mixer.effect(steady())),
        (1, lambda mixer: mixer.loop("jet", steady(), 1)),
        (2, lambda mixer: mixer.voice(steady())),
    ],
)
def test_each_volume_rules_its_own_sounds_alone(volume, play):
    play(mixer := Mixer())
    for own, others, expected in [(1, 0, 0.1), (0.5, 1, 0.025), (0, 1, 0)]:
        mixer.set_volumes(*(own if number == volume else others for number in range(3)))
        assert level_after(mixer, 0.2) == pytest.approx(expected)


def test_hush_leaves_only_the_music():
    mixer = Mixer()
    mixer.music(Loop(steady(0.05)))
    mixer.effect(steady())
    mixer.loop("jet", steady(), 1)
    mixer.voice(steady())
    run(mixer, 0.2)
    mixer.hush()
    assert level_after(mixer, 0.8) == pytest.approx(0.05)


def test_past_the_most_effects_the_oldest_goes():
    mixer = Mixer()
    mixer.effect(steady(0.5))
    for _ in range(MOST_EFFECTS):
        mixer.effect(steady(0.01))
    assert level_after(mixer, 0.2) == pytest.approx(0.01 * MOST_EFFECTS)


HUM = (0.9 * np.sin(np.arange(RATE // 2) * 2 * np.pi * 20 / RATE)).astype(np.float32)
SHARES, PANS = st.sampled_from([0, 0.5, 1]), st.sampled_from([-1, 0, 1])
ORDERS = st.one_of(
    st.tuples(st.just("effect"), st.just(with_soft_edges(HUM)), SHARES, PANS),
    st.tuples(st.just("voice"), st.just(with_soft_edges(HUM)), PANS),
    st.tuples(st.just("loop"), st.sampled_from("ab"), st.just(HUM), SHARES, PANS),
    st.tuples(st.sampled_from(["music", "jingle"]), st.builds(Loop, st.just(HUM))),
    st.tuples(st.just("set_volumes"), SHARES, SHARES, SHARES),
    st.just(("hush",)),
)


@settings(max_examples=60)
@given(st.lists(st.tuples(ORDERS, st.integers(1, 3000)), min_size=15, max_size=40))
def test_no_run_of_orders_clicks_or_clips(orders):
    mixer, blocks = Mixer(), []
    for (method, *arguments), frames in orders:
        getattr(mixer, method)(*arguments)
        blocks.append(mixer.mix(frames))
    sound = np.hstack([*blocks, mixer.mix(BLOCK)])
    assert np.abs(sound).max() <= CEILING + 1e-6
    assert np.abs(np.diff(sound)).max() < 0.03


def test_the_limiter_touches_only_what_is_too_loud():
    sound = np.tile(np.concatenate([HUM, 5 * HUM, HUM, HUM]), (2, 1))
    limiter = Limiter()
    out = np.hstack([limiter.process(block) for block in np.split(sound, 50, axis=1)])
    out, sound = out[:, LOOK_AHEAD:], sound[:, :-LOOK_AHEAD]
    assert np.abs(out).max() == pytest.approx(CEILING)
    assert np.array_equal(out[:, :20_000], sound[:, :20_000])
    assert np.array_equal(out[:, -20_000:], sound[:, -20_000:])
