"""Between saves: a copy of the work in case of a crash, and an eye on the shift's file."""

from pathlib import Path

from hovercab.editor.ui.state import EditorState
from hovercab.editor.workspace import Sketch
from hovercab.loading.diagnostics import ContentError


def keep_draft(state: EditorState) -> None:
    try:
        state.recovery.keep(state.work.document, state.work.sketched)
    except OSError:
        _warn_once(state, "no_recovery")


def recover_draft(state: EditorState, path: Path | None) -> None:
    """What a crash left of this file; or with none, of any."""
    if document := state.recovery.restore(path):
        state.load(document)
        state.news.insist(state.text("recovered"))


def look_at_the_file(state: EditorState) -> None:
    document = state.work.document
    if state.dialog or state.entry or not document.changed_elsewhere():
        return
    if document.unsaved or state.work.sketch != Sketch():
        _warn_once(state, "changed_elsewhere")
    else:
        reload(state)


def reload(state: EditorState) -> None:
    try:
        state.work.document.reload()
    except ContentError:
        _warn_once(state, "changed_elsewhere")
    else:
        state.news.tell(state.text("reloaded"))


def _warn_once(state: EditorState, key: str) -> None:
    if key not in state.lasting_troubles:
        state.lasting_troubles.add(key)
        state.news.warn(state.text(key))
