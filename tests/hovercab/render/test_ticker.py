import pytest

from hovercab.render.ticker import Ticker


@pytest.mark.parametrize("rate", [24, 60, 75, 144, 500])
def test_a_second_has_120_steps_at_any_frame_rate(rate):
    ticker = Ticker()
    assert sum(ticker.steps_in(1 / rate) for _ in range(rate)) == 120


def test_what_is_left_over_blends_the_picture():
    ticker = Ticker()
    assert ticker.steps_in(2.25 / 120) == 2
    assert ticker.blend == pytest.approx(0.25)
