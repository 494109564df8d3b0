"""Export, and its questions about a shift that may not be ready."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from components.flight import Controls
from hovercab.editor.files.export import exported, stem_for
from hovercab.editor.ui.dialogs.file_dialog import Wanted
from hovercab.editor.ui.dialogs.question import Question
from hovercab.editor.ui.files.asking import ask_for_file, try_writing
from hovercab.editor.ui.state import EditorState
from hovercab.editor.ui.widgets.entry import Entry
from hovercab.files import write_unless_protected


def export(state: EditorState) -> None:
    if state.work.now.checked.faults:
        state.news.warn(state.text("export_faulty"))
    elif not _proof(state):
        _ask_first(state, "not_proved_yet", "no_way" if state.verdict else "export_unproved")
    elif state.preview.warnings:
        _ask_first(state, "warnings", "warnings_note")
    else:
        _ask_where(state)


def _ask_first(state: EditorState, heading: str, note: str) -> None:
    choices = [("export_anyway", partial(_ask_where, state))]
    state.dialog = Question(state, heading, state.text(note), choices, cautious=True)


def _ask_where(state: EditorState) -> None:
    author = Entry("author", state.preferences.value.author)
    name = f"{stem_for(state.work.now.checked.shift.name)}.zip"
    wanted = Wanted("export", [".zip"], name, more=[author])
    ask_for_file(state, wanted, lambda path: _write(state, path, author.text.strip()))


def _write(state: EditorState, path: Path, author: str) -> None:
    def pack() -> None:
        write_unless_protected(path, exported(state.work.now, author, proof))

    proof = _proof(state)
    state.preferences.change(lambda before: replace(before, author=author))
    try_writing(state, path, pack, "exported" if proof else "exported_unproved")


def _proof(state: EditorState) -> Sequence[Controls]:
    verdict = state.verdict
    return verdict.controls if verdict and verdict.cleared else ()
