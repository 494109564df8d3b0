import pytest

from tests.helpers import shift_of
from tools import long_night


def test_a_fitting_is_worth_what_it_adds_on_the_same_shift(monkeypatch, capsys):
    shift = shift_of("pad 1 100 200 90\npad 2 280 200 90\nriders 1>2 2>up")
    monkeypatch.setattr(long_night, "shift_for", lambda level, seed: shift)
    monkeypatch.setattr(long_night, "each", lambda work, jobs, _: {it: work(it) for it in jobs})
    long_night.measure_fittings(["calm"], ("billboard",), range(1), 1)

    trial, name, _, worth, _ = capsys.readouterr().out.splitlines()[-1].split(" | ")
    assert (trial, name) == ("calm", "billboard")
    assert float(worth.split()[0]) == pytest.approx(long_night.SHIFTS_LEFT * 2 * 2)
