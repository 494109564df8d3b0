import gc
import tomllib
from functools import _lru_cache_wrapper
from math import copysign
from random import Random

import pytest
from arcade import MOUSE_BUTTON_MIDDLE, MOUSE_BUTTON_RIGHT, key
from PIL import Image

from hovercab.editor.input.commands import TOOL_KEYS
from hovercab.loading.mods.archive import open_mod
from hovercab.loading.mods.mod import BASE_GAME
from hovercab.loading.mods.reader import load_mod
from hovercab.ui.controls.actions import Action
from tests.helpers import TWO_PADS

EDITOR_PACKAGES = ("hovercab.editor",)


def test_a_shift_is_made_from_nothing_flown_saved_and_exported(author, tmp_path):
    author.begin()
    author.click("look:concrete")
    author.drag((0, 380), (640, 400))
    author.click("tool_poly")
    for corner in (300, 380), (340, 320), (380, 380), (300, 380):
        author.drag(corner)
    author.click("tool_sign")
    author.drag((150, 120))
    author.type("Dive bar")
    for tool, place in ("pad", (80, 378)), ("pad", (560, 200)), ("fuel", (200, 378)):
        author.click(f"tool_{tool}")
        author.drag(place)
    author.click("tool_lift")
    author.drag((450, 352))
    author.drag((450, 272), (450, 152))
    author.click("tool_mover")
    author.drag((250, 200))
    author.click("tool_spawn", "tile:drone")
    author.drag((400, 80))
    author.click("step_riders")
    author.drag((80, 378), (560, 200))
    author.click("add_rider", "tab_shift", "theme.THEME", "choice:night", "name.TEXT")
    author.type("First Try")
    made = author.text
    assert "lift 3 420 350 60 150 8\n" in made

    author.press(key.F5)
    assert author.player.flight.shift.text == made
    author.press(key.F5)
    author.ctrl(key.S)
    author.press(key.ENTER)
    author.click("export", "export_anyway", "confirm")
    assert (tmp_path / "first-try.txt").read_text() == made
    campaign = load_mod(open_mod(tmp_path / "first-try.zip"))
    shift = campaign.library.load(campaign.shifts[0])
    counts = map(len, (shift.scenery, shift.pads, shift.movers, shift.spawns, shift.trips))
    assert [*counts] == [3, 4, 1, 1, 3]
    assert (shift.theme.name, shift.scenery[-1].text) == ("night", "Dive bar")


def test_the_picture_follows_an_edit_and_its_undoing(author, file):
    def colour_at_the_block():
        for _ in range(100):
            pixels = author.player.look()
            if author.editing.scene.picture.kept.is_kept:
                break
        x, y = author.state.camera.view.to_screen(325, 335)
        return tuple(pixels[round(y), round(x)])

    author.begin(file)
    before = colour_at_the_block()
    author.move_the_block()
    assert colour_at_the_block() != before
    author.ctrl(key.Z)
    author.player.wait(0.1)
    assert colour_at_the_block() == before
    author.press(key.K)
    assert colour_at_the_block() == (255, 255, 255)


def test_a_gamepad_alone_draws_deletes_and_undoes(author, file):
    def steer_to(x, y):
        for _ in range(200):
            way = x - author.state.pointer[0], y - author.state.pointer[1]
            push = [copysign(900 if abs(it) > 12 else 550, it) * (abs(it) > 3) for it in way]
            pad.set(leftx=push[0], lefty=push[1])
            if not any(push):
                return
            author.game.on_update(1 / 30)
            author.game.dispatch_events()
        pytest.fail("the pointer does not get there")

    def button(**state):
        pad.set(**state)
        author.game.dispatch_events()
        author.game.on_update(0.01)

    def click(name):
        left, top, right, bottom = author.widgets[name].box
        steer_to((left + right) / 2, (top + bottom) / 2)
        button(a=True)
        button(a=False)

    author.begin(file)
    pad = author.player.plug_in()
    click("tool_block")
    steer_to(250, 120)
    button(a=True)
    steer_to(300, 160)
    button(a=False)
    assert author.text.count("block") == 2
    pad.tap("back")
    assert author.text.count("block") == 1
    click("undo")
    assert author.text.count("block") == 2


def test_a_gamepad_can_leave(author):
    author.begin()
    author.game.act(Action.BACK)
    assert author.left == ["the editor"]


def test_leaving_empties_every_cache_of_the_editor(author, file):
    def filled():
        caches = [it for it in gc.get_objects() if type(it) is _lru_cache_wrapper]
        own = [it for it in caches if (it.__module__ or "").startswith(EDITOR_PACKAGES)]
        return [cache.__name__ for cache in own if cache.cache_info().currsize]

    author.begin(file)
    author.drag((330, 330))
    author.player.look()
    assert filled()
    author.click("close")
    assert filled() == []


@pytest.mark.parametrize("code", ["de", "es", "fr", "it"])
def test_every_text_of_the_editor_is_translated(code):
    english, other = (
        tomllib.loads((BASE_GAME / f"languages/{it}.toml").read_text("utf-8"))["interface"]
        for it in ("en", code)
    )
    assert {key for key in english if key.startswith("ed_")} <= other.keys()


def test_typing_is_one_step_and_escape_takes_it_back(author, file):
    author.begin(file)
    before = author.text
    author.drag((330, 330))
    author.click("block.X")
    author.type("125")
    assert "brick 125 300" in author.text
    author.click("block.W")
    author.player.send("on_text", "7")
    author.press(key.ESCAPE)
    author.ctrl(key.Z)
    assert (author.text, author.state.work.document.can_undo) == (before, False)


def test_copy_paste_nudge_and_delete(author, file):
    author.begin(file)
    author.ctrl(key.A)
    author.ctrl(key.C)
    author.press(key.DELETE)
    assert author.text == ""
    author.mouse((600, 200))
    author.ctrl(key.V)
    author.player.send("on_text_motion_select", key.MOTION_LEFT)
    assert author.text.startswith("block brick 300 310 60 60\npad 1 40 310 100\n")


def test_a_line_that_cannot_be_read_is_found_and_mended(author, file):
    file.write_text(f"blok ice 1 2 3 4\n{TWO_PADS}")
    author.begin(file)
    author.click("diagnostic", ".LINE")
    author.type("block ice 1 2 3 4")
    assert author.state.work.now.checked.faults == ()


def test_a_dropped_picture_is_measured(author, tmp_path):
    Image.new("RGB", (64, 40), "#ff00ff").save(tmp_path / "a.png")
    author.begin()
    author.player.send("on_file_drop", 0, 0, [str(tmp_path / "a.png")])
    author.drag((100, 100), (300, 100))
    author.type("12,5")
    assert author.state.tool.ruler.metres_per_unit == pytest.approx(12.5 / 200)
    author.click("ruler.METRES")
    author.player.send("on_text", "7")
    author.press(key.ESCAPE)
    assert author.state.tool.ruler.known_metres == pytest.approx(12.5)
    red, green, _ = author.player.look()[200, 250]
    assert red > 2 * green


def test_random_input_breaks_nothing_and_can_all_be_undone(author, file):
    dice, send = Random(1), author.player.send
    more = "spawn ferry 99 99 as f\nblok\nspawn portal 9 99\nwhen Landed f do hide f\n"
    file.write_text(before := file.read_text() + more)
    author.begin(file)
    document = author.state.work.document
    symbols = [*(getattr(key, it) for it in TOOL_KEYS.values()), key.ESCAPE, key.ENTER, key.TAB]
    symbols += key.DELETE, key.K, key.M, key.G, key.PAGEUP, key.Z, key.C, key.Y, key.SPACE
    leaving = {"new", "open", "close", "save", "save_as", "export", "campaign", "picture", "fly"}

    def place():
        return dice.uniform(-20, 540), dice.uniform(25, 410)

    def any_key():
        symbol = dice.choice(symbols)
        author.press(symbol, key.MOD_CTRL * (chr(symbol) in "zcyvad" and dice.random() < 0.7))

    def any_widget():
        if names := [n for n, it in author.widgets.items() if it.press and n not in leaving]:
            left, top, right, bottom = author.widgets[dice.choice(names)].box
            author.mouse((dice.uniform(left, right), dice.uniform(top, bottom)))

    def pixel():
        x, y = place()
        return x, 400 - y

    callbacks = [
        *[lambda: author.mouse(*(place() for _ in range(dice.randint(1, 3))))] * 3,
        *[any_widget] * 4,
        *[any_key] * 2,
        lambda: author.mouse(
            place(), place(), button=dice.choice([MOUSE_BUTTON_RIGHT, MOUSE_BUTTON_MIDDLE])
        ),
        lambda: send("on_mouse_press", *pixel(), 1, 0),
        lambda: send("on_mouse_release", *pixel(), 1, 0),
        lambda: send("on_mouse_scroll", *pixel(), 0, dice.choice([-3, 2])),
        lambda: send("on_text", dice.choice("07-.,# x")),
        lambda: send("on_text_motion", dice.choice([key.LEFT, key.DOWN, key.BACKSPACE])),
    ]
    for step in range(300):
        dice.choice(callbacks)()
        author.game.on_update(0.02)
        if step % 6 == 0:
            author.game.on_draw()
    assert document.can_undo
    while document.can_undo:
        document.undo()
    assert document.text.plain == before


def test_a_drag_past_the_edge_pans_a_large_field_and_the_minimap_leads_anywhere(author, file):
    file.write_text(f"size 3200 800\n{file.read_text()}")
    author.begin(file)
    x, y = author.state.camera.view.to_screen(330, 330)
    author.player.send("on_mouse_scroll", x, 400 - y, 0, 9)
    right = author.state.camera.view.edges[2]
    author.mouse(author.state.camera.view.to_screen(330, 330), *[(600, 200)] * 40)
    assert author.state.work.now.checked.shift.scenery[0].outline.x > right + 200
    author.press(key.M)
    author.mouse((504, 40))
    assert author.state.camera.middle[0] > 3000
