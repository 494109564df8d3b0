import pytest
from arcade import key

from components.flight import Body
from hovercab.cli.shared.graphics import open_editor
from hovercab.ui.flows.front import show_title
from tests.helpers import TWO_PADS, write_mod


def test_flying_from_the_pointer(author, file):
    author.begin(file)
    author.drag((200, 100))
    author.press(key.F5, key.MOD_SHIFT)
    body = author.player.part(Body)
    assert (body.x + body.width / 2, body.y + body.height / 2) == pytest.approx((200, 100))


def test_a_mods_python_runs_only_after_a_question(author, tmp_path):
    files = {"mod.py": "def setup(mod): pass", "shifts/a.txt": TWO_PADS}
    author.begin(write_mod(tmp_path / "code", files) / "shifts" / "a.txt")
    author.press(key.F5)
    author.press(key.ENTER)
    assert author.player.scene == "Editor"
    author.press(key.F5)
    author.click("trust_it")
    assert author.player.scene == "Play"


def test_after_a_crash_a_flight_from_the_pointer_begins_there_again(author, begin):
    begin(f"block ice 150 200 100 20\n{TWO_PADS}")
    author.drag((200, 100))
    author.press(key.F5, key.MOD_SHIFT)
    phases = []
    while phases[-2:] != ["crashed", "playing"]:
        author.game.on_update(0.05)
        phases.append(author.player.flight.phase)
        assert len(phases) < 400
    author.game.on_update(0.01)
    body = author.player.part(Body)
    assert (body.x + body.width / 2, body.y + body.height / 2) == pytest.approx((200, 100), abs=2)


def test_nudges_on_both_sides_of_a_flight_are_undone_apart(author, file):
    author.begin(file)
    author.drag((330, 330))
    for _ in range(2):
        author.player.send("on_text_motion", key.MOTION_RIGHT)
        author.press(key.F5)
        author.press(key.F5)
    author.ctrl(key.Z)
    assert "block brick 301 300" in author.text


def test_the_title_opens_the_editor_that_it_was_given(author):
    author.game.open_editor = open_editor
    show_title(author.game)
    author.player.choose("editor")
    assert author.player.scene == "Editor"


def test_starts_are_placed_follow_their_pads_and_are_flown_with_rivals(author, begin):
    begin("pad 1 20 300 120\npad 2 260 300 120\npad 3 480 300 120\nriders 2>up\n")
    author.drag((300, 302))
    author.click("seat_2")
    author.drag((520, 302))
    author.click("seat_4", "pad.N")
    assert "start 1 2 1 3\n" in author.text
    author.type("7")
    assert "start 1 2 1 7\n" in author.text
    author.drag((300, 302))
    author.press(key.DELETE)
    assert "start 1 1 7\n" in author.text
    author.ctrl(key.Z)
    author.click("tab_shift", "cabs.COUNT")
    author.type("3")
    assert "cabs 3\n" in author.text
    for symbol, seats in ((key.F5, 3), (key.F6, 4)):
        author.press(symbol)
        assert author.editing.flight.lineup.rivals == [*range(1, seats)]
        assert len(author.player.flight.crafts) == seats
        author.player.look()
        author.press(key.F5)
