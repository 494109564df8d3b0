"""What the top bar and the keys can ask for."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple, TypeAlias

from components.shapes import Point
from hovercab.editor.campaign.dialog import CampaignDialog
from hovercab.editor.files.exporting import export
from hovercab.editor.files.opening import ask_for_picture, ask_for_shift, new_shift
from hovercab.editor.files.saving import leaving, save, save_as
from hovercab.editor.layout import PORT
from hovercab.editor.state import EditorState, Option
from hovercab.ui.menu import Callback

TOOL_KEYS = {
    "select": "V",
    "block": "B",
    "poly": "P",
    "oval": "O",
    "beam": "I",
    "sign": "T",
    "deco": "D",
    "pad": "A",
    "fuel": "F",
    "lift": "L",
    "mover": "H",
    "spawn": "N",
    "riders": "R",
    "zone": "Z",
    "rules": "C",
    "gate": "E",
    "sea": "W",
    "ruler": "U",
}


class Command(NamedTuple):
    """Something that a button or a key can ask for."""

    callback: Callback
    keys: tuple[str, ...] = ()  # as arcade names them, after `Ctrl+` and `Shift+`
    usable: Callable[[], object] = lambda: True
    is_on: Callable[[], object] = lambda: False


Commands: TypeAlias = Mapping[str, Command]  # by the keys of their texts


def commands_for(
    state: EditorState, fly: Callable[[Point | None, bool], None], leave: Callback
) -> Commands:
    def finishing(callback: Callback, key: str) -> Command:
        """A polygon that is under way counts as drawn."""

        def run() -> None:
            state.tool.finish()
            callback()

        return Command(run, (key,))

    return {
        "new": finishing(partial(new_shift, state), "Ctrl+N"),
        "open": finishing(partial(ask_for_shift, state), "Ctrl+O"),
        "save": finishing(partial(save, state), "Ctrl+S"),
        "save_as": finishing(partial(save_as, state), "Ctrl+Shift+S"),
        "export": finishing(partial(export, state), "Ctrl+E"),
        "campaign": finishing(partial(_show_campaign, state), "Ctrl+L"),
        "close": finishing(partial(leaving, state, leave), "Ctrl+W"),
        "fly": finishing(partial(fly, None, False), "F5"),
        "fly_rivals": finishing(partial(fly, None, True), "F6"),
        "fly_here": finishing(lambda: fly(state.pointer_in_field, False), "Shift+F5"),
        **{f"tool_{it}": finishing(partial(state.choose, it), k) for it, k in TOOL_KEYS.items()},
        **_for_editing(state),
        **_for_looking(state),
    }


def _show_campaign(state: EditorState) -> None:
    state.dialog = CampaignDialog(state)


def _for_editing(state: EditorState) -> Commands:
    """They look `state.work` up when they run, since opening a file replaces it."""
    game = state.game

    def on_selection(callback: Callback, *keys: str) -> Command:
        return Command(callback, keys, lambda: state.work.selected)

    def undo() -> None:
        if not state.tool.cancel():
            state.work.document.undo()

    def paste() -> None:
        state.choose("select")
        state.work.paste(game.get_clipboard_text(), state.pointer_in_field)

    def select_all() -> None:
        state.choose("select")
        figures = state.work.now.things
        state.work.select(row for row, it in figures.items() if not it.item.is_setting)

    return {
        "undo": Command(
            undo, ("Ctrl+Z",), lambda: state.work.document.can_undo or state.tool.trail[1:]
        ),
        "redo": Command(
            lambda: state.work.document.redo(),
            ("Ctrl+Y", "Ctrl+Shift+Z"),
            lambda: state.work.document.can_redo,
        ),
        "duplicate": on_selection(lambda: state.work.duplicate(), "Ctrl+D"),
        "front": on_selection(lambda: state.work.restack(to_front=True), "PageUp"),
        "back": on_selection(lambda: state.work.restack(to_front=False), "PageDown"),
        "delete": on_selection(lambda: state.work.delete(), "Delete", "Backspace"),
        "copy": on_selection(lambda: game.set_clipboard_text(state.work.copy()), "Ctrl+C"),
        "cut": on_selection(lambda: game.set_clipboard_text(state.work.cut()), "Ctrl+X"),
        "paste": Command(paste, ("Ctrl+V",)),
        "select_all": Command(select_all, ("Ctrl+A",)),
    }


def _for_looking(state: EditorState) -> Commands:
    middle = (PORT[0] + PORT[2]) / 2, (PORT[1] + PORT[3]) / 2

    def switch(option: Option, key: str) -> Command:
        def flip() -> None:
            state.options ^= option

        return Command(flip, (key,), is_on=lambda: option in state.options)

    def picture() -> None:
        if state.underlay:
            state.underlay = None
        else:
            ask_for_picture(state)

    def fit() -> None:
        state.camera.fit(state.camera.size)

    return {
        "snap": switch(Option.SNAP, "G"),
        "mask": switch(Option.MASK, "K"),
        "map": switch(Option.MAP, "M"),
        "picture": Command(picture, is_on=lambda: state.underlay),
        "fit": Command(fit, ("Home", "KEY_0", "Ctrl+KEY_0")),
        "closer": Command(lambda: state.camera.zoom(1, middle), ("Plus", "Equal", "Num_Add")),
        "further": Command(lambda: state.camera.zoom(-1, middle), ("Minus", "Num_Subtract")),
    }
