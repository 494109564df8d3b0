"""Sprites are remembered, but not without end."""

from weakref import WeakSet

from hovercab.art.sprite import REMEMBERED, sprite


def a_painter():
    return sprite(lambda canvas, size, wide=1: (0, 0, size * wide, size))


def test_the_same_painter_and_arguments_give_the_same_sprite():
    one, other = a_painter(), a_painter()

    assert one(3, wide=2) is one(3, wide=2)
    assert one(3, wide=2).width == 6
    assert one(3) is not other(3)


def test_many_painters_keep_no_more_than_one_does():
    painters = [a_painter() for _ in range(50)]

    alive = WeakSet(paint(size) for paint in painters for size in range(REMEMBERED // 10))

    assert len(alive) == REMEMBERED


def test_a_sprite_that_is_in_use_is_kept():
    paint = a_painter()
    in_use = paint(-1)

    for size in range(2 * REMEMBERED):
        paint(size)
        assert paint(-1) is in_use
