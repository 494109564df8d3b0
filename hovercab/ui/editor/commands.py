"""What the top bar and the keys can ask for."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from components.shapes import Point
from hovercab.ui.editor.desk import Desk
from hovercab.ui.editor.files import Files
from hovercab.ui.editor.layout import PORT
from hovercab.ui.menu import Deed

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
    "gate": "E",
    "sea": "W",
    "ruler": "U",
}


class Command(NamedTuple):
    deed: Deed
    keys: tuple[
        str, ...
    ] = ()  # as arcade names them, after `Ctrl+` and `Shift+`; a tip names the first
    usable: Callable[[], object] = lambda: True
    is_on: Callable[[], object] = lambda: False


def commands_for(
    desk: Desk,
    files: Files,
    pointer: Callable[[], Point | None],
    fly: Callable[[Point | None], None],
    leave: Deed,
) -> dict[str, Command]:
    """`pointer` is where that is in the field, if it is."""
    game, middle = desk.game, ((PORT[0] + PORT[2]) / 2, (PORT[1] + PORT[3]) / 2)

    def switch(name: str, key: str) -> Command:
        def is_on() -> object:
            return getattr(desk, name)

        return Command(lambda: setattr(desk, name, not is_on()), (key,), is_on=is_on)

    def on_selection(deed: Deed, *keys: str) -> Command:
        return Command(deed, keys, lambda: desk.bench.selected)

    def copy() -> None:
        game.set_clipboard_text(desk.bench.copy())

    def cut() -> None:
        copy()
        desk.bench.delete()

    def paste() -> None:
        desk.choose("select")
        desk.bench.paste(game.get_clipboard_text(), pointer())

    def select_all() -> None:
        desk.choose("select")
        figures = desk.bench.now.figures
        desk.bench.select(row for row, it in figures.items() if not it.item.is_setting)

    def undo() -> None:
        if not desk.tool.cancel():
            desk.bench.document.undo()

    def picture() -> None:
        if desk.underlay:
            desk.underlay = None
        else:
            files.ask_for_picture()

    return {
        "new": Command(files.new, ("Ctrl+N",)),
        "open": Command(files.open, ("Ctrl+O",)),
        "save": Command(files.save, ("Ctrl+S",)),
        "save_as": Command(files.save_as, ("Ctrl+Shift+S",)),
        "export": Command(files.export, ("Ctrl+E",)),
        "undo": Command(
            undo, ("Ctrl+Z",), lambda: desk.bench.document.can_undo or desk.tool.trail[1:]
        ),
        "redo": Command(
            lambda: desk.bench.document.redo(),
            ("Ctrl+Y", "Ctrl+Shift+Z"),
            lambda: desk.bench.document.can_redo,
        ),
        "snap": switch("snaps", "G"),
        "mask": switch("shows_mask", "K"),
        "map": switch("shows_map", "M"),
        "fit": Command(lambda: desk.camera.fit(desk.camera.size), ("Home", "KEY_0", "Ctrl+KEY_0")),
        "picture": Command(picture, is_on=lambda: desk.underlay),
        "fly": Command(partial(fly, None), ("F5",)),
        "fly_here": Command(lambda: fly(pointer()), ("Shift+F5",)),
        "close": Command(partial(files.leaving, leave), ("Ctrl+W",)),
        "duplicate": on_selection(lambda: desk.bench.duplicate(), "Ctrl+D"),
        "front": on_selection(lambda: desk.bench.restack(to_front=True), "PageUp"),
        "back": on_selection(lambda: desk.bench.restack(to_front=False), "PageDown"),
        "delete": on_selection(lambda: desk.bench.delete(), "Delete", "Backspace"),
        "copy": on_selection(copy, "Ctrl+C"),
        "cut": on_selection(cut, "Ctrl+X"),
        "paste": Command(paste, ("Ctrl+V",)),
        "select_all": Command(select_all, ("Ctrl+A",)),
        "closer": Command(lambda: desk.camera.zoom(1, middle), ("Plus", "Equal", "Num_Add")),
        "further": Command(lambda: desk.camera.zoom(-1, middle), ("Minus", "Num_Subtract")),
        **{
            f"tool_{tool}": Command(partial(_take, desk, tool), (letter,))
            for tool, letter in TOOL_KEYS.items()
        },
    }


def run(desk: Desk, name: str, command: Command) -> None:
    """A polygon that is under way counts as drawn, unless it is to be undone or looked at."""
    if name in ("new", "open", "save", "save_as", "export", "fly", "fly_here"):
        desk.tool.finish()
    if command.usable():
        command.deed()


def tip_for(desk: Desk, name: str, command: Command) -> str:
    keys = (
        "+".join(desk.word(key, "key") for key in command.keys[0].split("+"))
        if command.keys
        else ""
    )
    return desk.text(f"{name}_tip") + (f"  ({keys})" if keys else "")


def _take(desk: Desk, tool: str) -> None:
    desk.tool.finish()
    desk.choose(tool)
