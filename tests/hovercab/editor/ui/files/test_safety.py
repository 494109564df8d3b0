from arcade import key

from hovercab.editor.files.recovery import Recovery
from hovercab.editor.files.saving import keep_draft
from tests.helpers import TWO_PADS


def test_work_in_the_middle_of_a_drag_is_kept_within_seconds(author, file, home):
    author.begin(file)
    x, y = author.state.camera.view.to_screen(330, 330)
    author.player.send("on_mouse_press", x, 400 - y, 1, 0)
    author.player.send("on_mouse_drag", x, 450 - y, 0, 50, 1, 0)
    author.player.wait(3)
    (kept,) = (home / "recovery").glob("*.json")
    kept.with_name("killed.json").write_bytes(kept.read_bytes())
    author.begin()
    assert "block brick 300 235" in author.text
    assert (author.state.work.document.path, author.state.work.document.unsaved) == (file, True)


def test_work_that_was_given_up_does_not_come_back(author, file, home):
    author.begin(file)
    author.move_the_block()
    author.player.wait(3)
    author.click("close", "discard")
    assert Recovery(home / "recovery").restore() is None


def test_a_change_by_another_program_is_taken_or_asked_about(author, file):
    author.begin(file)
    file.write_text(theirs := f"# theirs\n{author.text}")
    author.player.wait(3)
    assert author.text == theirs
    author.move_the_block()
    file.write_text("# again\n")
    author.ctrl(key.S)
    assert file.read_text() == "# again\n"
    author.click("overwrite")
    assert file.read_text() == author.text


def test_the_news_of_recovered_work_stays_until_the_author_stirs(author, begin, home):
    file = begin(f"block brick 300 300 60 60\n{TWO_PADS}")
    author.drag((330, 330), (330, 230))
    keep_draft(author.state)
    (kept,) = (home / "recovery").glob("*.json")
    kept.with_name("killed.json").write_bytes(kept.read_bytes())
    file.write_text("# theirs\n")
    author.begin()
    author.editing.scene.advance(60)
    assert "is back" in author.state.news.text
    assert "Another program" in author.state.news.text
    author.press(key.V)
    author.editing.scene.advance(60)
    assert author.state.news.text == ""


def test_after_a_failure_of_the_game_the_next_editor_has_the_work(author, file):
    author.begin(file)
    author.move_the_block()
    author.player.wait(3)
    failed = author.editing
    author.game.clean_ups.close()
    author.begin()
    assert author.text == failed.state.work.text.plain != file.read_text()


def test_an_edit_is_safe_at_once_from_a_process_that_is_ended(author, file, home):
    author.begin(file)
    author.move_the_block()
    author.player.wait(0.3)
    assert len([*(home / "recovery").glob("*.json")]) == 1
