"""What the game's parts can do, a mod's can."""

import pytest

from hovercab import api
from hovercab.play.warnings import warnings_about
from systems.shared.objectives import objectives
from tests.helpers import TWO_PADS, write_mod

HEAD = "from typing import Annotated\nfrom hovercab.api import *\n"


@pytest.fixture
def fly(tmp_path):
    def start(code, lines="", **files):
        blueprints = {f"blueprints/{name}.toml": text for name, text in files.items()}
        write_mod(
            tmp_path, {"mod.py": HEAD + code, "shifts/a.txt": lines + "\n" + TWO_PADS, **blueprints}
        )
        return api.start_flight(tmp_path, trust=True)

    return start


def own(flight, name):
    return flight.world.query(flight.shift.code.components[name])


def test_a_system_spawns_a_blueprint_says_a_line_plays_a_sound_and_pays(fly):
    flight = fly("""
class Greet(System):
    def process(self, world):
        for _, (player,) in world.query(Player) if world.clock.step == 1 else ():
            spawn_blueprint(world, "Van", 300, 100, Swing(dx=50, seconds=2))
            say(world, player.craft, "Hello")
            play_sound(world, player.craft, "door")
            pay(world, player.craft, 300)
            pay(world, player.craft, -1000)
def setup(mod):
    mod.add_system(Greet, "riders")
""")
    said, sounded, *earned = flight.step(api.Controls())
    assert (said.text, sounded.sound, [it.cents for it in earned]) == (
        "Hello",
        "door",
        [300, -1000],
    )
    assert flight.world.get(*flight.players, api.Purse).cents == 0
    flight.world.step(119)
    [(_, (van, _))] = flight.world.query(api.Body, api.Deadly)
    assert (van.x, van.y) == (350, 100)


def test_an_unknown_blueprint_is_blamed_on_the_line_that_asked_for_it(fly):
    flight = fly("""class Oops(System):
    def process(self, world):
        spawn_blueprint(world, "vann", 0, 0)
def setup(mod):
    mod.add_system(Oops, "move")
""")
    with pytest.raises(api.ContentError, match=r"mod.py:5: .*did you mean `van`"):
        flight.step(api.Controls())


@pytest.mark.parametrize("labels", ["f,d", "f d", "[F, D]"])
def test_a_field_can_be_a_list_of_links(fly, labels):
    code = (
        "class C(Component):\n    to: tuple[Link, ...] = ()\ndef setup(mod): mod.add_component(C)"
    )
    flight = fly(
        code, f"spawn fan 200 200 as f\nspawn door 300 200 as d\nspawn van 9 99 C.to={labels}"
    )
    [(_, (links,))], find = own(flight, "C"), flight.world.find
    assert [bool(find(it, api.Field)) for it in links.to] == [True, False]


def test_a_component_with_the_name_of_one_of_the_games_wins_in_the_mods_own_files(fly):
    code = "class Field(Component):\n    crop: str = ''\ndef setup(mod): mod.add_component(Field)"
    lines = "spawn farm 9 99\nspawn van 9 199 field.crop=oats\n"
    lines += "spawn fan 300 99 Field.dx=9\nspawn gale 9 9"
    flight = fly(code, lines, farm='[Field]\ncrop = "rye"', gale='extends = "fan"\n[Field]\ndx = 7')
    assert [it.crop for _, (it,) in own(flight, "Field")] == ["rye", "oats"]
    assert [it.dx for _, (it,) in flight.world.query(api.Field)] == [9, 7]


PART = """
@part("region", "not_flown")
class Well(Component):
    depth: float = 0.0
    full: Running[bool] = False
class Fill(PartSystem):
    serves = Well
    def process(self, world): pass
    def on_check(self, thing, shift):
        return "two wells" if sum(bool(it.find(Well)) for it in shift) > 1 else None
    def on_spawn(self, world, thing):
        world.get(thing, Well).full = True
    def idle(self, world, thing):
        return None if world.get(thing, Well).depth else Idle(code="dry", message="it is dry")
    def objective(self, world, thing):
        return Objective(thing=thing, action="stomp", place=thing)
def setup(mod):
    mod.add_component(Well)
    mod.add_system(Fill, "move")
"""


def test_a_mods_part_is_asked_what_the_games_are(fly):
    flight = fly(PART, "spawn well 200 99", well="[Well]\n[Lock]")
    assert own(flight, "Well")[0][1][0].full
    assert [(it.line, it.code) for it in warnings_about(flight)] == [(1, "no_size"), (1, "dry")]
    assert [it.action for it in objectives(flight.world)] == ["stomp"]
    with pytest.raises(api.ContentError, match="1: two wells"):
        fly(PART, "spawn van 200 99 Well\nspawn van 99 99 Well")
