"""Large fields on the screen."""

from functools import partial
from math import inf
from unittest.mock import patch

import numpy as np
import pytest
from msgspec.structs import replace

from hovercab.art.interface import marks
from hovercab.art.scenery.front import Front
from hovercab.art.sprite import Sprite
from hovercab.loading.looks.themes import Layer
from hovercab.loading.shifts import solids
from hovercab.render.matches.split import QUARTERS
from hovercab.render.view import View, view_of_all
from hovercab.store.settings import Settings
from hovercab.ui.drawing.back_buffer import BackBuffer
from hovercab.ui.drawing.scenery import pages, scrolling
from hovercab.ui.drawing.scenery.tiles import Tiles
from systems.shared.raster import rasterize
from tests.helpers import LIBRARY, TWO_PADS, shift_of
from tests.hovercab.art.test_still import widened

SKY = 255, 0, 255
SHAPES = """size 6400 4000
block brick 5800 3700 333 400
poly rock 6100 3650 6390 3620 6500 3990 6250 3800
oval glass 5790 3610 250 70
beam 6150 3990 6300 3880
"""
FAR = View(x=5760, y=3600)
PORT = 40, 30, 520, 334


def on_a_plain_sky(text, *layers):
    theme = replace(PLAIN, layers=layers) if layers else PLAIN
    return replace(shift_of(text + TWO_PADS), theme=theme)


PLAIN = replace(LIBRARY.theme("day"), sky=("#ff00ff",), layers=(), life=())


def assert_agrees_with_the_mask(picture, shift, view, sky=SKY):
    """The picture is taken back to a pixel a unit of the field."""
    left, top, right, bottom = map(round, view.edges)
    around = left - 1, top - 1, right - left + 2, bottom - top + 2
    solid = rasterize(solids.all_scenery(shift), *around)
    scale = picture.shape[1] / 640
    xs, ys = view.to_screen(np.arange(left, right) + 0.5, np.arange(top, bottom) + 0.5)
    ink = (picture != sky).any(axis=2)[np.ix_((ys * scale).astype(int), (xs * scale).astype(int))]
    assert 0.05 < solid.mean() < 0.95
    assert ink[~widened(~solid)[1:-1, 1:-1]].all()
    assert not ink[~widened(solid)[1:-1, 1:-1]].any()


@pytest.mark.parametrize(
    ("settings", "size"),
    [
        (Settings(), (640, 400)),
        (Settings(), (1229, 768)),
        (Settings(drawing="pixels"), (1280, 800)),
        (Settings(high_contrast=True), (800, 500)),
    ],
)
def test_the_picture_and_the_mask_agree_with_no_gap_between_tiles(drawn, settings, size):
    shift, view = on_a_plain_sky(SHAPES), View(x=5750.3, y=3591.8)
    picture = drawn(lambda screen: screen.scenery(shift, 0, [view]), settings, size)
    assert_agrees_with_the_mask(picture, shift, replace(view, x=5750, y=3592), picture[0, 0])


def test_after_a_leap_all_that_is_solid_shows_at_once_and_its_grain_follows(drawn, monkeypatch):
    shift = on_a_plain_sky(SHAPES)
    finished = drawn(lambda screen: screen.scenery(shift, 0, [FAR]))
    drawn(lambda screen: screen.scenery(shift, 0, [View()]))
    monkeypatch.setattr(scrolling, "SHARE_TO_CATCH_UP", 0)
    sketch = drawn(lambda screen: screen.scenery(shift, 0, [FAR]))
    assert_agrees_with_the_mask(sketch, shift, FAR)
    assert not np.array_equal(sketch, finished)
    monkeypatch.setattr(scrolling, "SHARE_TO_CATCH_UP", inf)
    assert np.array_equal(drawn(lambda screen: screen.scenery(shift, 0, [FAR])), finished)


@pytest.mark.parametrize("way", [1, 3, 5, 60])
def test_the_backdrop_is_the_same_however_fast_the_camera_came(drawn, monkeypatch, way):
    shift = replace(shift_of("size 1400 400\n" + TWO_PADS), theme=LIBRARY.theme("day"))
    monkeypatch.setattr(scrolling, "SHARE_TO_CATCH_UP", inf)
    before, moving, resting = (
        drawn(partial(lambda it, screen: screen.scenery(shift, 0, [it]), View(x=x)))
        for x in (300 - way, 300, 300)
    )
    assert np.array_equal(moving, resting)
    assert not np.array_equal(before, moving)


def test_panes_show_the_old_tiles_shrunk_until_their_own_are_painted(drawn, monkeypatch):
    shift = on_a_plain_sky(SHAPES)
    panes = [View(x=5790, y=3650, zoom=2 / 3, port=port) for port in QUARTERS]

    def shown(views, share):
        monkeypatch.setattr(scrolling, "SHARE_TO_CATCH_UP", share)
        return drawn(lambda screen: screen.scenery(shift, 0, views), size=(960, 600))

    whole, shrunk, own = shown([FAR], 0), shown(panes, 0), shown(panes, inf)
    assert not np.array_equal(shrunk, own)
    assert np.abs(shrunk - own).mean() < 5
    assert np.array_equal(own[40:300, :480], own[40:300, 480:])
    assert np.array_equal(shown([FAR], inf), whole)


@pytest.mark.parametrize("screen", ["not live"], indirect=True)
def test_a_film_never_shows_a_sketch(drawn, monkeypatch):
    shift = on_a_plain_sky(SHAPES)
    monkeypatch.setattr(scrolling, "SHARE_TO_CATCH_UP", 0)
    first, _, again = (
        drawn(partial(lambda it, screen: screen.scenery(shift, 0, [it]), view))
        for view in (FAR, View(), FAR)
    )
    assert np.array_equal(first, again)


def test_what_is_coming_is_painted_ahead_and_what_is_left_behind_is_dropped(drawn, monkeypatch):
    shift = on_a_plain_sky(SHAPES)
    monkeypatch.setattr(scrolling, "SHARE_AHEAD", inf)
    monkeypatch.setattr(scrolling, "SHARE_TO_CATCH_UP", inf)
    with patch.object(Tiles, "batches", autospec=True, side_effect=Tiles.batches) as batches:
        for x in range(0, 5000, 700):
            view = View(x=x, y=x / 2)
            drawn(
                partial(lambda it, screen: screen.scenery(shift, 0, [it], [(FAR.x, FAR.y)]), view)
            )
    assert len(batches.call_args.args[0]._tiles) < 150  # of 1,600
    monkeypatch.setattr(scrolling, "SHARE_TO_CATCH_UP", 0)
    monkeypatch.setattr(Front, "sketch", None)
    assert_agrees_with_the_mask(drawn(lambda screen: screen.scenery(shift, 0, [FAR])), shift, FAR)


def test_a_field_of_few_screens_is_painted_whole_and_never_again(drawn, monkeypatch):
    shift, far = on_a_plain_sky("size 3000 400\nblock brick 2500 100 200 200\n"), View(x=2360)
    monkeypatch.setattr(scrolling, "SHARE_AHEAD", inf)
    for _ in range(2):
        drawn(lambda screen: screen.scenery(shift, 0, [View()]))
    monkeypatch.setattr(Front, "stages", None)
    monkeypatch.setattr(Front, "sketch", None)
    assert (
        (drawn(lambda screen: screen.scenery(shift, 0, [far]))[100:300, 140:340] != SKY)
        .any(2)
        .all()
    )


@pytest.mark.parametrize("depth", [4, 10])
def test_a_layer_moves_by_the_camera_over_its_depth(drawn, depth):
    sun = Layer(painter="sun", colour="#00ff00", y=150, size=9, strength=0, depth=depth)
    shift = on_a_plain_sky("size 6400 4000\n", sun)

    def place(x, y):
        picture = drawn(lambda screen: screen.scenery(shift, 0, [View(x=x, y=y)]))
        return np.argwhere(picture[..., 1] > 128).mean(axis=0)[::-1] + 0.5

    assert place(2880, 3600) == pytest.approx((320, 150), abs=0.2)
    assert place(3280, 3400) == pytest.approx((320 - 400 / depth, 150 + 200 / depth), abs=0.2)


def test_the_planes_are_drawn_again_only_when_one_has_moved_by_a_pixel(drawn):
    sun = Layer(painter="sun", colour="#00ff00", y=150, size=9, strength=0, depth=10)
    shift, counts = on_a_plain_sky("size 1280 400\n", sun), []
    real = BackBuffer.on_backdrop
    with patch.object(BackBuffer, "on_backdrop", autospec=True, side_effect=real) as redrawn:
        for x in (320, 321, 323, 330, 330):
            drawn(partial(lambda it, screen: screen.scenery(shift, 0, [View(x=it)]), x))
            counts.append(redrawn.call_count)
    assert counts == [1, 1, 1, 2, 2]


def test_a_tile_keeps_only_its_painted_bands(drawn):
    shift = on_a_plain_sky("size 1280 400\n")
    with patch.object(Tiles, "batches", autospec=True, side_effect=Tiles.batches) as batches:
        drawn(lambda screen: screen.scenery(shift, 0, [View()]), size=(1280, 800))
    front = batches.call_args.args[0]._tiles
    assert 0 < sum(map(len, front.values())) < len(front)


def test_a_sprite_is_put_in_the_field_and_not_even_baked_while_out_of_sight(drawn):
    def put(view, x, y):
        def draw(screen):
            with screen.looking(view):
                screen.put(marks.arrow(), x, y)

        return drawn(draw)

    with patch.object(Sprite, "bake", None):
        assert not put(FAR, 100, 100).any()
    assert put(FAR, FAR.x - 3, FAR.y + 50).any()
    assert np.array_equal(put(FAR, FAR.x + 100, FAR.y + 50), put(View(), 100, 50))


@pytest.mark.parametrize(
    "view", [View(x=5900, y=3680, port=PORT), View(x=6100, y=3680, zoom=8, port=PORT)]
)
def test_a_survey_agrees_with_the_mask_and_keeps_to_its_port(drawn, view):
    shift = on_a_plain_sky(SHAPES)
    picture = drawn(lambda screen: screen.survey(shift, 0, view, inf))
    assert_agrees_with_the_mask(picture, shift, view)
    picture[30:334, 40:520] = 0
    assert not picture.any()


def test_a_survey_of_a_flat_field_is_dark_around_it(drawn):
    shift = on_a_plain_sky("size 6400 400\n")
    picture = drawn(lambda screen: screen.survey(shift, 0, view_of_all(6400, 400), inf))
    assert np.flatnonzero(picture.any(axis=(1, 2))).tolist() == list(range(180, 220))


def test_after_an_edit_the_old_picture_stays_until_what_changed_is_painted_anew(drawn):
    before = on_a_plain_sky(SHAPES)
    after = on_a_plain_sky(f"# every line has moved\n{SHAPES}block wood 6300 3900 20 20\n")
    done = []

    def survey(shift, patience, view=FAR):
        return drawn(lambda screen: done.append(screen.survey(shift, 0, view, patience)))

    fresh, old = survey(after, inf), survey(before, inf)
    assert np.array_equal(survey(after, 0), old)
    with patch.object(Front, "stages", autospec=True, side_effect=Front.stages) as painted:
        assert np.array_equal(survey(after, inf), fresh)
    assert 1 <= painted.call_count <= 4
    nearer = View(x=6000, y=3700, zoom=2)
    assert np.array_equal(survey(after, 0, nearer)[::2, ::2], fresh[100:300, 240:560])
    assert done == [True, True, False, True, False]


def test_the_next_field_is_painted_on_the_pages_of_the_last(drawn):
    first, second = on_a_plain_sky(SHAPES), on_a_plain_sky(SHAPES.replace("block", "# block"))
    drawn(lambda screen: screen.scenery(first, 0, [FAR]))

    with patch.object(pages, "texture", side_effect=AssertionError("a new page")):
        picture = drawn(lambda screen: screen.scenery(second, 0, [FAR]))

    assert_agrees_with_the_mask(picture, second, FAR)


def test_bands_take_only_their_width_and_those_alike_share_a_place(player):
    store = pages.Pages(player.game.ctx, 2)
    narrow, wide = (np.full((pages.BAND, width, 4), 9, np.uint8) for width in (50, 190))
    first, again, beside = map(store.store, (narrow, narrow.copy(), wide))
    assert first == again
    assert (first.x, beside.x, beside.y) == (0, 64, first.y)
    store.free(first)
    assert store.store(narrow + 1)[:3] != first[:3]
    store.free(again)
    assert store.store(narrow + 2)[:3] == first[:3]
