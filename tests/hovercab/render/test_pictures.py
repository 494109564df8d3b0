import pytest
from pyglet.window import key

from components.flight import Body
from components.looks import Look
from hovercab.render.machines.stompables import cushion
from hovercab.render.things import rims
from tests.helpers import LIBRARY, TWO_PADS, flight_of
from tests.hovercab.render.helpers import frame_of


def pictures_of(flight):
    return [drawn.picture for drawn in frame_of(flight).sprites]


def sprites_in(text):
    return len(pictures_of(flight_of(text)))


@pytest.mark.parametrize("name", LIBRARY.names("blueprints"))
def test_every_blueprint_is_drawn_but_the_zone(name):
    is_drawn = sprites_in(f"{TWO_PADS}spawn {name} 250 200") > sprites_in(TWO_PADS)
    assert is_drawn == (name != "zone")


def test_a_region_that_is_deadly_has_a_body_to_be_seen():
    portal = TWO_PADS + "spawn portal 250 200"
    assert sprites_in(portal + " Deadly") == sprites_in(portal) + 1


@pytest.mark.parametrize("craft", ["balloon", "glider", "leaner"])
def test_all_parts_at_work_are_drawn_through_a_crash(player, craft):
    player.play(
        f"{TWO_PADS}craft {craft}\nspawn crate 100 270 Tow.goal=2\n"
        "spawn button 80 270 Switch.doors=a,b Switch.seconds=1 Body.width=60\n"
        "spawn door 300 100 as a Door.way=left\nspawn meteor 320 100 as b Door Bird.near=400\n"
        "spawn tow-truck 300 200 as truck\nspawn cannon 300 180 Mounted.on=truck Phase\n"
        "spawn pigeon 160 290 Deadly Bird.near=200\nspawn hail 300 40 Spawner.rest=1\n"
        "spawn cab 400 100 Patrol Portal\nspawn fan 0 0 Body.width=6400 Body.height=4000\n"
        "spawn magnet 9 9 Body.width=0"
    )
    pictures = set()
    for _ in range(9):
        player.hold(key.UP, 0.4)
        player.hold(key.RIGHT, 0.1)
        pictures.add(player.look().tobytes())
    assert len(pictures) == 9


@pytest.mark.parametrize(
    ("thing", "signs"),
    [
        ("pigeon 250 200", set()),
        ("van 250 200", set()),  # it has stripes
        ("pigeon 250 200 Deadly", {"thorns"}),
        ("hailstone 250 200", {"thorns"}),
        ("watchman 250 200 -Stompable Deadly", {"thorns"}),
        ("watchman 250 200", {"low thorns", "cushion"}),
        ("drone 250 200 Stompable", {"low thorns", "cushion"}),
        ("meteor 250 200 -Deadly Scenery", {"rim"}),
    ],
)
def test_a_thing_shows_what_a_touch_would_do(thing, signs):
    flight = flight_of(f"{TWO_PADS}spawn {thing}")
    name = thing.split()[0]
    body, look = next(it for _, it in flight.world.query(Body, Look) if it[1].name == name)
    shapes, drawn = look.shapes or rims.capsule(body.width, body.height), pictures_of(flight)
    every = {
        "thorns": rims.thorns(shapes, False),
        "low thorns": rims.thorns(shapes, True),
        "cushion": cushion(body.width),
        "rim": rims.lit_rim(shapes),
    }
    assert {sign for sign, picture in every.items() if picture in drawn} == signs


def test_thorns_are_told_by_their_shape_and_not_by_colour_alone():
    pixels, (_, top, _, _) = rims.thorns(rims.capsule(60, 20), False).bake(4)
    solid = pixels[round((-1.5 - top) * 4), :, 3] > 240  # a row just above the thing
    assert (solid[1:] & ~solid[:-1]).sum() >= 8
