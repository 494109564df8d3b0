from types import SimpleNamespace

import pytest

from hovercab.render.flight.race import DrawGhost, DrawRaceClock, Race
from hovercab.replay.ghost import Ghost, Trace
from tests.hovercab.render.helpers import drawn_by, world_with


def race_at(step):
    ghost = Ghost(way=tuple(Trace(n, 50, False, 0) for n in range(300)), fares=(80,))
    flight = SimpleNamespace(events=[(200, "Paid")])
    world = world_with(Race(flight=flight, ghost=ghost, name="ghost_ace", aces_steps=None))
    world.step(step)
    return world


def test_the_ghost_is_where_it_was_in_this_step_and_only_for_who_races_it():
    assert [it.x for it in drawn_by(DrawGhost, race_at(240), player=1).named("phantom")] == [240]
    assert not drawn_by(DrawGhost, race_at(240), player=0).sprites
    assert not drawn_by(DrawGhost, race_at(300), player=1).sprites


def test_the_clock_shows_the_time_and_the_latest_split():
    *time, split = drawn_by(DrawRaceClock, race_at(240), player=1).texts
    assert ("".join(time), split) == ("0:02.00", "+1.00")


@pytest.mark.parametrize(
    ("step", "helped", "beside"),
    [
        (240, False, "0:02.00"),
        (241, False, "0:03.00"),
        (481, False, "No medal"),
        (9, True, "No medal"),
    ],
)
def test_with_no_ghost_the_clock_has_the_next_medals_time(step, helped, beside):
    world = world_with(Race(flight=SimpleNamespace(helped=helped), aces_steps=120))
    world.step(step)
    assert drawn_by(DrawRaceClock, world, player=1).texts[-1] == beside
