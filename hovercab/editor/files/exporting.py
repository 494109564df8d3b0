"""Export, and its questions about a shift that may not be ready."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from components.flight import Controls
from hovercab.editor.files.dialog import FileRequest
from hovercab.editor.files.export import Export, exported, stem_for
from hovercab.editor.files.saving import ask_for_file, try_writing
from hovercab.editor.question import Question
from hovercab.editor.state import EditorState
from hovercab.editor.widgets import TextEntry
from hovercab.files import write_unless_protected
from hovercab.loading.diagnostics import printable

MOST_NAMED = 12  # of the files that are left out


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
    author = TextEntry("author", state.preferences.value.author)
    name = f"{stem_for(state.work.now.checked.shift.name)}.zip"
    wanted = FileRequest("export", [".zip"], name, more=[author])

    def write(path: Path) -> None:
        by, proof = author.text.strip(), _proof(state)
        pack = partial(exported, state.work.now, by, proof)
        write_export(state, path, by, pack, "exported" if proof else "exported_unproved")

    ask_for_file(state, wanted, write)


def write_export(
    state: EditorState, path: Path, author: str, pack: Callable[[], Export], news: str
) -> None:
    """And tell the author what was left out."""

    def write() -> None:
        data, left_out[:] = pack()
        write_unless_protected(path, data)

    if any(path.resolve() == mod.source.resolve() for mod in state.work.now.library.mods):
        state.news.warn(state.text("export_over_mod", file=path.name))
        return
    left_out = list[str]()
    state.preferences.change(lambda before: replace(before, author=author))
    if try_writing(state, path, write, news) and left_out:
        names = ", ".join(left_out[:MOST_NAMED]) + ", …" * (len(left_out) > MOST_NAMED)
        note = state.text("left_out", count=len(left_out), files=printable(names))
        state.news.insist(f"{state.news.text}\n{note}")


def _proof(state: EditorState) -> Sequence[Controls]:
    verdict = state.verdict
    return verdict.controls if verdict and verdict.cleared else ()
