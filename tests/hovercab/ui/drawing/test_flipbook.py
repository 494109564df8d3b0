"""A backdrop's layer with frames."""

import numpy as np
import pytest

from hovercab.loading.diagnostics import ContentError
from hovercab.loading.library import Library
from hovercab.loading.mods.mod import Mod
from tests.media import png, write_files

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)
THEME = """sky = ["#000000", "#000000"]
light = {{ colour = "#ffffff", shade = "#202040", haze = "#6080c0" }}
water = {{ surface = "#4080c0", deep = "#102040", foam = "#ffffff" }}
[[layers]]
picture = "film.png"
y = 250
height = 100
{}
[[layers]]
picture = "still.png"
x = 360
y = 210
"""


def shift_with(folder, timing, size=""):
    film = np.array([[(*RED, 255)] * 20 + [(*GREEN, 255)] * 20] * 20)
    files = {
        "themes/t.toml": THEME.format(timing),
        "pictures/film.png": png(film),
        "pictures/still.png": png(np.array([[(*BLUE, 255)] * 20] * 20)),
        "shifts/a.txt": f"theme t\n{size}\npad 1 20 380 80\npad 2 120 380 80\nriders 1>up",
    }
    return Library([Mod(write_files(folder, files))]).load(folder / "shifts/a.txt")


@pytest.mark.parametrize("size", ["", "size 700 400"])
def test_it_plays_at_its_rate_behind_a_nearer_layer(drawn, tmp_path, size):
    shift = shift_with(tmp_path, "frames = 2\nframe_rate = 4", size)
    for seconds, colour in ((0.1, RED), (0.3, GREEN), (0.6, RED)):
        picture = drawn(lambda screen, seconds=seconds: screen.scenery(shift, seconds))
        seen = [tuple(picture[200, x]) for x in (250, 300, 362, 400)]
        assert seen == [(0, 0, 0), colour, BLUE, (0, 0, 0)]


@pytest.mark.parametrize(
    ("timing", "said"), [("frames = 3", "3 equal frames"), ("frame_rate = 99", "60")]
)
def test_a_mistake_in_it_is_told(tmp_path, timing, said):
    with pytest.raises(ContentError, match=said):
        shift_with(tmp_path, timing)
