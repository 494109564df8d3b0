"""Choosing a file, on a page like those of the menus."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeAlias

from components.units import SCREEN_HEIGHT, SCREEN_WIDTH
from hovercab.art.sprites.brush import MUTED, RED
from hovercab.art.sprites.editor import controls
from hovercab.art.sprites.widgets import chip, page
from hovercab.editor.folders import listing, path_typed
from hovercab.ui.editor.desk import Desk
from hovercab.ui.editor.entry import Entry
from hovercab.ui.editor.widgets import Scroller, Widget, button
from hovercab.ui.scenes.page import BUTTONS_Y, LEFT_EDGE, RIGHT_EDGE

WIDTH = RIGHT_EDGE - LEFT_EDGE
LIST = LEFT_EDGE, 80.0, RIGHT_EDGE, 312.0
COLUMNS, HEIGHT, PLACE_WIDTH = 3, 15.0, 68.0
LONGEST_PATH = 55  # letters; of a longer one, the end is shown


class Listed(NamedTuple):
    caption: str
    path: Path
    is_folder: bool = False


Place: TypeAlias = Path | list[Listed]  # a folder, or files from here and there


class FileDialog:
    """With a `name` to suggest, it asks for a file to write; with none, for one to read.

    It begins in `folder`, and has a button for each of the `places`.
    """

    dims = True

    def __init__(
        self,
        desk: Desk,
        heading: str,
        folder: Path,
        places: dict[str, Place],
        suffixes: Sequence[str],
        chosen: Callable[[Path], None],
        name: str = "",
    ) -> None:
        self._desk, self._heading, self._suffixes, self._chosen = desk, heading, suffixes, chosen
        self._places = places
        self._writes, self._scroller = bool(name), Scroller()
        self._type(name)
        self._enter(folder)

    def go_to(self, key: str) -> None:
        if isinstance(place := self._places[key], Path):
            self._enter(place)
        else:
            self._listed, self._list_key, self._scroller.first, self._trouble = place, key, 0, ""

    def widgets(self) -> list[Widget]:
        desk, entry, x = self._desk, self._entry, SCREEN_WIDTH / 2
        name = controls.entry(entry.text, entry.caret, entry.whole, WIDTH - 60, 16)
        shown = desk.text(self._list_key) if self._list_key else str(self.folder)
        shown = shown if len(shown) <= LONGEST_PATH else f"…{shown[-LONGEST_PATH:]}"
        out = (
            ("folder_browse", self.folder) if self._list_key else ("folder_up", self.folder.parent)
        )
        places = [(out[0], partial(self._enter, out[1]))]
        places += [(key, partial(self.go_to, key)) for key in self._places]
        room = WIDTH - len(places) * (PLACE_WIDTH + 3)
        widgets = [
            Widget("", x, SCREEN_HEIGHT / 2, page(desk.text(self._heading))),
            Widget("", LEFT_EDGE, 58, controls.well(shown, room, HEIGHT)),
            *self._scroller.lay_out(self._rows(), LIST),
            Widget("", LEFT_EDGE, 320, controls.words(desk.text("file_name"), 56, 16, MUTED, True)),
            Widget("file_name", LEFT_EDGE + 60, 320, name),
            Widget(
                "", LEFT_EDGE + 60, 339, controls.words(self._trouble, WIDTH - 60, 12, RED, True)
            ),
            button("cancel", x - 65, BUTTONS_Y, chip(desk.text("cancel"), False, 120), self._close),
            button(
                "confirm",
                x + 65,
                BUTTONS_Y,
                chip(desk.text(self._heading), True, 120),
                self.confirm,
            ),
        ]
        for index, (key, deed) in enumerate(places):
            icon, chosen = "up" if key == "folder_up" else None, key == self._list_key
            picture = controls.key(icon, desk.text(key), PLACE_WIDTH, HEIGHT, chosen)
            left = LEFT_EDGE + room + 3 + index * (PLACE_WIDTH + 3)
            widgets.append(button(key, left, 58, picture, deed))
        return widgets

    def confirm(self) -> None:
        if not self._entry.text.strip():
            return
        path = path_typed(self.folder, self._entry.text, self._suffixes)
        if os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises on a name that is too long)
            self._enter(path)
            self._type(self._entry.first_text if self._writes else "")
        elif self._writes or os.path.isfile(path):  # noqa: PTH113
            self._close()
            self._chosen(path)
        else:
            self._trouble = self._desk.text("no_such_file", file=path.name)

    def turn(self, by: int) -> None:
        self._scroller.turn(by)

    def missed(self) -> None: ...

    def _rows(self) -> list[list[Widget]]:
        rows: list[list[Widget]] = []
        width = (WIDTH + 3) / COLUMNS
        # Only what is in sight gets its picture, since a folder may hold thousands.
        first = min(max(self._scroller.first, 0), max(len(self._listed) // COLUMNS - 14, 0))
        for index, (caption, path, is_folder) in enumerate(self._listed):
            name = str(path) if self._list_key else path.name
            shown = caption if first <= index // COLUMNS <= first + 16 else ""
            chosen = name == self._entry.text
            picture = controls.key("open" if is_folder else "new", shown, width - 3, HEIGHT, chosen)
            if index % COLUMNS == 0:
                rows.append([])
            x, pick = LEFT_EDGE + index % COLUMNS * width, partial(self._pick, name, is_folder)
            tip = name if self._list_key else ""
            rows[-1].append(button(f"file:{path.name}", x, 0, picture, pick, tip))
        return rows

    def _pick(self, name: str, is_folder: bool) -> None:
        if is_folder:
            self._enter(self.folder / name)
        elif name == self._entry.text:  # as in a double click
            self.confirm()
        else:
            self._type(name)

    def _enter(self, folder: Path) -> None:
        self.folder, self._list_key, self._scroller.first, self._trouble = folder, "", 0, ""
        try:
            found = listing(folder, self._suffixes)
            self._listed = [Listed(name, folder / name, is_folder) for name, is_folder in found]
        except OSError as error:
            self._listed, self._trouble = [], str(error.strerror)

    def _type(self, name: str) -> None:
        self._desk.entry = self._entry = Entry("file_name", name)

    def _close(self) -> None:
        self._desk.dialog = self._desk.entry = None
