from unittest.mock import MagicMock

import pytest
from pyglet.window import key

from components.bosses import Boss
from components.machines import Portal, Switch
from hovercab.ui.show.parts.chores import chores
from hovercab.ui.show.parts.emblems import Emblems
from hovercab.ui.show.parts.parts import Parts
from hovercab.ui.show.show import Show
from tests.helpers import CAMPAIGN, LIBRARY, TWO_PADS, flight_of


def sprites_in(text):
    show = Show(flight_of(text), CAMPAIGN, LIBRARY.language())
    show.draw_field(screen := MagicMock())
    return screen.put.call_count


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
        return Parts(world).arena(player.game.scene.show.now), red.mean() > 0.5, chores(world)

    assert state() == (None, False, [world.query(Boss)[0][0]])
    player.hold(key.UP, 1.4)
    assert state() == ((20, 0, 660, 290), True, [world.query(Switch)[1][0]])
