"""Saving, the safety copy between saves, and the question before unsaved work is left."""

import errno
import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from hovercab.editor.campaign.my_shifts import MyShifts, parcels_of, publish
from hovercab.editor.files.dialog import FileDialog, FileRequest
from hovercab.editor.files.export import stem_for
from hovercab.editor.question import Question
from hovercab.editor.state import EditorState
from hovercab.editor.workspace import Sketch
from hovercab.loading.diagnostics import ContentError
from hovercab.loading.mods.registry import MY_SHIFTS
from hovercab.ui.menu import Callback, Choice
from hovercab.ui.troubles import in_short

WHY_NOT = {
    **dict.fromkeys((errno.ENOSPC, errno.EDQUOT), "disk_full"),
    **dict.fromkeys((errno.EACCES, errno.EPERM, errno.EROFS), "read_only"),
}


def ask_for_file(
    state: EditorState, wanted: FileRequest, use: Callable[[Path], None]
) -> FileDialog:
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
    ask_for_file(state, FileRequest(heading, [".txt"], name), partial(_save_to, state, then))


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
        update_my_shifts(state, lambda it: it.with_shift(path))
        then()


def update_my_shifts(state: EditorState, how: Callable[[MyShifts], MyShifts]) -> None:
    """Change the list, and bring the game up to date with it."""
    game = state.game
    state.my_shifts.change(how)
    state.parcels = parcels_of(state.my_shifts.value.shifts, game.registry, state.parcels)
    try:
        publish(state.parcels.values(), game.registry)
    except (OSError, ContentError):
        _warn_once(state, "not_published")
    if game.campaign.key.startswith(MY_SHIFTS):
        game.campaign = game.registry.campaign_of(game.campaign.key) or game.registry.base
