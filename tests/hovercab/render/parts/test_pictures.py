from unittest.mock import MagicMock

import pytest
from pyglet.window import key

from components.bosses import Boss
from components.flight import Body
from components.looks import Look
from components.machines import Portal, Switch
from components.units import steps
from hovercab.art.sprites import crafts
from hovercab.art.sprites.parts import rims, wrecks
from hovercab.render.camera import arena_around
from hovercab.render.flight_view import FlightView
from hovercab.render.parts.emblems import Emblems
from tests.helpers import CAMPAIGN, LIBRARY, TWO_PADS, flight_of


def pictures_of(flight):
    FlightView(flight, CAMPAIGN, LIBRARY.language()).draw_field(screen := MagicMock())
    return [call.args[0] for call in screen.put.call_args_list]


def sprites_in(text):
    return len(pictures_of(flight_of(text)))


@pytest.mark.parametrize("name", LIBRARY.names("blueprints"))
def test_every_blueprint_is_drawn(name):
    assert sprites_in(f"{TWO_PADS}spawn {name} 250 200") > sprites_in(TWO_PADS)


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
        "spawn magnet 9 9 Body.width=0\nspawn brush 500 9 Body.height=1 Body.width=1"
    )
    pictures = set()
    for _ in range(9):
        player.hold(key.UP, 0.4)
        player.hold(key.RIGHT, 0.1)
        pictures.add(player.look().tobytes())
    assert len(pictures) == 9


def test_twins_share_an_emblem_and_no_others_do():
    world = flight_of(
        TWO_PADS + "spawn portal 1 99 as a Portal.twin=c\nspawn portal 1 99 as b Portal.twin=d\n"
        "spawn portal 1 99 as c Portal.twin=a\nspawn portal 1 99 as d"
    ).world
    a, b, c, d = (Emblems(world).of_portal[entity] for entity, _ in world.query(Portal))
    assert a == c != b == d


def test_a_fight_locks_the_view_and_shows_the_meter_and_the_wanted_switch(player):
    player.play(
        TWO_PADS + "size 1400 400\nspawn button 500 99 as a\nspawn button 550 99 as b\n"
        "spawn tow-truck 300 200 Boss.arena=20,0,640,290 Boss.switches=b,a"
    )
    world = player.flight.world

    def state():
        red = abs(player.look()[47:51, 262:400] - (255, 68, 56)).max(axis=2) < 60
        now = player.game.scene.show.now
        return arena_around(now), red.mean() > 0.5, now.errand.chore

    assert state() == (None, False, None)
    player.hold(key.UP, 1.4)
    assert state() == ((20, 0, 660, 290), True, world.query(Switch)[1][0])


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
        "cushion": rims.cushion(body.width),
        "rim": rims.lit_rim(shapes),
    }
    assert {sign for sign, picture in every.items() if picture in drawn} == signs


def test_a_boss_chars_and_smokes_by_its_hits_and_ends_in_pieces():
    flight = flight_of(TWO_PADS + "spawn tow-truck 300 100")
    ((_, (boss, look)),) = flight.world.query(Boss, Look)
    whole, smoke = crafts.hull(look.shapes, flight.shift.theme), []
    for hits in range(1, boss.life + 1):
        boss.hits = hits
        drawn = pictures_of(flight)
        assert wrecks.scorched(whole, hits / boss.life) in drawn
        smoke.append(drawn.count(wrecks.smoke()))
    assert smoke == sorted(set(smoke))
    boss.since -= steps(3)
    assert wrecks.scorched(whole, 1.0) not in pictures_of(flight)


def test_parts_are_skipped_until_a_shift_has_one(monkeypatch):
    monkeypatch.setattr("hovercab.render.parts.layers.draw_decor", decor := MagicMock())
    flight = flight_of(TWO_PADS + "mover van 200 100 30 14 90 0 7")
    show = FlightView(flight, CAMPAIGN, LIBRARY.language())
    show.draw_field(MagicMock())
    assert not decor.called
    flight.world.spawn(*LIBRARY.blueprint("meteor").parts)
    show.draw_field(MagicMock())
    assert decor.called


def test_thorns_are_told_by_their_shape_and_not_by_colour_alone():
    pixels, (_, top, _, _) = rims.thorns(rims.capsule(60, 20), False).bake(4)
    solid = pixels[round((-1.5 - top) * 4), :, 3] > 240  # a row just above the thing
    assert (solid[1:] & ~solid[:-1]).sum() >= 8
