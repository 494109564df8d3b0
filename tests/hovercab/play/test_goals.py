import pytest

from components.bosses import Boss
from components.flight import Body, Controls
from components.loads import Tow
from components.machines import Door
from hovercab.play.goals import goal_of
from tests.helpers import TWO_PADS, flight_of
from tests.hovercab.render.helpers import frame_of

WALL = "block steel 250 20 20 280\nspawn door 254 300 as near Body.height=110\n"
FAR_WALL = "block steel 400 20 20 280\nspawn door 404 300 as far Body.height=110\n"
OPENER = "spawn button 180 100 Switch.doors=near\n"
PAD_2 = 490


def with_a_rider(text):
    flight = flight_of(TWO_PADS + text)
    while goal_of(flight.world, flight.craft).tip is None:
        flight.step(Controls())
    return flight


def goal_x(flight):
    world = flight.world
    return world.get(goal_of(world, flight.craft).place, Body).x


@pytest.mark.parametrize(
    ("text", "x"),
    [
        (WALL + OPENER, 180),
        (WALL, PAD_2),
        ("spawn door 254 300 as near\n" + OPENER, PAD_2),
        (WALL + "spawn button 290 300 Switch.doors=near\n", PAD_2),
        (WALL + OPENER + FAR_WALL + "spawn button 330 100 Switch.doors=far\n", 180),
        (WALL + OPENER + "spawn portal 20 60 Portal.twin=b\nspawn portal 560 60 as b\n", PAD_2),
    ],
    ids=["shut", "no switch", "a way round", "out of reach", "two doors", "a portal"],
)
def test_the_arrow_leads_to_the_switch_that_is_needed_first(text, x):
    assert goal_x(with_a_rider(text)) == x


def test_it_leads_on_while_a_door_is_open_and_back_when_it_has_shut():
    flight = with_a_rider(WALL + OPENER)
    ((_, (door,)),) = flight.world.query(Door)
    seen = []
    for door.turned, door.gap in ((True, 0), (False, 0.5), (False, 0.05)):
        seen.append(goal_x(flight))
    assert seen == [PAD_2, PAD_2, 180]


def test_a_load_that_goes_the_riders_way_is_fetched_first():
    assert goal_x(with_a_rider("spawn crate 300 200 Tow.goal=1")) == PAD_2
    flight = with_a_rider("block rock 200 300 200 20\nspawn crate 300 280 Tow.goal=2")
    assert goal_x(flight) == 300
    flight.world.query(Tow)[0][1][0].craft = flight.craft
    assert goal_x(flight) == PAD_2


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("", "Pad 2"),
        (WALL + OPENER, "Switch"),
        ("spawn crate 300 280 Tow.goal=2", "Load"),
        ("spawn tow-truck 300 100 Boss.arena=0,0,450,400", "Foe"),
        ("spawn tow-truck 300 100", "Pad 2"),
    ],
)
def test_there_is_one_arrow_and_the_bar_names_its_target(text, word):
    canvas = frame_of(with_a_rider(text))
    assert len(canvas.named("arrow")) == 1
    assert word in canvas.texts


def test_there_is_nowhere_to_go_while_a_beaten_boss_goes_down():
    flight = flight_of("pad 1 40 300 100\nriders 1>up\nspawn tow-truck 300 100")
    while goal_of(flight.world, flight.craft).tip is None:
        flight.step(Controls())
    ((truck, (boss,)),) = flight.world.query(Boss)
    assert goal_of(flight.world, flight.craft).place == truck
    boss.hits = boss.life
    assert goal_of(flight.world, flight.craft).place is None
