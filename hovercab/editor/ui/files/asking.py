"""Asking for a file, writing it, and saying what went wrong."""

import errno
import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from hovercab.editor.ui.dialogs.file_dialog import FileDialog, Wanted
from hovercab.editor.ui.dialogs.question import Question
from hovercab.editor.ui.state import EditorState
from hovercab.loading.diagnostics import ContentError
from hovercab.ui.menu import Callback
from hovercab.ui.troubles import in_short

WHY_NOT = {
    **dict.fromkeys((errno.ENOSPC, errno.EDQUOT), "disk_full"),
    **dict.fromkeys((errno.EACCES, errno.EPERM, errno.EROFS), "read_only"),
}


def ask_for_file(state: EditorState, wanted: Wanted, use: Callable[[Path], None]) -> FileDialog:
    def chosen(path: Path) -> None:
        if wanted.name and os.path.lexists(path):
            state.dialog = Question(
                state, "replace", path.name, [("overwrite", partial(use, path))], cautious=True
            )
        else:
            use(path)

    path = state.work.document.path
    folder = path.parent if path and wanted.name else state.preferences.value.place
    state.news.clear()
    state.dialog = dialog = FileDialog(state, wanted, folder, chosen)
    return dialog


def try_writing(state: EditorState, path: Path, write: Callback, news: str) -> bool:
    """Whether it worked. Either way, the author is told."""
    try:
        write()
    except OSError as error:
        why = state.text(key) if (key := WHY_NOT.get(error.errno or 0)) else f"{error.strerror}."
        state.news.warn(state.text("not_written", file=path, why=why))
    except ContentError as error:
        tell_of(state, error)
    else:
        state.news.tell(state.text(news, file=path))
        remember(state, path)
        return True
    return False


def remember(state: EditorState, file: Path) -> None:
    if state.preferences.value.after(file) != state.preferences.value:
        state.preferences.change(lambda before: before.after(file))


def tell_of(state: EditorState, error: ContentError) -> None:
    state.news.warn("\n".join(in_short(error, state.game.language)))
