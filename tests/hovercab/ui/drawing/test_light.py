import numpy as np

from hovercab.render.view import View
from tests.helpers import TWO_PADS, flight_of
from tests.hovercab.render.helpers import view_of


def test_the_dark_lies_over_scenery_and_under_what_kills(drawn):
    things = TWO_PADS + "spawn lamp 200 150\nmover van 450 100 40 20 0 0 6\n"
    day, night = (drawn(view_of(flight_of(things + it)).draw) for it in ("", "dark 1\n"))
    sky, lamplit, van = np.s_[60:80, 550:], np.s_[140:170, 215:230], np.s_[108:114, 460:480]
    assert night[sky].mean() < 0.35 * day[sky].mean()
    assert night[lamplit].mean() > 0.9 * day[lamplit].mean()
    assert np.array_equal(night[van], day[van])


def test_a_veil_is_placed_in_the_field_and_kept_to_its_pane(drawn):
    def draw(screen):
        with screen.looking(View(x=1000, y=500, zoom=0.5, port=(320, 0, 640, 200))):
            screen.put_pixels(np.full((4, 4, 4), 255, np.uint8), (900, 400, 1100, 600))

    rows, columns = np.nonzero(drawn(draw)[..., 0])
    assert (columns.min(), columns.max(), rows.min(), rows.max()) == (320, 369, 0, 49)
