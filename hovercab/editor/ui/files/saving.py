"""Save and Save as, and the question before unsaved work is left."""

from functools import partial
from pathlib import Path

from hovercab.editor.files.export import stem_for
from hovercab.editor.ui.dialogs.file_dialog import Wanted
from hovercab.editor.ui.dialogs.question import Question
from hovercab.editor.ui.files.asking import ask_for_file, try_writing
from hovercab.editor.ui.files.safety import keep_draft, reload
from hovercab.editor.ui.state import EditorState
from hovercab.ui.menu import Callback, Choice


def save(state: EditorState, then: Callback = lambda: None) -> None:
    document = state.work.document
    if document.path is None:
        save_as(state, then)
    elif document.changed_elsewhere():
        choices: list[Choice] = [
            ("save_as", partial(save_as, state, then)),
            ("overwrite", partial(_save_to, state, then, document.path)),
            ("take_theirs", partial(reload, state)),
        ]
        note = state.text("changed_note", file=document.path.name)
        state.dialog = Question(state, "changed", note, choices)
    else:
        _save_to(state, then, document.path)


def save_as(state: EditorState, then: Callback = lambda: None) -> None:
    path = state.work.document.path
    shift = state.work.now.checked.shift
    heading, name = ("save_as", path.name) if path else ("save", f"{stem_for(shift.name)}.txt")
    ask_for_file(state, Wanted(heading, [".txt"], name), partial(_save_to, state, then))


def leaving(state: EditorState, go: Callback) -> None:
    """Go on, once nothing can be lost that the author wants."""

    def discard() -> None:
        state.recovery.forget()
        state.lasting_troubles.clear()
        go()

    state.end_typing()
    state.tool.finish()
    if state.work.document.unsaved:
        choices: list[Choice] = [("save", partial(save, state, discard)), ("discard", discard)]
        state.dialog = Question(state, "unsaved", state.work.now.checked.shift.name, choices)
    else:
        discard()


def _save_to(state: EditorState, then: Callback, path: Path) -> None:
    if try_writing(state, path, partial(state.work.save_as, path), "saved"):
        state.lasting_troubles.discard("changed_elsewhere")
        keep_draft(state)
        then()
