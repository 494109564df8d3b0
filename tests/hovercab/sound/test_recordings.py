import numpy as np
import pytest

from hovercab.loading.diagnostics import ContentError
from hovercab.loading.sound.recordings import Recording
from hovercab.sound.samples import RATE
from tests.helpers import ROOT
from tests.hovercab.sound.test_studio import Desk
from tests.media import wav, write_files

FILES = {
    **{f"{bits}.wav": wav(bits=bits) for bits in (8, 16, 24, 32)},
    **{f"float{bits}.wav": wav(bits=bits, floats=True) for bits in (32, 64)},
    **{f"{rate}.WAV": wav(rate=rate, channels=2) for rate in (8000, 44_100, 96_000)},
    **{path.name: path.read_bytes() for path in (ROOT / "tests/samples/recordings").iterdir()},
    "misnamed.mp3": wav(),
}


def pitch_and_loudness(samples):
    spectrum = np.abs(np.fft.rfft(samples))
    return spectrum.argmax() * RATE / len(samples), np.sqrt(np.mean(samples**2))


@pytest.mark.parametrize("name", FILES)
def test_every_kind_is_heard_once_at_its_pitch_and_loudness(tmp_path, name):
    desk = Desk(write_files(tmp_path, {f"sounds/{name}": FILES[name]}))
    desk.studio.effect(name, 1.0, 0.0)
    heard = desk.run(0.8)[0]
    assert pitch_and_loudness(heard[RATE // 10 : RATE * 4 // 10]) == pytest.approx(
        (440, 0.5 / 2**0.5), rel=0.06
    )
    assert np.abs(heard[-RATE // 10 :]).max() < 1e-4


@pytest.mark.parametrize(
    ("order", "lasts"),
    [(("music",), True), (("loop", 1, 0), True), (("jingle",), False), (("line", 0), False)],
)
def test_it_serves_as_music_a_loop_a_jingle_and_a_line(tmp_path, order, lasts):
    desk = Desk(write_files(tmp_path, {"sounds/tone.ogg": FILES["tone.ogg"]}))
    getattr(desk.studio, order[0])("tone", *order[1:])
    heard = desk.run(1.5)[0]
    assert pitch_and_loudness(heard[: RATE // 2])[0] == pytest.approx(440, rel=0.02)
    assert (pitch_and_loudness(heard[RATE:])[1] > 0.1) == lasts


def test_a_saved_file_is_heard_anew_and_one_that_a_replay_left_out_is_silent(tmp_path, caplog):
    desk = Desk(write_files(tmp_path, {"sounds/a.wav": b""}))
    desk.studio.effect("a", 1.0, 0.0)
    desk.studio.music("a")
    assert not desk.run(0.1).any()
    assert not caplog.records
    write_files(tmp_path, {"sounds/a.wav": wav(), "sounds/b.wav": wav()})
    desk.studio.use([tmp_path])
    desk.studio.effect("a", 1.0, 0.0)
    assert desk.run(0.1).max() > 0.4


@pytest.mark.parametrize(
    ("data", "told"),
    [
        (b"", "damaged"),
        (b"words" * 99, "damaged"),
        (wav()[:30], "damaged"),
        (wav()[:44], "no sound"),
        (FILES["tone.ogg"][:300], "damaged"),
        (wav(601, rate=10), "10 minutes"),
    ],
)
def test_a_bad_one_is_refused(tmp_path, data, told):
    (tmp_path / "a.wav").write_bytes(data)
    with pytest.raises(ContentError, match=told):
        Recording(tmp_path / "a.wav")


@pytest.mark.parametrize("name", ["16.wav", "tone.ogg", "tone.flac", "tone.mp3"])
def test_one_that_is_cut_short_is_found_out(tmp_path, name):
    (path := tmp_path / name).write_bytes(FILES[name])
    Recording(path).check_whole()
    path.write_bytes(FILES[name][: len(FILES[name]) * 2 // 3])
    with pytest.raises(ContentError, match=r"damaged|cut short"):
        Recording(path).check_whole()
