import errno
import os
import tomllib
from random import Random

import pytest
from arcade import MOUSE_BUTTON_MIDDLE, MOUSE_BUTTON_RIGHT, key
from PIL import Image

from components.flight import Body
from hovercab.editor.recovery import Recovery
from hovercab.loading.mods.archive import open_mod
from hovercab.loading.mods.checking import load_mod
from hovercab.loading.mods.mod import BASE_GAME
from hovercab.ui.controls.actions import Action
from hovercab.ui.editor.commands import TOOL_KEYS
from tests.helpers import TWO_PADS, write_mod


@pytest.fixture
def file(tmp_path):
    (path := tmp_path / "mine.txt").write_text(f"block brick 300 300 60 60\n{TWO_PADS}")
    return path


def move_the_block(author):
    author.drag((330, 330), (330, 230))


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
    campaign = load_mod(open_mod(tmp_path / "first-try.zip"), trusted=False)
    shift = campaign.library.load(campaign.shifts[0])
    counts = map(len, (shift.scenery, shift.pads, shift.movers, shift.spawns, shift.trips))
    assert [*counts, shift.theme.name, shift.scenery[-1].text] == [
        3,
        4,
        1,
        1,
        3,
        "night",
        "Dive bar",
    ]


def test_the_title_marks_unsaved_work(author, file, monkeypatch):
    captions = []
    monkeypatch.setattr(author.game, "set_caption", captions.append)
    author.begin(file)
    marks = []
    for step in (None, move_the_block, key.Z, key.Y, key.S, key.Z):
        step(author) if callable(step) else step and author.ctrl(step)
        author.player.look()
        marks.append(captions[-1].startswith("* mine.txt"))
    assert marks == [False, True, False, True, False, True]


def test_the_picture_follows_an_edit_and_its_undoing(author, file):
    def colour_at_the_block():
        for _ in range(100):
            pixels = author.player.look()
            if author.editing.scene.kept.is_kept:
                break
        x, y = author.desk.camera.view.to_screen(325, 335)
        return tuple(pixels[round(y), round(x)])

    author.begin(file)
    before = colour_at_the_block()
    move_the_block(author)
    assert colour_at_the_block() != before
    author.ctrl(key.Z)
    author.player.wait(0.1)
    assert colour_at_the_block() == before
    author.press(key.K)
    assert colour_at_the_block() == (255, 255, 255)


def test_closing_asks_only_when_there_is_something_to_lose_even_in_flight(author, file):
    author.begin(file)
    move_the_block(author)
    author.press(key.F5)
    author.player.send("on_close")
    author.click("cancel")
    assert (author.player.scene, author.left) == ("Editor", [])
    author.player.send("on_close")
    author.click("save")
    assert (author.left, file.read_text()) == (["the game"], author.text)
    author.begin(file)
    author.click("close")
    assert author.left[1:] == ["the editor"]


def test_a_gamepad_can_leave(author):
    author.begin()
    author.game.act(Action.BACK)
    assert author.left == ["the editor"]


def test_work_in_the_middle_of_a_drag_is_kept_within_seconds(author, file, home):
    author.begin(file)
    x, y = author.desk.camera.view.to_screen(330, 330)
    author.player.send("on_mouse_press", x, 400 - y, 1, 0)
    author.player.send("on_mouse_drag", x, 450 - y, 0, 50, 1, 0)
    author.player.wait(3)
    (kept,) = (home / "recovery").glob("*.json")
    kept.with_name("killed.json").write_bytes(kept.read_bytes())
    author.begin()
    assert "block brick 300 235" in author.text
    assert (author.desk.bench.document.path, author.desk.bench.document.unsaved) == (file, True)


def test_work_that_was_given_up_does_not_come_back(author, file, home):
    author.begin(file)
    move_the_block(author)
    author.player.wait(3)
    author.click("close", "discard")
    assert Recovery(home / "recovery").restore() is None


@pytest.mark.parametrize(("number", "why"), [(errno.ENOSPC, "full"), (errno.EROFS, "read-only")])
def test_a_save_that_fails_gets_a_message_and_does_not_close(
    author, file, monkeypatch, number, why
):
    def fail(_):
        raise OSError(number, os.strerror(number))

    before = file.read_text()
    author.begin(file)
    move_the_block(author)
    monkeypatch.setattr(os, "fsync", fail)
    author.click("close", "save")
    assert why in author.desk.news[0]
    assert (author.left, file.read_text(), author.desk.bench.document.unsaved) == ([], before, True)


def test_a_change_by_another_program_is_taken_or_asked_about(author, file):
    author.begin(file)
    file.write_text(theirs := f"# theirs\n{author.text}")
    author.player.wait(3)
    assert author.text == theirs
    move_the_block(author)
    file.write_text("# again\n")
    author.ctrl(key.S)
    assert file.read_text() == "# again\n"
    author.click("overwrite")
    assert file.read_text() == author.text


def test_open_remembers_the_folder_and_save_as_asks_before_it_replaces(author, file, tmp_path):
    (tmp_path / "far").mkdir()
    (other := tmp_path / "far" / "other.txt").write_text("sea 9\n")
    author.begin()
    author.click("open", "file:far", "file:other.txt", "confirm")
    assert author.text == "sea 9\n"
    author.begin(file)
    author.click("open", "folder_browse")
    assert "file:other.txt" in author.widgets
    author.press(key.ESCAPE)
    author.click("save_as")
    author.type("far/other")
    assert other.read_text() == "sea 9\n"
    author.click("overwrite")
    assert other.read_text() == file.read_text()


def test_the_games_own_shifts_are_saved_elsewhere(author, tmp_path):
    del author.game.shelf.base  # the real campaign
    author.begin()
    author.click("open", "folder_examples", "file:thin-air.txt", "confirm", "save", "confirm")
    assert (tmp_path / "thin-air.txt").read_bytes() == (
        BASE_GAME / "shifts/thin-air.txt"
    ).read_bytes()


def test_a_folder_that_refused_the_file_is_not_offered_again(author, tmp_path):
    author.begin()
    (tmp_path / "far").mkdir()
    author.click("save")
    author.type("far/" + "a" * 300)
    author.click("save")
    assert author.desk.dialog.folder == tmp_path


@pytest.mark.parametrize("code", ["de", "es", "fr", "it"])
def test_every_text_of_the_editor_is_translated(code):
    english, other = (
        tomllib.loads((BASE_GAME / f"languages/{it}.toml").read_text("utf-8"))["interface"]
        for it in ("en", code)
    )
    assert {key for key in english if key.startswith("ed_")} <= other.keys()


def test_flying_from_the_pointer(author, file):
    author.begin(file)
    author.drag((200, 100))
    author.press(key.F5, key.MOD_SHIFT)
    body = author.player.part(Body)
    assert (body.x + body.width / 2, body.y + body.height / 2) == pytest.approx((200, 100))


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
    assert (author.text, author.desk.bench.document.can_undo) == (before, False)


def test_copy_paste_nudge_and_delete(author, file):
    author.begin(file)
    author.ctrl(key.A)
    author.ctrl(key.C)
    author.press(key.DELETE)
    assert author.text == "riders 1>2 2>up\n"
    author.mouse((600, 200))
    author.ctrl(key.V)
    author.player.send("on_text_motion_select", key.MOTION_LEFT)
    assert author.text.startswith("block brick 300 310 60 60\npad 1 40 310 100\n")


def test_a_line_that_cannot_be_read_is_found_and_mended(author, file):
    file.write_text(f"blok ice 1 2 3 4\n{TWO_PADS}")
    author.begin(file)
    author.click("complaint", ".LINE")
    author.type("block ice 1 2 3 4")
    assert author.desk.bench.now.checked.faults == ()


def test_a_dropped_picture_is_measured(author, tmp_path):
    Image.new("RGB", (64, 40), "#ff00ff").save(tmp_path / "a.png")
    author.begin()
    author.player.send("on_file_drop", 0, 0, [str(tmp_path / "a.png")])
    author.drag((100, 100), (300, 100))
    author.type("12,5")
    assert author.desk.ruler.metres_per_unit == pytest.approx(12.5 / 200)
    red, green, _ = author.player.look()[200, 250]
    assert red > 2 * green


def test_a_mods_python_runs_only_after_a_question(author, tmp_path):
    files = {"mod.py": "def setup(mod): pass", "shifts/a.txt": TWO_PADS}
    author.begin(write_mod(tmp_path / "code", files) / "shifts" / "a.txt")
    author.press(key.F5)
    author.press(key.ENTER)
    assert author.player.scene == "Editor"
    author.press(key.F5)
    author.click("trust_it")
    assert author.player.scene == "Play"


def test_random_input_breaks_nothing_and_can_all_be_undone(author, file):
    dice, send = Random(1), author.player.send
    file.write_text(before := file.read_text() + "spawn ferry 99 99\nblok\nspawn portal 9 99\n")
    author.begin(file)
    document = author.desk.bench.document
    symbols = [*(getattr(key, it) for it in TOOL_KEYS.values()), key.ESCAPE, key.ENTER, key.TAB]
    symbols += key.DELETE, key.K, key.M, key.G, key.PAGEUP, key.Z, key.C, key.Y, key.SPACE
    leaving = {"new", "open", "close", "save", "save_as", "export", "picture", "fly"}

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

    deeds = [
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
        dice.choice(deeds)()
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
    x, y = author.desk.camera.view.to_screen(330, 330)
    author.player.send("on_mouse_scroll", x, 400 - y, 0, 9)
    right = author.desk.camera.view.edges[2]
    author.mouse(author.desk.camera.view.to_screen(330, 330), *[(600, 200)] * 40)
    assert author.desk.bench.now.checked.shift.scenery[0].outline.x > right + 200
    author.press(key.M)
    author.mouse((504, 40))
    assert author.desk.camera.middle[0] > 3000
