"""New and Open, and choosing a picture to lay underneath."""

from functools import partial
from pathlib import Path

from hovercab.editor.document import Document
from hovercab.editor.files.dialog import FileRequest, ListedFile
from hovercab.editor.files.saving import ask_for_file, leaving, recover_draft, remember, tell_of
from hovercab.editor.state import EditorState
from hovercab.editor.text.rows import decode
from hovercab.editor.underlay import SUFFIXES, load_underlay
from hovercab.loading.diagnostics import ContentError
from hovercab.loading.mods.mod import BASE_GAME
from hovercab.ui.window import GameWindow


def new_document(game: GameWindow, path: Path | None = None) -> Document:
    name = game.language.text("ed_first_name")
    text = decode(f"name {name}\ntheme day\ngate 280 360\n".encode(errors="replace"))
    return Document(text, path.absolute() if path else None)


def new_shift(state: EditorState) -> None:
    leaving(state, lambda: state.load(new_document(state.game)))


def ask_for_shift(state: EditorState) -> None:
    recent = [ListedFile(path.name, path) for path in state.preferences.value.recent_files]
    lists = {"folder_recent": recent} if recent else {}
    lists["folder_examples"] = _examples(state.game)
    dialog = ask_for_file(
        state, FileRequest("open", [".txt"], lists=lists), partial(open_shift, state)
    )
    if recent:
        dialog.show_list("folder_recent")


def open_shift(state: EditorState, path: Path) -> None:
    leaving(state, partial(_open, state, path))  # which may yet save to that very file


def ask_for_picture(state: EditorState) -> None:
    ask_for_file(state, FileRequest("picture_choose", SUFFIXES), partial(open_picture, state))


def open_picture(state: EditorState, path: Path) -> None:
    try:
        state.underlay = load_underlay(path, *state.camera.size)
    except ContentError as error:
        tell_of(state, error)
    else:
        state.choose("ruler")


def _open(state: EditorState, path: Path) -> None:
    try:
        document = Document.open(path)
    except ContentError as error:
        tell_of(state, error)
        return
    if path.is_relative_to(BASE_GAME):  # the game's own are there to start from
        state.load(Document(document.text))
        state.news.tell(state.text("opened_copy"))
    else:
        state.load(document)
        remember(state, path)
        recover_draft(state, path)


def _examples(game: GameWindow) -> list[ListedFile]:
    """The shifts of every campaign that comes with the game, by their titles."""
    return [
        ListedFile(titles.get(path.stem.lower(), path.stem), path)
        for campaign in game.registry.campaigns()
        if campaign.shifts[0].is_relative_to(BASE_GAME)
        for titles in [game.language_for(campaign).shifts]
        for path in campaign.shifts
    ]
