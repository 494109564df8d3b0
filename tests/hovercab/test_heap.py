"""What is cached for one shift goes with it."""

from weakref import ref

from hovercab.art.sprite import sprite
from hovercab.heap import collect_garbage, shift_cache
from hovercab.loading.mods.registry import SHIPPED, ModRegistry
from hovercab.ui.flows.trial import Trial
from tests.helpers import TWO_PADS, write_mod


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


def test_a_flight_frees_what_was_read_of_other_shipped_campaigns(player, tmp_path):
    game = player.game
    game.registry = ModRegistry(folder=tmp_path / "mods")
    game.registry.shipped = SHIPPED
    write_mod(tmp_path / "mods" / "mine", {"shifts/one.txt": TWO_PADS})
    campaigns = {it.name: it for it in game.registry.campaigns() if it.key != "City Shifts"}
    cabs = {name: it.library.blueprint("cab") for name, it in campaigns.items()}
    flown = campaigns["Odd Jobs"]

    Trial(game, flown, flown.library.load(flown.shifts[0]), game.leave)

    now = {name: it.library.blueprint("cab") for name, it in campaigns.items()}
    assert now == cabs
    freed = [name for name in now if now[name] is not cabs[name]]
    assert (freed, len(now)) == (["City Limits", "Full Rank", "Rush"], 5)
