import json

from arcade import key

from hovercab.loading.mods.mod import BASE_GAME
from hovercab.loading.mods.registry import ModRegistry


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
        "author": "",
    }
    author.begin()
    author.click("open")
    assert [it for it in author.widgets if "file:" in it] == ["file:my-shift.txt", "file:old.txt"]
    author.click("file:old.txt", "confirm")
    assert author.state.work.document.path == old


def test_the_examples_are_all_shipped_shifts_and_open_as_copies(author, monkeypatch):
    monkeypatch.setattr(ModRegistry, "shipped", BASE_GAME / "mods")
    author.game.registry.look_again()
    del author.game.registry.base  # the real campaign
    author.begin()
    author.click("open", "folder_examples")
    paths = *BASE_GAME.glob("shifts/*.txt"), *BASE_GAME.glob("mods/*/shifts/*.txt")
    shipped = {f"file:{path.name}" for path in paths}
    seen, turns = set(), 0
    while not seen.issuperset(author.widgets):
        seen, turns = seen.union(author.widgets), turns + 1
        author.player.send("on_mouse_scroll", 320, 200, 0, -1)
    assert {name for name in seen if "file:" in name} == shipped
    for _ in range(turns):
        author.player.send("on_mouse_scroll", 320, 200, 0, 1)
    author.click("file:the-vault.txt", "confirm")
    assert "copy" in author.state.news.text
    assert (author.state.work.document.path, author.state.work.now.checked.faults) == (None, ())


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
    del author.game.registry.base  # the real campaign
    author.begin()
    author.click("open", "folder_examples", "file:thin-air.txt", "confirm", "save", "confirm")
    assert (tmp_path / "thin-air.txt").read_bytes() == (
        BASE_GAME / "shifts/thin-air.txt"
    ).read_bytes()


def test_opening_the_file_in_hand_gives_what_was_saved_on_the_way(author, file):
    author.begin(file)
    author.move_the_block()
    edited = author.text
    author.click("open", "file:mine.txt", "confirm", "save")
    assert author.text == file.read_text() == edited
