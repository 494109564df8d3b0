from itertools import cycle
from math import ceil, inf

import numpy as np
import pytest

from components.shapes import Oval
from hovercab.art.interface.panels import gauge
from hovercab.art.sprites.shapes import shape, wash
from hovercab.render.motion import CLOCK_ROUND, MOTION, Motion
from hovercab.render.recording import RecordingDisplay
from hovercab.render.target import Drawn
from hovercab.store.settings import Settings
from hovercab.ui.drawing.atlas import HIGHEST, LOWEST, Atlas
from hovercab.ui.drawing.quads import SLOT
from hovercab.ui.drawing.screen import SETTLING_FRAMES, letterbox


@pytest.mark.parametrize(
    ("size", "viewport"),
    [
        ((1280, 800), (0, 0, 1280, 800)),
        ((1920, 1080), (96, 0, 1728, 1080)),
        ((0, 0), (-1, -1, 1, 1)),
    ],
)
def test_letterbox(size, viewport):
    assert letterbox(*size) == viewport


def test_after_a_resize_sprites_are_baked_anew_pixel_for_pixel(drawn):
    sprite = gauge(20, 10, "#ff0000")
    for size in [(320, 200)] + [(1280, 900)] * (SETTLING_FRAMES + 1):
        pixels = drawn(lambda screen: screen.put(sprite, 100.1, 50), size=size)
    baked, _ = sprite.bake(2)
    assert np.array_equal(pixels[139:161, 199:241], baked[:, :, :3])


def test_a_screen_can_begin_as_one_pixel(drawn):
    for size in [(1, 1)] + [(640, 400)] * (SETTLING_FRAMES + 1):
        pixels = drawn(lambda screen: screen.put(gauge(20, 10, "#ff0000"), 100, 50), size=size)
    assert pixels[50, 110, 0] > 200


def test_a_frame_with_more_than_the_atlas_holds_is_drawn_whole(drawn):
    def draw(screen):
        for index in range(12):
            screen.put(gauge(1000 + index, 1000, "#00ff00"), 50 * index, 200, wide=0.04)

    assert drawn(draw)[200, 20:600:50, 1].min() > 200


@pytest.mark.parametrize("size", [(8000, 1520), (1640, 1830), (1500, 2000), (7000, 7000)])
def test_the_largest_sprites_fit_an_atlas_that_has_grown(player, size):
    atlas = Atlas(player.game.ctx)
    atlas.fit(640)
    atlas.make_room(), atlas.make_room()
    picture = gauge(*size, "#00ff00")
    assert atlas.add(picture, *picture.bake(4))


def test_the_atlas_is_larger_only_during_a_shift_that_has_filled_it_twice(player):
    atlas, heights = Atlas(player.game.ctx), []
    atlas.fit(1280)
    for times in (1, 1, 2, 0):
        atlas.begin_shift()
        for _ in range(times):
            atlas.make_room()
        heights.append(atlas.texture.height)
    assert heights == [LOWEST, LOWEST, HIGHEST, LOWEST]


def test_sprites_of_mixed_heights_lose_little_room_and_a_new_shift_finds_some(player):
    atlas, area = Atlas(player.game.ctx), 0
    atlas.fit(1280)
    for number, height in enumerate(cycle((12, 12, 30, 12, 250, 12, 60))):
        pixels = np.pad(np.full((height, 100, 4), 255, np.uint8), ((1, 1), (1, 1), (0, 0)))
        if not atlas.add(number, pixels, (0, 0, 51, height / 2 + 1)):
            break
        area += height * 100
    assert area > 0.75 * atlas.texture.width * atlas.texture.height
    taken = np.zeros(atlas.texture.size[::-1], int)
    for slot in {it for slots, _ in atlas.slots.values() for it in slots if it}:
        left, top, right, bottom = np.array(SLOT.unpack(slot)[4:]) * (atlas.texture.size * 2)
        taken[ceil(top) : int(bottom), ceil(left) : int(right)] += 1
    assert taken.max() == 1
    atlas.begin_shift()
    assert not atlas.slots


@pytest.mark.parametrize(("angle", "wide"), [(0, 1), (0, -1.37), (0.7, 1), (2, 0.6)])
def test_a_sprite_that_is_cut_up_shows_no_seam(drawn, screen, monkeypatch, angle, wide):
    def draw(screen):
        ring = shape(Oval(x=-190, y=-190, width=380, height=380), "#ffffff", 30)
        screen.put(ring, 320, 200, angle=angle, wide=wide)
        screen.put(gauge(300, 200, "#00ff00"), 200, 200, angle=angle, wide=wide, alpha=0.5)

    cut = drawn(draw)
    screen._atlas.empty()
    monkeypatch.setattr("hovercab.ui.drawing.atlas.CELL", 1000)
    assert np.abs(drawn(draw) - cut).max() <= 4


def test_a_moving_sprite_is_gone_when_its_life_is_over(drawn):
    sprites = [(gauge(6, 6, "#ffffff"), MOTION.pack(*Motion(x=100, y=100, born=5, life=2)))]
    assert drawn(lambda screen: screen.put_moving(sprites, 6.9)).any()
    assert not drawn(lambda screen: screen.put_moving(sprites, 7.01)).any()


def test_nothing_of_what_lay_in_the_atlas_before_shows_around_a_sprite(drawn):
    def draw(screen):
        screen.put(gauge(20, 10, "#ff0000"), 300, 200, angle=0.5, wide=8, tall=8)

    drawn(lambda screen: screen.put(wash("#00ff00", False), 0, 0))
    red, green, _ = drawn(draw, Settings(drawing="pixels")).transpose(2, 0, 1)  # that empties it
    assert red.any()
    assert (green <= red).all()


@pytest.mark.parametrize("wide", [1, -1, 0.7])
def test_a_large_sprite_looks_as_a_small_one_would_and_keeps_its_turn(drawn, monkeypatch, wide):
    def draw(screen):
        screen.put(gauge(50, 50, "#0000ff"), 300, 60)
        screen.put(gauge(500, 300, "#00ff00"), 320 - 250 * wide, 200, wide=wide)
        screen.put(gauge(50, 50, "#ff0000"), 300, 200, alpha=0.5)

    quick = drawn(draw)
    monkeypatch.setattr("hovercab.ui.drawing.screen.LARGE", inf)
    assert abs(drawn(draw, Settings(drawing="pixels")) - quick).max() <= 3


def test_a_copy_of_a_frame_shows_the_same(drawn):
    copies = []

    def draw(screen):
        screen.put(gauge(20, 10, "#ff0000"), 100, 50)
        copies.append(screen.copy())

    first = drawn(draw, size=(800, 600))
    assert first.any()
    assert np.array_equal(drawn(lambda screen: screen.cover(copies[0]), size=(800, 600)), first)


def test_a_group_is_laid_out_once_for_the_same_facts_and_looks_as_its_sprites_do(drawn):
    calls = []

    def pair(x):
        calls.append(x)
        return [Drawn(gauge(20, 10, "#ff0000"), x, 50), Drawn(gauge(9, 9, "#00ff00"), x, 50, 0.4)]

    def singly(screen):
        screen.put(gauge(20, 10, "#ff0000"), 100.3, 50)
        screen.put(gauge(9, 9, "#00ff00"), 100.3, 50, angle=0.4)

    first, again, moved = (drawn(lambda it, x=x: it.put_group(pair, x)) for x in (100.3, 100.3, 7))
    assert calls == [100.3, 7]
    assert np.array_equal(first, again)
    assert np.array_equal(first, drawn(singly))
    assert not np.array_equal(first, moved)


def test_a_group_that_overfills_the_atlas_is_drawn_whole_each_time(drawn):
    def row():
        return [Drawn(gauge(1000 + n, 1000, "#00ff00"), 50 * n, 200, wide=0.04) for n in range(6)]

    for _ in range(2):
        assert drawn(lambda screen: screen.put_group(row))[200, 20:300:50, 1].min() > 200


@pytest.mark.parametrize("born", [0.0, 50 * CLOCK_ROUND - 0.5])
@pytest.mark.parametrize(
    ("drag", "place"), [(0, (200, 200)), (0.01, (199.5, 199.7)), (4, (124.5, 137.7))]
)
def test_a_moving_sprite_is_slowed_as_it_falls(drawn, born, drag, place):
    motion = Motion(x=100, y=100, vx=100, fall=200, drag=drag, born=born % CLOCK_ROUND, green=0)
    sprites, record = [(gauge(6, 6, "#ffffff"), MOTION.pack(*motion))], RecordingDisplay()
    record.put_moving(sprites, born + 1)
    assert record.sprites[0][1:3] == pytest.approx(place, abs=0.1)
    picture = drawn(lambda screen: screen.put_moving(sprites, born + 1))
    y, x = np.argwhere(picture[..., 0] > 100).mean(axis=0) + 0.5
    assert (x - 3, y) == pytest.approx(place, abs=0.6)
    assert not picture[..., 1].any()
