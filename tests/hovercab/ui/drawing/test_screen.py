import numpy as np
import pytest

from hovercab.art.sprites.panels import gauge
from hovercab.ui.drawing.screen import SETTLING_FRAMES, Screen, letterbox


def drawn(screen, context, size, draw):
    target = context.framebuffer(color_attachments=[context.texture(size)])
    with screen.frame(target, size):
        draw()
    return np.frombuffer(target.read(), np.uint8).reshape(size[1], size[0], 3)[::-1]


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


def test_after_a_resize_sprites_are_baked_anew_pixel_for_pixel(player):
    context, sprite = player.game.ctx, gauge(20, 10, "#ff0000")
    screen = Screen(context)
    for size in [(320, 200)] + [(1280, 900)] * (SETTLING_FRAMES + 1):
        pixels = drawn(screen, context, size, lambda: screen.put(sprite, 100.1, 50))
    baked, _ = sprite.bake(2)
    assert np.array_equal(pixels[139:161, 199:241], baked[:, :, :3])


def test_a_frame_with_more_than_the_atlas_holds_is_drawn_whole(player):
    screen = Screen(player.game.ctx)

    def draw():
        for index in range(12):
            screen.put(gauge(1000 + index, 1000, "#00ff00"), 50 * index, 200, wide=0.04)

    pixels = drawn(screen, player.game.ctx, (640, 400), draw)
    assert pixels[200, 20:600:50, 1].min() > 200
