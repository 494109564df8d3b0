"""What the editor tells a newcomer, and where it begins."""

import json
import zipfile
from types import SimpleNamespace

import pytest
from arcade import key

from components.flight import Body
from hovercab.editor.proving import Verdict
from hovercab.loading.mods.mod import BASE_GAME
from hovercab.loading.mods.shelf import Shelf
from hovercab.pilot.proof import prove, shipped_proof
from hovercab.ui.editor.layout import SIDE, STATUS_TOP
from hovercab.ui.editor.status import complaints
from hovercab.ui.editor.tips import tip_place
from tests.helpers import TWO_PADS

STRAIGHT_UP = "pad 1 280 120 80\nriders 1>up\n"


@pytest.fixture
def begin(author, tmp_path):
    def with_text(text):
        (path := tmp_path / "mine.txt").write_text(text)
        author.begin(path)
        return path

    return with_text


def let_the_pilot_fly(author):
    lookout, now = author.desk.lookout, author.desk.bench.now
    proof = prove(now.checked.shift)
    verdict = Verdict(cleared=proof.cleared, controls=proof.controls)
    lookout.proving = SimpleNamespace(news=SimpleNamespace(verdict=verdict, paid=0))
    lookout._subject = now.text, now.library


def test_lone_portals_are_marked_until_one_choice_links_both(author, begin):
    begin(before := f"spawn portal 200 100\nspawn portal 400 100\n{TWO_PADS}")
    assert [it.is_doubt for it in complaints(author.desk)] == [True, True]
    author.click("complaint", "Portal.twin", "choice:portal1")
    assert author.text.startswith(
        "spawn portal 400 100 as portal2 Portal.twin=portal1\n", author.text.index("\n") + 1
    )
    assert author.text.startswith("spawn portal 200 100 as portal1 Portal.twin=portal2\n")
    assert complaints(author.desk) == []
    author.ctrl(key.Z)
    assert author.text == before


def test_a_cannon_is_aimed_by_its_handle(author, begin):
    begin(f"spawn cannon 200 100\n{TWO_PADS}")
    author.drag((209, 109))
    author.drag((254, 109), (159, 110))
    assert author.text.startswith("spawn cannon 200 100 Spawner.vx=-100\n")


def test_export_asks_while_there_is_no_proof_and_enter_does_not_agree(author, begin, tmp_path):
    begin(STRAIGHT_UP)
    author.ctrl(key.E)
    author.press(key.ENTER)
    assert author.desk.dialog is None
    author.click("export", "export_anyway")
    author.type("out")
    assert "no proof" in author.desk.news[0]
    assert not any("replay" in name for name in zipfile.ZipFile(tmp_path / "out.zip").namelist())


@pytest.mark.parametrize("added", ["block ice 270 60 100 9", "spawn portal 9 200"])
def test_export_asks_after_a_failed_proof_and_about_an_idle_thing(author, begin, added):
    shaft = "block ice 260 20 10 110\nblock ice 370 20 10 110\nblock ice 260 130 120 9"
    begin(f"{shaft}\n{added}\n{STRAIGHT_UP}")
    let_the_pilot_fly(author)
    assert author.desk.lookout.verdict.cleared == ("portal" in added)
    author.click("export")
    assert "export_anyway" in author.widgets


def test_a_proved_shift_is_exported_at_once_and_with_its_ghost(author, begin, tmp_path):
    begin(STRAIGHT_UP)
    let_the_pilot_fly(author)
    author.click("export")
    author.type("out")
    campaign = Shelf([tmp_path / "out.zip"]).named[0].campaign
    proof = shipped_proof(campaign, campaign.library.load(campaign.shifts[0]))
    assert proof.controls == author.desk.lookout.verdict.controls


def test_no_tooltip_lies_over_the_news_or_the_side_panel(author, begin):
    begin(f"blok\n{TWO_PADS}")
    news = 90, 30, 420, 60
    for widget in filter(lambda it: it.tip, author.editing.scene.widgets):
        x, y = tip_place(170, 30, widget.box, news)
        assert x + 170 <= SIDE[0]
        assert y >= news[3] or y + 30 <= news[1] or x >= news[2] or x + 170 <= news[0]


def test_specials_are_explained_and_machines_come_first(author):
    author.begin()
    author.click("tool_spawn")
    tiles = [name for name in author.widgets if name.startswith("tile:")]
    assert tiles[:4] == ["tile:button", "tile:door", "tile:portal", "tile:switch"]
    assert "“Shot”" in author.widgets["tile:cannon"].tip


def test_many_mistakes_get_the_idle_panel(author, begin):
    begin("blok\n" * 6 + TWO_PADS)
    shown = [it for it in author.editing.scene.widgets if it.name == "complaint"]
    assert [it.y < STATUS_TOP for it in shown] == [True] * 6


@pytest.mark.parametrize("is_there", [True, False])
def test_a_first_save_goes_to_the_documents_or_else_home(author, tmp_path, monkeypatch, is_there):
    documents = tmp_path / "Documents"
    monkeypatch.setattr("hovercab.editor.folders.user_documents_path", lambda: documents)
    if is_there:
        documents.mkdir()
    author.begin()
    author.click("save", "confirm")
    assert author.desk.bench.document.path.parent == (documents if is_there else tmp_path)


def test_open_begins_with_the_recent_shifts_that_are_still_there(author, tmp_path, home):
    (tmp_path / "far").mkdir()
    (old := tmp_path / "far" / "old.txt").write_text("sea 9\n")
    recent = [str(tmp_path / "gone.txt"), str(old)]
    (home / "editor.json").write_text(json.dumps({"version": 1, "folder": "", "recent": recent}))
    author.begin()
    author.click("save", "confirm")
    assert json.loads((home / "editor.json").read_text()) == {
        "version": 1,
        "folder": str(tmp_path),
        "recent": [str(tmp_path / "my-shift.txt"), *recent],
    }
    author.begin()
    author.click("open")
    assert [it for it in author.widgets if "file:" in it] == ["file:my-shift.txt", "file:old.txt"]
    author.click("file:old.txt", "confirm")
    assert author.desk.bench.document.path == old


def test_the_examples_are_all_shipped_shifts_and_open_as_copies(author, monkeypatch):
    monkeypatch.setattr(Shelf, "shipped", BASE_GAME / "mods")
    author.game.shelf.look_again()
    del author.game.shelf.base  # the real campaign
    author.begin()
    author.click("open", "folder_examples")
    paths = *BASE_GAME.glob("shifts/*.txt"), *BASE_GAME.glob("mods/*/shifts/*.txt")
    shipped = {f"file:{path.name}" for path in paths}
    assert {name for name in author.widgets if "file:" in name} == shipped
    author.click("file:the-vault.txt", "confirm")
    assert "copy" in author.desk.news[0]
    assert (author.desk.bench.document.path, author.desk.bench.now.checked.faults) == (None, ())


def test_the_news_of_recovered_work_stays_until_the_author_stirs(author, begin, home):
    file = begin(f"block brick 300 300 60 60\n{TWO_PADS}")
    author.drag((330, 330), (330, 230))
    author.editing.files.keep()
    (kept,) = (home / "recovery").glob("*.json")
    kept.with_name("killed.json").write_bytes(kept.read_bytes())
    file.write_text("# theirs\n")
    author.begin()
    author.editing.scene.advance(60)
    assert "is back" in author.desk.news[0]
    assert "Another program" in author.desk.news[0]
    author.press(key.V)
    author.editing.scene.advance(60)
    assert author.desk.news is None


def test_a_higher_field_gets_more_sky_and_gives_it_back(author, begin):
    things = "lift 3 9 {} 60 {} 8\nspawn tow-truck 99 {} Boss.arena=0,{},640,200\nsea {}\n"
    pads = "pad 1 200 {} 60\nriders 1>up\n"
    low, high = (
        (things + pads).format(*(y + by for y in (300, 200, 99, 50, 380, 300))) for by in (0, 400)
    )
    begin(f"size 640 400\n{low}")
    for height, wanted in ("800", high), ("400", low):
        author.click("tab_shift", "size.H")
        author.type(height)
        assert author.text == f"size 640 {height}\n{wanted}"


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


def test_no_ghost_covers_what_was_just_placed_until_the_pointer_moves_on(author):
    author.begin()
    author.drag((200, 200))
    assert (author.desk.tool.offer, author.desk.bench.guides) == ((), (None, None))
    author.player.send("on_mouse_motion", 400, 200, 1, 1)
    author.game.on_update(0.01)
    assert author.desk.tool.offer


def test_the_selected_things_warning_comes_first(author, begin):
    begin(f"spawn portal 200 100\nspawn door 400 100\n{TWO_PADS}")
    author.drag((406, 130))
    selected = author.desk.bench.selected
    first = next(it for it in author.editing.scene.widgets if it.name == "complaint")
    first.press((0, 0))
    assert author.desk.bench.selected == selected != []
