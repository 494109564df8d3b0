from components.units import steps
from hovercab.api import Boss, Look, RecordingCanvas
from hovercab.render.bosses.damage import DrawDamage
from hovercab.render.bosses.fights import DrawLifeMeters, FrameArenas, PlayBossTune
from hovercab.render.camera import Camera
from tests.helpers import LIBRARY, TWO_PADS, flight_of
from tests.hovercab.render.helpers import (
    box,
    drawn_by,
    dressed_by,
    frame_of,
    heard_of,
    names,
    world_with,
)


def test_a_fight_has_its_arena_its_meter_and_its_tune():
    world = world_with(box(), boss := Boss(arena=(20, 0, 640, 290), hits=1))

    def shown():
        world.set(camera := Camera())
        FrameArenas().update(world, RecordingCanvas(craft=1))
        meters = [
            it.picture.arguments for it in drawn_by(DrawLifeMeters, world).named("life_meter")
        ]
        return camera.arena, meters, heard_of(PlayBossTune, world).tune == "boss"

    assert shown() == (None, [], False)
    boss.fighting = True
    assert shown() == ((20, 0, 660, 290), [(2, 3)], True)


def test_what_the_next_phase_brings_shows_first():
    flight = flight_of(TWO_PADS + "spawn tow-truck 300 200\nspawn cannon 300 80 Phase")
    assert not frame_of(flight).named("brackets")
    flight.world.query(Boss)[0][1][0].fighting = True
    assert len(frame_of(flight).named("brackets")) == 1


def test_a_boss_chars_and_smokes_by_its_hits_and_ends_in_pieces():
    world = world_with(box(), boss := Boss(), LIBRARY.blueprint("tow-truck").get(Look))
    smoke = []
    for boss.hits in (1, 2, 3):
        (hull,) = dressed_by(DrawDamage, world).named("scorched")
        assert hull.picture.arguments[1] == boss.hits / 3
        smoke.append(len(drawn_by(DrawDamage, world).named("smoke")))
    assert smoke == sorted(set(smoke))
    boss.since -= steps(3)
    assert names(dressed_by(DrawDamage, world)) == ["broken", "broken"]
