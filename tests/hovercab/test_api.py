"""What is public is kept for good. The files in samples/promised/ only ever gain lines."""

import inspect
import re
from argparse import ArgumentParser
from typing import get_type_hints

from msgspec import Struct

from components.base import RUNNING
from components.events import Event
from components.registry import every, parts_for
from hovercab import api
from hovercab.cli.main import all_commands
from hovercab.render.schedule import LAYERS
from systems.schedule import STAGES
from tests.helpers import ROOT

METHODS = {
    "World": "step steer emit events spawn despawn add remove get find parts resource set query "
    "snapshot restore kinds has_role",
    "Flight": "step steps phase ended players",
    "PartSystem": "on_assemble on_check on_spawn idle objective",
    "Draft": "find get",
    "Setup": "add_component add_system add_render_system add_sound_system",
    "RenderSystem": "serves replaces_box update prepare draw",
    "SoundSystem": "serves sound",
    "FrameContext": "place middle particles own",
    "Canvas": "picture shape line dots text hud_place blink",
    "Mixer": "hum play",
    "RecordingCanvas": "named texts",
    "Speaker": "say",
}

# The other running fields are the game's own bookkeeping, and may change.
RUNNING_FIELDS = {
    "Body": "x y vx vy previous_x previous_y faces_left",
    "Controls": "x y gear",
    "Thrusters": "firing_x firing_y",
    "Fuel": "level",
    "Gear": "position",
    "Riding": "craft",
    "Standing": "deck",
    "Player": "number craft",
    "Owner": "player",
    "Purse": "cents",
    "Spares": "count",
}


def promised(name):
    path = ROOT / "tests" / "samples" / "promised" / f"{name}.txt"
    return set(path.read_text(encoding="utf-8").splitlines())


def fields_of(name, struct):
    hints = get_type_hints(struct, include_extras=True)
    for field in struct.__struct_fields__:
        is_setting = RUNNING not in getattr(hints[field], "__metadata__", ())
        if is_setting or field in RUNNING_FIELDS.get(name, "").split():
            yield f"{name}.{field}"


def arguments_of(name, function):
    """Those that can be given by place are pinned with it, and so is each default."""
    for place, it in enumerate(inspect.signature(function).parameters.values()):
        default = "" if it.default is it.empty else f" = {it.default!r}"
        where = "" if it.kind is it.KEYWORD_ONLY else f"{place}: "
        yield f"{name}({where}{it.name}{default})"


def surface():
    for name in api.__all__:
        thing = getattr(api, name)
        yield name
        if inspect.isclass(thing) and issubclass(thing, Struct):
            yield from fields_of(name, thing)
        elif inspect.isfunction(thing):
            yield from arguments_of(name, thing)
        for method in METHODS.get(name, "").split():
            yield f"{name}.{method}"
            if inspect.isfunction(member := getattr(thing, method)):
                yield from arguments_of(f"{name}.{method}", member)


def test_the_api_is_exactly_what_is_pinned():
    assert set(surface()) == promised("api")


def test_the_manual_names_all_of_it():
    manual = (ROOT / "docs" / "api.md").read_text(encoding="utf-8")
    manual += (ROOT / "docs" / "components.md").read_text(encoding="utf-8").replace("### [", "`")
    members = " ".join([*METHODS.values(), *RUNNING_FIELDS.values()]).split()
    assert [it for it in [*api.__all__, *members] if not re.search(rf"`{it}\b", manual)] == []


def test_it_has_every_component_that_a_file_can_name_and_every_event():
    wanted = {**parts_for("blueprints"), **parts_for("passengers"), **every(Event)}
    assert [name for name, kind in wanted.items() if getattr(api, name, None) is not kind] == []


def test_the_systems_keep_the_names_that_mods_place_theirs_by():
    names = {f"{stage}: {it.__name__}" for stage, systems in STAGES.items() for it in systems}
    assert names == promised("stages")


def test_render_and_sound_systems_keep_theirs_too():
    names = {f"{layer}: {it.__name__}" for layer, systems in LAYERS.items() for it in systems}
    assert names == promised("layers")


def flags():
    for command in all_commands():
        command.add_arguments(parser := ArgumentParser(prog="hovercab"))
        yield from (
            f"{command.NAME} {it}" for it in re.findall(r"[ \[](--?[a-z-]+)", parser.format_usage())
        )


def test_the_commands_keep_their_flags():
    assert set(flags()) == promised("commands")
