"""A mod's own render and sound systems, by every way that frames are made."""

import subprocess
import sys

import pytest
from PIL import Image

from components.flight import Controls
from components.units import STEP
from hovercab.cli.main import main
from hovercab.loading.diagnostics import ContentError
from hovercab.loading.mods.registry import ModRegistry
from hovercab.play.flight import Flight
from hovercab.render.flight_view import FlightView
from hovercab.render.recording import RecordingCanvas
from hovercab.render.view import View
from tests.helpers import ROOT, TWO_PADS, write_mod

LIGHTNING = """\
from hovercab import api

GLOW = api.glow("#b08cff", 30)
SPARK = api.Burst(speck="star", colour=("#ffffff", "#b08cff"), size=(5, 1), seconds=0.6, speed=40)


class Lightning(api.Component):
    charge: api.Running[float] = 1.0  # from 0 to 1


class DrawLightning(api.RenderSystem):
    serves = Lightning
    replaces_box = True

    def update(self, world, frame):
        for _, (body, it) in world.query(api.Body, Lightning):
            frame.particles(SPARK, *frame.middle(body), per_second=20 * it.charge)

    def draw(self, world, canvas):
        for _, (body, it) in world.query(api.Body, Lightning):
            canvas.sprite(GLOW, *canvas.middle(body), alpha=it.charge)


class DrawCharges(api.RenderSystem):
    serves = Lightning

    def draw(self, world, canvas):
        for _, (it,) in world.query(Lightning):
            x, y = canvas.hud_place(60, 14)
            canvas.text(f"{it.charge:.0%}", x, y + 7, align=0)


class HumLightning(api.SoundSystem):
    serves = Lightning

    def sound(self, world, mixer):
        for _, (body, it) in world.query(api.Body, Lightning):
            mixer.hum("draught", it.charge, at=body)


def setup(mod):
    mod.add_component(Lightning)
    mod.add_render_system(DrawLightning, "regions")
    mod.add_render_system(DrawCharges, "hud")
    mod.add_sound_system(HumLightning)
"""


def mod_with(folder, code=LIGHTNING):
    files = {
        "mod.py": code,
        "blueprints/cloud.toml": "[Body]\nwidth = 40\nheight = 40\n[Lightning]",
        "shifts/a.txt": TWO_PADS + "spawn cloud 150 200",
    }
    return str(write_mod(folder / "mine", files))


def view_of(mod):
    campaign, path = ModRegistry([], trust=True).locate(f"{mod}/shifts/a.txt")
    return FlightView(Flight(campaign.library.load(path)), campaign, campaign.library.language())


def line_of(code, piece):
    return code[: code.index(piece)].count("\n") + 1


def test_a_mods_thing_is_drawn_sparks_and_hums_and_has_no_box(tmp_path):
    view = view_of(mod_with(tmp_path))
    for _ in range(30):
        cues = view.advance(2 * STEP, Controls)
    view.draw((canvas := RecordingCanvas()).target)
    assert (170, 220) in [(it.x, it.y) for it in canvas.named("halo")]
    assert "100%" in canvas.texts
    assert canvas.named("speck")
    assert not canvas.named("mover")
    assert view.listen(cues).hums["draught"][0] > 0


def test_it_is_in_a_shot(tmp_path):
    out = tmp_path / "a.png"
    assert main(["shot", mod_with(tmp_path), "--trust", "--size", "640x400", "-o", str(out)]) == 0
    red, green, blue = Image.open(out).convert("RGB").getpixel((170, 220))
    assert blue > 230 > red > green


@pytest.mark.parametrize(
    ("right", "wrong", "said"),
    [
        ("alpha=it.charge", "alpha=it.charge / 0", "ZeroDivisionError"),
        ("sprite(GLOW", "sprite('glow'", "no sprite"),
        ("align=0", "colour='red'", "no colour"),
        ("20 * it.charge", "20 * it.chrage", "chrage"),
        ('"draught"', '"draugt"', "draught"),
        ('"regions"', '"region"', "regions"),
        ('"hud")', '"hud", after="DrawThings")', "in the layer `things`"),
        ("add_sound_system(HumLightning", "add_sound_system(DrawCharges", "SoundSystem"),
    ],
)
def test_check_blames_the_mods_line(tmp_path, capfd, right, wrong, said):
    code = LIGHTNING.replace(right, wrong)
    assert main(["check", mod_with(tmp_path, code), "--trust"]) == 1
    out = capfd.readouterr().out
    assert f"mod.py:{line_of(code, wrong)}:" in out
    assert said in out


def test_a_failure_stops_a_picture_and_a_flight_but_not_the_editor(tmp_path):
    code = LIGHTNING.replace("alpha=it.charge", "alpha=1 / 0")
    view, display = view_of(mod_with(tmp_path, code)), RecordingCanvas().target
    display.live = True
    view.draw_survey(display, View())
    view.advance(STEP, None)
    assert view.failure.mistakes[0].line == line_of(code, "1 / 0")
    assert "hull" in [it.picture.name for it in display.sprites]  # the later systems have drawn
    with pytest.raises(ContentError):
        view.advance(STEP, Controls)
    with pytest.raises(ContentError):
        view.draw(RecordingCanvas().target)


def test_such_a_mod_is_checked_and_flown_with_no_graphics_library(tmp_path):
    mod, keys = mod_with(tmp_path), tmp_path / "wait.keys"
    keys.write_text("9 -")
    script = (
        "import sys\n"
        "sys.modules.update(skia=None, arcade=None, pyglet=None)\n"
        "from hovercab.cli.main import main\n"
        f"assert main(['check', {mod!r}, '--trust']) == 0\n"
        f"main(['fly', {mod!r}, '--trust', '--keys', {str(keys)!r}])"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, cwd=ROOT)
    assert (done.returncode, done.stderr) == (0, "")
