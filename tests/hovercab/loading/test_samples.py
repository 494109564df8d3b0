"""The frozen samples of every format that people write still load, and mean the same."""

import tomllib

import pytest
from msgspec import Struct
from msgspec.structs import asdict

from components.flight import Controls, Drag, Thrusters
from components.shapes import Box, Capsule, Oval, Polygon, Shape
from hovercab.api import Crashed, Deadly, Speaker, TookOff, start_flight
from hovercab.loading.key_scripts import each_step, load_key_script
from hovercab.loading.looks.life import ANCHORS, PICTURES
from hovercab.loading.looks.themes import PAINTERS, PATTERNS
from hovercab.loading.mods.archive import open_mod
from hovercab.loading.mods.mod import FOLDERS
from hovercab.loading.mods.reader import load_mod
from hovercab.loading.shifts.description import Motion
from hovercab.loading.shifts.vocabulary import COLOURS, VEHICLES
from hovercab.loading.sound.catalogue import Catalogue
from hovercab.loading.sound.sounds import load_sound
from tests.helpers import LIBRARY, ROOT

SAMPLES = ROOT / "tests" / "samples" / "mods" / "1"
SAMPLER = SAMPLES / "sampler"


@pytest.fixture(scope="module")
def campaign():
    return load_mod(open_mod(SAMPLER))


@pytest.fixture(scope="module")
def library(campaign):
    return campaign.library


def written(file, *but):
    tables = tomllib.loads((SAMPLER / file).read_text("utf-8"))
    return {key: value for key, value in tables.items() if key not in but}


def as_written(loaded, like):
    """What was loaded, cut down to the keys that a file has."""
    if isinstance(like, dict):
        get = loaded.__getattribute__ if isinstance(loaded, Struct) else loaded.__getitem__
        return {key: as_written(get(key), value) for key, value in like.items()}
    if isinstance(like, list):
        return [as_written(*pair) for pair in zip(loaded, like, strict=True)]
    return loaded


def assert_as_written(loaded, tables):
    assert tables
    assert as_written(loaded, tables) == tables


def test_the_manifest_and_the_campaign(campaign):
    assert_as_written(campaign.library.mods[0].manifest, written("mod.toml"))
    assert (campaign.name, campaign.secret.stem, campaign.dispatcher) == ("Samples", "bare", "ada")
    assert [path.stem for path in campaign.career] == ["lines", "parts"]


def test_a_shift(library):
    shift = library.load(SAMPLER / "shifts" / "lines.txt")
    assert (shift.name, shift.theme.name, shift.craft.look) == ("Café #9", "fog", "pod")
    assert (shift.width, shift.height, shift.gravity, shift.air) == (1280, 800, 0.5, 0.1)
    assert (shift.wind, shift.sea, shift.gate, shift.start) == ((-10, 20.5, 4), 790, (100, 180), 2)
    *solids, deco = shift.scenery
    assert [piece.outline for piece in solids] == [
        Box(x=20, y=305, width=140, height=95),
        Polygon(corners=((470, 250), (470, 280), (430, 250))),
        Oval(x=200, y=300, width=30, height=20),
        Capsule(start=(300, 40), end=(320, 90), radius=1.5),
        Box(x=200, y=150, width=70, height=24, radius=3),
    ]
    assert (solids[0].material, solids[4].text, deco.kind) == ("cork", "OPEN", "tree")
    assert [(pad.number, pad.x, pad.y, pad.width, pad.stock) for pad in shift.pads] == [
        (1, 40, 300, 100, None),
        (2, 490, 180, 100, None),
        (None, 280, 380, 80, 50),
        (3, 380, 350, 40, None),
    ]
    assert shift.pad(3).motion == Motion(dx=0, dy=-150, seconds=6)
    assert shift.movers[0].motion == Motion(dx=-60, dy=0, seconds=5, ahead=1.5)
    assert [(trip.origin, trip.destination) for trip in shift.trips] == [(1, 2), (2, 3), (3, None)]
    assert [who.name for who in shift.cast] == ["ada", "bo", "ada"]


def test_spawn_lines(library):
    shift = library.load(SAMPLER / "shifts" / "parts.txt")
    raft = shift.pad(2)
    assert (raft.x, raft.y, raft.width, raft.stock) == (300, 300, 60, None)
    assert raft.spawn.blueprint.tables["Ferry"]["path"] == [[40, 0], [40, -20.5]]
    assert [spawn.label for spawn in shift.spawns if spawn.blueprint.find(Deadly)] == ["east"]
    assert [(link.field, link.label) for spawn in shift.spawns for link in spawn.links] == [
        *(("on", "raft"), ("twin", "east"), ("doors", "hatch"), ("switches", "crab")),
        ("boss", "crab"),
    ]


@pytest.mark.parametrize("name", ["lines", "parts", "bare"])
def test_a_key_script_flies_each_shift(name):
    holds = load_key_script(SAMPLES / "sampler.keys")
    assert [(hold.steps, hold.controls) for hold in holds] == [
        (60, Controls(y=-100)),
        (10, Controls(x=100, y=-100, gear=True)),
        (5, Controls(x=-100, y=100)),
        (20, Controls(x=-40, y=-75)),
        (30, Controls()),
    ]
    flight = start_flight(SAMPLER / "shifts" / f"{name}.txt")
    events = [event for controls in each_step(holds) for event in flight.step(controls)]
    assert TookOff(craft=flight.craft) in events
    assert flight.phase == "playing"


@pytest.mark.parametrize("path", sorted(SAMPLER.glob("blueprints/*")), ids=lambda path: path.stem)
def test_a_blueprints_components(library, path):
    parts = {type(part).__name__: part for part in library.blueprint(path.stem).parts}
    assert_as_written(parts, written(path, "extends", "without", "shapes"))


def test_a_blueprints_shapes_and_what_it_inherits(library):
    kite, window = library.blueprint("kite"), Polygon(corners=((18, 2), (26, 4), (18, 7)))
    assert (kite.get(Thrusters).side, kite.find(Drag)) == (110, None)
    assert kite.shapes == (
        Shape(outline=Oval(x=0, y=0, width=30, height=14), paint="#ffcc00"),
        Shape(outline=window, paint="#ffffff80", solid=False, part="window"),
        Shape(outline=Box(x=5, y=13, width=20, height=3), paint="cork", part="legs"),
    )


def test_passengers(library):
    ada, bo = library.passenger("ada"), library.passenger("bo")
    for who in (ada, bo):
        fields = {name: getattr(who, name) for name in who.__struct_fields__}
        parts = {type(part).__name__: part for part in who.parts}
        file = f"passengers/{who.name}.toml"
        assert_as_written(fields | parts, written(file, "extends", "without", "shapes"))
    assert (bo.voice, bo.shapes, len(bo.shapes)) == ("low", ada.shapes, 2)
    assert list(bo.tables) == ["Rider", "Fragile", "LovesSpeed", "LovesNearMisses"]


def test_a_language(library):
    language = library.language("xx")
    assert_as_written(language, written("languages/xx.toml"))
    said = [library.passenger("bo").says(call, 2, language).text for call in ("hey", "pad")]
    assert said == ["Tata!", "Ta 2 [ta ah1]!"]


def test_a_voice_phonemes_and_a_spelling():
    speaker = Speaker(SAMPLER)
    phonemes, spelling = speaker.library.phonemes, written("spelling/xx.toml")
    assert_as_written(speaker.library.voice("low"), written("voices/low.toml"))
    assert_as_written(phonemes, written("phonemes.toml", "ta-soft"))
    assert (phonemes["ta-soft"].ms, phonemes["ta-soft"].aspiration_ms) == (80, 10)
    tables = {name: spelling[name] for name in ("stress", "rhythm", "numerals")}
    assert_as_written(speaker.library.spelling("xx"), tables)
    assert " ".join(map(str, speaker.transcribe("cab taxi fares 21", "xx"))) == (
        "ta ah1 ta / ta-soft ah ta ah1 / ah1 ta ta / "
        "ta-soft ah ta ah1 / ta-soft ah ta ta ah1 / ta-soft ah1"
    )
    assert abs(speaker.say("Tata 2!", "low", "xx")).max() > 0.1


def test_a_theme_a_material_life_and_effects(library):
    theme, tables = library.theme("fog"), written("themes/fog.toml")
    assert_as_written(
        [theme.life[0], theme.life[-1]], tables.pop("life") + written("life.toml")["life"]
    )
    assert_as_written(theme, tables)
    assert_as_written(library.materials["cork"], written("materials/cork.toml"))
    effects = library.effects
    loaded = {"cues": effects.cues, "sounds": asdict(effects.sounds) | effects.parts}
    assert_as_written(loaded, written("effects.toml"))


@pytest.mark.parametrize("file", ["sounds/ping.toml", "sounds/drone.toml", "instruments/pipe.toml"])
def test_a_sound(file):
    assert_as_written(load_sound(SAMPLER / file), written(file))


def test_a_tune():
    tune = Catalogue([SAMPLER]).tune("hum")
    (part,) = tune.parts
    assert (tune.seconds, tune.room, tune.volume, tune.loop) == (4.5, 0.5, 0.1, False)
    assert (part.volume, part.pan, part.spread, part.reverb) == (0.4, -0.5, 0.2, 0.1)
    assert [(note.start, note.length, note.pitch) for note in part.notes] == [
        *((0, 1, 72), (1.5, 0.5, 59), (1.5, 0.5, 62), (2, 0.5, 70), (2.5, 0.5, None)),
        *((3, 1.5, 54), (3, 1.5, 57), (3, 1.5, 49)),
    ]


@pytest.mark.parametrize("name", ["chimes", "chimes.zip"])
def test_a_mod_with_python_as_a_folder_and_as_a_zip(name):
    flight = start_flight("belfry", mods=[SAMPLES / name], trust=True)
    *_, rang, crashed = (event for _ in range(13) for event in flight.step(Controls(y=-100)))
    assert (type(rang).__name__, rang.echo_x) == ("Rang", 77)
    assert crashed == Crashed(craft=flight.craft, cause="deafened")


def names_in_the_game():
    words = {"painters": PAINTERS, "patterns": PATTERNS, "pictures": PICTURES, "places": ANCHORS}
    words |= {"colours": COLOURS, "vehicles": VEHICLES, "phonemes": Speaker().library.phonemes}
    return {kind: LIBRARY.names(kind) for kind in FOLDERS} | words


def test_all_that_a_mod_could_name_in_the_game_is_still_there():
    there = names_in_the_game()
    for kind, *names in map(str.split, (SAMPLES / "names.txt").read_text().splitlines()):
        assert set(names) <= set(there[kind])
