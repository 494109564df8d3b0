import pytest

from components.machines import Stopped
from hovercab.api import (
    Beam,
    Blink,
    Body,
    Deadly,
    Gravity,
    GravityDial,
    Grow,
    Mask,
    Sea,
    Tide,
    World,
    hide,
)
from hovercab.art.sprites.shapes import line
from hovercab.art.style import AMBER, RED, WHITE
from hovercab.render.flight_view import _as_painted
from hovercab.render.timed.beams import DrawBeams, HumBeams
from hovercab.render.timed.blinking import DrawBlinking
from hovercab.render.timed.gravity import DrawGravityDials, DrawGravityGauge, HumGravity
from hovercab.render.timed.growth import DrawGrowth, HumGrowth
from hovercab.render.timed.tides import DrawTideMarks, HumTides
from systems.timed.come_and_go import ComeAndGo
from tests.helpers import LIBRARY, TWO_PADS, flight_of, shift_of
from tests.hovercab.render.helpers import box, drawn_by, dressed_by, heard_of, names, world_with


def test_an_outline_warns_before_a_thing_goes_and_before_it_is_back():
    world = World(ComeAndGo)
    thing = world.spawn(box(), Mask(), Blink(on=2, off=2))
    marks = {line(AMBER, 1.6): "going", line(WHITE, 0.7): "gone", line(RED, 1.6): "coming"}

    def seen(steps):
        world.step(steps)
        return {marks.get(it.picture) for it in drawn_by(DrawBlinking, world).sprites} - {None}

    assert [seen(it) for it in (60, 120, 120, 120)] == [set(), {"going"}, {"gone"}, {"coming"}]
    hide(world, thing)
    assert not seen(1)


@pytest.mark.parametrize("more", ["Swing.seconds=9 Swing.dx=200", "Mounted.on=f"])
def test_the_outline_is_where_the_thing_comes_back(more):
    flight = flight_of(f"{TWO_PADS}spawn ferry 200 300 as f\nspawn barrier 200 60 {more}")
    flight.world.step(599)
    left = min(it.x for it in drawn_by(DrawBlinking, flight.world).sprites)
    flight.world.step()
    [(_, (body, _))] = flight.world.query(Body, Blink)
    assert left == pytest.approx(body.x, abs=1)


def test_a_deadly_one_with_no_shapes_is_a_fence():
    world = world_with(box(width=90, height=6), Blink(), Deadly())
    (drawn,) = dressed_by(DrawBlinking, world).sprites
    assert drawn.picture.name == "fence"
    assert drawn.picture.bake(1)[0].any()


@pytest.mark.parametrize(
    ("aimed", "shown", "level"), [(0, "", 0), (9, "dot", 0.3), (121, "halo", 1)]
)
def test_a_beam_aims_and_then_burns(aimed, shown, level):
    world = world_with(box(x=-20, y=-10), Beam(aimed=aimed, length=50))
    world.step()
    assert set(names(drawn_by(DrawBeams, world))) - {"line"} == {"turret", shown} - {""}
    assert heard_of(HumBeams, world).hums.get("beam", (0,))[0] == pytest.approx(level, abs=0.05)


def test_dots_mark_how_far_a_thing_will_grow():
    dots = drawn_by(DrawGrowth, world_with(box(), Grow(wide=3, anchor="left"))).sprites
    assert {f(it.x for it in dots) for f in (min, max)} == {100, 160}
    assert not drawn_by(
        DrawGrowth, world_with(box(), Grow(wide=0.5, tall=1, returns=False))
    ).sprites


def test_dots_mark_high_water():
    drawn = drawn_by(DrawTideMarks, world_with(box(y=250), Tide())).sprites
    assert {(it.picture.name, it.y) for it in drawn} == {("dot", 250), ("staff", 250)}


@pytest.mark.parametrize(
    ("lines", "sea"),
    [("", 380), ("spawn tide 9 99", None), ("when start do spawn tide 9 99", None)],
)
def test_a_sea_with_a_tide_is_not_painted_with_the_scenery(lines, sea):
    assert _as_painted(LIBRARY.language(), shift_of(f"{TWO_PADS}sea 380\n{lines}")).sea == sea


def test_the_pale_needle_is_a_second_ahead():
    world = world_with(box(), GravityDial(angle=90, seconds=1))
    _, soon, now = drawn_by(DrawGravityDials, world).sprites
    assert (soon.angle, now.angle) == pytest.approx((0, 1.5708), abs=1e-4)


def test_the_screen_has_a_dial_only_while_gravity_is_changed():
    world = World()
    assert not drawn_by(DrawGravityGauge, world).sprites
    world.set(Gravity(sideways=0.2))
    assert "needle" in names(drawn_by(DrawGravityGauge, world))


@pytest.mark.parametrize(
    ("system", "kind", "sound"),
    [(HumGrowth, Grow, "creak"), (HumTides, Tide, "surf"), (HumGravity, GravityDial, "gravity")],
)
def test_a_slow_change_is_heard_while_it_goes_on(system, kind, sound):
    def heard(*parts):
        return list(heard_of(system, world_with(box(x=9, y=9), Sea(surface=50), *parts)).hums)

    assert [heard(kind()), heard(kind(wait=5)), heard(kind(), Stopped())] == [[sound], [], []]
