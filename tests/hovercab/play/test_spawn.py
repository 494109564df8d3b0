"""Blueprints in shifts."""

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from components.declarations import has_role
from components.events import Paid
from components.flight import Body, Controls, Fuel
from components.states import Standing
from components.travellers import Ferry
from hovercab.loading.blueprints.parts import FOR_THINGS
from hovercab.loading.diagnostics import ContentError
from hovercab.loading.shifts.reader import read_shift
from hovercab.play.flight import Flight
from hovercab.play.report import fly
from tests.helpers import LIBRARY, TWO_PADS, flight_of, library_of, shift_of

HOP = [Controls(y=-100, x=30)] * 60 + [Controls()] * 240


@pytest.mark.parametrize("name", LIBRARY.names("blueprints"))
def test_every_blueprint_spawns_and_steps(name):
    flight = flight_of(f"{TWO_PADS}spawn {name} 250 200")
    assert len(flight.world.query(Body)) == len(flight_of(TWO_PADS).world.query(Body)) + 1
    assert fly(flight, HOP)["steps"] == len(HOP)


def test_a_pad_with_a_swing_and_a_pump_is_a_fuel_lift_that_riders_can_use():
    flight = flight_of("spawn FUEL-LIFT 100 300 deck.NUMBER = 4 Swing.dx=60,5\nriders 4>up")
    world, cab = flight.world, flight.craft
    world.get(cab, Fuel).level = 0.5

    world.step(480)

    assert world.find(cab, Standing)
    assert world.get(cab, Fuel).level == 100
    assert (world.get(cab, Body).x, world.get(cab, Body).y) == pytest.approx((174.5, 204))


def test_a_named_passenger_changes_the_ride_and_is_never_cast_by_chance(tmp_path):
    library = library_of(tmp_path, {"passengers/rich.toml": "[Rider]\ntip = 9000\npatience = 3600"})
    crowd = read_shift(TWO_PADS.replace("1>2", "1>2 " * 20), library).cast
    flight = Flight(read_shift("pad 1 280 120 80\nriders 1>up : Rich", library))

    events = flight.world.step(360) + [e for _ in range(300) for e in flight.step(Controls(y=-100))]

    assert "rich" not in {passenger.name for passenger in crowd}
    assert [event.tip for event in events if isinstance(event, Paid)] == [
        pytest.approx(9000, abs=9)
    ]


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("spawn vann 1 1", "did you mean `van`?"),
        ("spawn van 1", "too few values"),
        ("spawn van 1 1 fast", "is no override"),
        ("spawn van 1 1 Swign.dx=1", "did you mean `Swing`?"),
        ("spawn van 1 1 Swing.secs=1", "did you mean `seconds`?"),
        ("spawn van 1 1 Swing.home_x=1", "unknown field"),
        ("spawn van 1 1 Swing.dx=nan", "must be a number"),
        ("spawn van 1 1 Swing.seconds=-1", "`Swing.seconds` is wrong"),
        ("spawn van 1 1 Swing.seconds=0.1", "too fast"),
        ("spawn van 1 1 Pump.rate=1", "Pump needs Deck"),
        ("spawn pad 200 300 Deck.number=1", "pad 1 is given twice"),
        ("spawn pad 200 300 Body.width=9", "at least 24"),
        ("spawn fuel-lift 200 100", "outside the field"),
        ("spawn van 1 1 Deadyl", "did you mean `Deadly`?"),
        ("spawn van 1 1 -Pump", "`Pump` is not among what can be dropped"),
        ("spawn ferry 200 200 Ferry.path=10,0 20", "has 3 numbers, and takes them 2 at a time"),
        ("spawn ferry 200 200 Ferry.path=10,0 x,5", "must be a number, not `x`"),
        ("spawn ferry 200 200 Ferry.path=10,0 500,0 20,0", "outside the field"),
        ("spawn drone 1 1 Patrol.heading=lfet", "did you mean `left`?"),
        ("spawn tow-truck 1 99 Boss.arena=0,0,640", "`Boss.arena` is wrong"),
        ("spawn tow-truck 1 99 -Stompable", "cannot be beaten"),
        ("spawn van 1 1 Phase.first=2", "nothing has a Boss"),
        ("spawn button 1 1 as me Switch.doors=me", "which has no Door"),
        ("spawn van 1 1 as me Mounted.on=me", "Mounted itself"),
        ("spawn crate 1 99 Tow.goal=7", "there is no pad 7"),
        ("spawn hail 1 99 Spawner.sends=hailstoen", "did you mean `hailstone`?"),
        ("spawn hail 1 99 Spawner.sends=hail", "cannot send `hail`, as it has Spawner"),
        ("spawn hail 1 99 Spawner.most=101", "at most 100"),
        ("craft van", "it has no Controls"),
        ("craft cba", "did you mean `cab`?"),
    ],
)
def test_a_mistake_in_a_line(line, says):
    with pytest.raises(ContentError) as error:
        flight_of(TWO_PADS + line)
    [mistake] = error.value.mistakes
    assert mistake.line == 4
    assert says in mistake.message


@pytest.mark.parametrize(
    "written",
    [
        "80,0 80,-12.5",
        "80 0 80 −12.5",
        "[[80, 0], [80, -12.5]]",
        "(80,0);(80,-12.5)",
        " 80, 0; 80, -12.5",
    ],
)
def test_a_list_is_read_however_it_is_parted(written):
    [van] = shift_of(
        f"{TWO_PADS}spawn van 1 99 Ferry.path={written} -Swing Scenery ferry.LOOP=True"
    ).spawns
    assert van.blueprint.get(Ferry) == Ferry(path=((80, 0), (80, -12.5)), loop=True)
    assert set(van.blueprint.tables) == {"Body", "Deadly", "Ferry", "Scenery"}


def test_spawners_have_a_limit_between_them():
    hail = "spawn hail 1 99 Spawner.most=100\n"
    assert shift_of(TWO_PADS + hail * 4)
    with pytest.raises(ContentError, match="8: the spawners can have more than 400"):
        shift_of(TWO_PADS + hail * 4 + "spawn hail 1 99 Spawner.most=1")


REQUIRED = {
    "Thrusters": "up = 209\nside = 100\nburn = 900",
    "Fuel": "capacity = 50",
    "Gear": "soft = 40\nhard = 80",
    "Swing": "seconds = 1\ndx = -100\ndy = 50",
    "Spawner": 'sends = "watchman"\nseconds = 0.3\nvx = -60',
    "Field": "dx = 200\npull = 300",
    "Tow": "goal = 2\nreach = 90\ncable = 90",
    "Bird": "near = 200",
    "Tilt": "degrees = 2",
}
# What the mix can be joined to, and meet.
COMPANY = """
spawn tow-truck 400 60 as truck
spawn portal 100 230 as portal Portal.twin=portal
spawn door 300 100 as door
"""
LINKS = {"Mounted": "on=truck", "Portal": "twin=portal", "Switch": "doors=door"}
A_CRAFT_LACKS = [name for name, kind in FOR_THINGS.items() if has_role([kind], "not_flown")]
SOME = st.sets(st.sampled_from(list(FOR_THINGS)))


def complete(names):
    """With all that they need, and none that clash."""
    while more := {needed for name in names for needed in FOR_THINGS[name].needs} - names:
        names = names | more
    names = names | ({"Switch"} if "Boss" in names else set())
    return {name for name in names if not names & set(FOR_THINGS[name].excludes)}


def mix_of(folder, names, as_craft):
    text = "[[shapes]]\noval = [0, 0, 30, 20]\n"
    text += "".join(f"[{name}]\n{REQUIRED.get(name, '')}\n" for name in sorted(names))
    links = " ".join(f"{name}.{link}" for name, link in LINKS.items() if name in names)
    line = "craft mix" if as_craft else f"spawn mix 120 240 {links}"
    return read_shift(TWO_PADS + COMPANY + line, library_of(folder, {"blueprints/mix.toml": text}))


@settings(max_examples=40)
@given(SOME)
def test_any_mix_of_components_names_all_that_is_missing(tmp_path_factory, names):
    there = names | {brought for name in names for brought in FOR_THINGS[name].brings}
    missing = {needed for name in names for needed in FOR_THINGS[name].needs} - there
    assume(missing)
    with pytest.raises(ContentError) as error:
        mix_of(tmp_path_factory.getbasetemp() / "mix", names, as_craft=False)
    assert all(name in str(error.value) for name in missing)


@settings(max_examples=40)
@given(SOME | SOME.map(lambda few: set(FOR_THINGS) - few), st.booleans())
def test_any_whole_mix_flies_and_flies_the_same_from_a_snapshot(tmp_path_factory, names, as_craft):
    if as_craft:
        names = names - {*A_CRAFT_LACKS, "Pump"} | {"Seat", "Balloon" if len(names) % 2 else "Tilt"}
    shift = mix_of(tmp_path_factory.getbasetemp() / "mix", complete(names), as_craft)
    flight, other = Flight(shift), Flight(shift)
    fly(flight, HOP[:50])
    other.world.restore(flight.world.snapshot())

    report = fly(flight, HOP)

    assert report["steps"] == 50 + len(HOP)
    assert fly(other, HOP) == report
    assert other.world.query(Body) == flight.world.query(Body)
