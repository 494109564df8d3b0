"""What is cached for one shift goes with it."""

from weakref import ref

from hovercab.art.sprite import sprite
from hovercab.heap import collect_garbage, shift_cache


def test_a_shifts_cache_lets_go_between_shifts():
    made = shift_cache(2)(lambda size: {size})
    kept = ref(made(1))
    assert made(1) is kept()

    collect_garbage()

    assert kept() is None


def test_a_sprite_keeps_its_size_and_is_painted_again_when_its_picture_is_needed():
    painted = []
    dot = sprite(lambda canvas: painted.append(1) or (0, 0, 3, 3))()
    dot.bake(1), dot.bake(2)

    collect_garbage()

    assert (dot.width, len(painted)) == (3, 1)
    assert (dot.bake(1)[0].shape, len(painted)) == ((5, 5, 4), 2)


def test_only_a_sprite_that_is_held_outlives_its_shift():
    paint = sprite(lambda canvas, size: (0, 0, size, size))
    held, other = paint(1), ref(paint(2))

    collect_garbage()

    assert paint(1) is held
    assert other() is None
