from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

from components.flight import Body, Controls
from components.light import Darkness, Light, Lookout
from components.mask import Mask
from components.places import Scenery, Sea
from hovercab.loading.mods.mod import BASE_GAME, Mod
from hovercab.render.light.darkness import DrawDarkness, DrawLights
from hovercab.render.light.fading import Fader
from hovercab.render.light.lookouts import DrawDoubts
from hovercab.render.recording import RecordingCanvas
from hovercab.render.view import View, view_of_all
from hovercab.store.layouts import layout_of
from hovercab.store.settings import Settings
from systems.shared.hiding import hide
from systems.world import World
from tests.helpers import TWO_PADS, flight_of
from tests.hovercab.render.helpers import box, drawn_by, view_of

DARK, DIM, LIT = 0.1, 0.3, 0.6  # shares of the scenery that show


class Night:
    """A dark world, and what DrawDarkness makes of it from frame to frame."""

    def __init__(self, level=1.0, **frame):
        self.world, self.canvas = World(), RecordingCanvas(**frame)
        self.canvas.shift = replace(self.canvas.shift, scenery=())
        self.world.set(Darkness(level=level))

    def lamp(self, x=100, y=200, **light):
        return self.world.spawn(Body(x=x, y=y), Light(**{"reach": 300} | light))

    def wall(self, x, y, width, height):
        return self.world.spawn(box(x, y, width, height), Mask(), Scenery())

    def look(self, seconds=0.0):
        self.canvas.seconds += seconds
        self.canvas.elapsed = seconds
        DrawDarkness().update(self.world, self.canvas)
        DrawDarkness().draw(self.world, self.canvas)
        return seen_in(self.canvas)


def seen_in(canvas):
    """How much of the scenery shows at a point, through the latest veil."""
    pixels, (left, top, right, _) = canvas.pixels[-1]
    cell = (right - left) / pixels.shape[1]
    return lambda x, y: 1 - pixels[int((y - top) / cell), int((x - left) / cell), 3] / 255


def test_a_lamp_lights_what_is_within_its_reach():
    night = Night()
    night.lamp(reach=100)
    seen = night.look()
    assert seen(100, 200) > 0.95 > seen(165, 200) > DARK > seen(210, 200) > 0


def test_a_wall_is_lit_and_casts_a_shadow_that_goes_with_it():
    night = Night()
    night.lamp()
    wall = night.wall(160, 180, 10, 40)
    seen = night.look()
    assert min(seen(163, 200), seen(200, 120)) > LIT
    assert seen(230, 200) < DARK
    night.world.get(wall, Body).y = 130
    seen = night.look(0.02)
    assert seen(230, 200) > LIT > DARK > seen(220, 100)
    night.world.despawn(wall)
    assert night.look(0.02)(220, 100) > DIM


def test_a_light_shines_out_of_what_it_is_in_and_one_without_shadows_through_all():
    for light, x in (({}, 90), ({"shadows": False}, 130)):
        night = Night()
        night.lamp(**light)
        night.wall(x, 150, 20, 100)
        assert night.look()(220, 200) > LIT


def test_a_beacon_turns():
    night = Night()
    night.lamp(300, 200, spread=30, turn=90)
    seen = night.look()
    assert seen(400, 200) > LIT > DARK > seen(300, 300)
    night.world.step(120)
    seen = night.look(1)
    assert seen(300, 300) > LIT > DARK > seen(400, 200)


def test_headlamps_turn_with_a_craft_until_it_has_a_light_of_its_own():
    night = Night()
    craft = night.world.spawn(body := box(300, 200, 32, 16), Controls())
    seen = night.look()
    assert seen(400, 215) > LIT > DARK > seen(230, 215)
    body.faces_left = True
    seen = night.look(0.02)
    assert seen(230, 215) > LIT > DARK > seen(400, 215)
    night.world.add(craft, Light(power=0))
    assert night.look(1)(230, 215) < DARK


def test_walls_and_water_show_along_a_crafts_course_with_no_light_at_all():
    night = Night()
    night.world.spawn(box(100, 100, vx=200), Controls(), Light(power=0))
    night.world.spawn(Sea(surface=135))
    for x in (60, 400, 600):
        night.wall(x, 80, 10, 50)
    seen = night.look()
    assert min(seen(65, 110), seen(405, 110), seen(210, 140)) > DIM
    assert max(seen(605, 110), seen(300, 110)) < DARK


def test_a_veil_that_is_kept_up_is_the_same_as_a_new_one():
    kept = Night()
    lamps = [kept.world.get(kept.lamp(100 * n, 150, spread=90 * n), Body) for n in range(1, 5)]
    wall = kept.world.get(kept.wall(200, 200, 40, 10), Body)
    for n in range(30):
        lamps[n % 3].x, wall.y = 37 * n, 100 + 20 * (n // 4)
        kept.canvas.view = View(x=5 * n, y=2 * n)
        kept.look(0.02)
    new = Night(view=kept.canvas.view)
    for _, parts in (*kept.world.query(Body, Light), *kept.world.query(Body, Mask, Scenery)):
        new.world.spawn(*parts)
    new.look()
    assert np.array_equal(new.canvas.pixels[-1][0], kept.canvas.pixels[-1][0])


@pytest.mark.parametrize("flashes", [True, False])
@pytest.mark.parametrize("by", ["lamp", "darkness"])
def test_nothing_flashes_for_those_who_want_no_flashes(flashes, by):
    night = Night()
    night.canvas.settings = Settings(flashes=flashes)
    light = night.world.get(night.lamp(power=0, flicker=1), Light)
    levels = [night.look()(100, 200)]
    for frame in range(90):
        on = frame % 10 == 5
        light.power = float(on and by == "lamp")
        night.world.resource(Darkness).level = 0.1 if on and by == "darkness" else 1
        levels.append(night.look(1 / 30)(100, 200))
    assert max(levels) > LIT  # they get to see as much
    assert (np.abs(np.diff(levels)).max() > 0.1) == flashes
    assert (np.diff(levels).min() < 0) == flashes


def test_a_fader_goes_out():
    fader = Fader.settled(1)
    fader.follow(0, 0.5)
    assert (fader.brisk, fader.calm, fader.is_out) == (0, 0.5, False)
    fader.follow(0, 0.5)
    assert fader.is_out


def test_a_hidden_lamp_dies_away():
    night = Night()
    lamp = night.lamp()
    night.look()
    hide(night.world, lamp)
    assert night.look(0.05)(100, 200) > LIT > DARK > night.look(0.3)(100, 200)


def test_the_editor_and_high_contrast_are_never_very_dark():
    whole, plain = Night(overview=True, view=view_of_all(6400, 4000)), Night()
    plain.canvas.settings = Settings(high_contrast=True)
    assert min(whole.look()(6000, 3900), plain.look()(300, 200)) > 0.45
    assert whole.canvas.pixels[0][0].size <= plain.canvas.pixels[0][0].size


def test_by_day_there_is_a_bulb_and_no_veil():
    night = Night(0)
    night.lamp()
    DrawDarkness().update(night.world, night.canvas)
    for system in (DrawDarkness, DrawLights):
        system().draw(night.world, night.canvas)
    assert (night.canvas.pixels, len(night.canvas.named("bulb"))) == ([], 1)


def test_a_bolt_ends_on_what_is_solid():
    world, canvas = World(), RecordingCanvas()
    world.spawn(Body(x=100, y=40), Light(source="bolt", reach=700))
    world.spawn(box(80, 240, 40, 10), Mask(), Scenery())
    DrawLights().update(world, canvas)
    DrawLights().draw(world, canvas)
    (bolt,) = canvas.named("bolt")
    assert bolt.y + bolt.tall * 200 == pytest.approx(240, abs=1)


def test_a_doubted_craft_has_a_question_mark():
    world = World()
    world.spawn(lookout := Lookout())
    assert drawn_by(DrawDoubts, world).texts == []
    lookout.doubts = ((world.spawn(box()), 10),)
    assert drawn_by(DrawDoubts, world).texts == ["?"]


def test_rules_bring_the_dark_and_jets_and_street_lamps_shine_in_it():
    rules = "theme dusk\ndeco lamp 320 200\nwhen after 0.1 do set world Darkness.level=1\n"
    view, canvas = view_of(flight_of(TWO_PADS + rules)), RecordingCanvas()
    view.draw(canvas.target)
    assert canvas.pixels == []
    for _ in range(10):
        view.advance(0.05, lambda: Controls(y=-100))
    view.draw(canvas.target)
    seen, cab = seen_in(canvas), view.flight.world.get(view.flight.craft, Body)
    assert min(seen(320, 175), seen(cab.x, cab.y + 20)) > DIM > DARK > seen(450, 100)


def test_light_changes_neither_a_flight_nor_a_layout():
    lit = TWO_PADS + "dark 1\n"
    base = Mod(BASE_GAME)
    assert layout_of(lit, {}, base) == layout_of(TWO_PADS, {}, base)
    ends = []
    for text in (TWO_PADS, lit + "spawn beacon 100 200\n"):
        flight = flight_of(text)
        for _ in range(100):
            flight.step(Controls(x=50, y=-100))
        ends.append(flight.world.get(flight.craft, Body))
    assert ends[0] == ends[1]


def test_any_light_can_be_drawn_in_any_view():
    dice, night = Random(1), Night()
    night.world.spawn(craft := box(vx=900), Controls())
    for _ in range(150):
        x, y, craft.x = (dice.choice([-9000, -30, 0, 300, 655, 9000]) for _ in range(3))
        reach, spread = dice.choice([10, 11, 200, 750]), dice.choice([5, 90, 359.9, 360])
        lamp = night.lamp(x, y, reach=reach, spread=spread, angle=dice.uniform(-360, 360))
        wall = night.wall(x - dice.randint(0, 9), y + 3, dice.randint(0, 50), dice.randint(0, 50))
        night.canvas.view = view = View(
            x=dice.uniform(-50, 50), zoom=dice.choice([0.05, 0.5, 1, 8])
        )
        night.look(0.3)
        left, top, right, bottom = night.canvas.pixels.pop()[1]
        assert (left, top) < view.edges[:2]
        assert min(right - view.edges[2], bottom - view.edges[3]) > 0
        for thing in (lamp, wall):
            night.world.despawn(thing)


def test_a_veil_serves_a_second_frame_unless_the_view_has_left_it():
    night = Night()
    lamp = night.world.get(night.lamp(reach=50), Body)
    night.look()
    lamp.x = 300
    assert night.look(1 / 60)(300, 200) < DARK < LIT < night.look(1 / 60)(300, 200)
    lamp.x, night.canvas.view = 900, View(x=500)
    assert night.look(1 / 60)(900, 200) > LIT
