"""Choosing a file, on a page like those of the menus."""

import os
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from components.units import SCREEN_HEIGHT, SCREEN_WIDTH
from hovercab.art.interface.editor import controls
from hovercab.art.interface.widgets import chip, page
from hovercab.art.style import MUTED, RED
from hovercab.editor.state import EditorState
from hovercab.editor.widgets import Row, Scroller, TextEntry, Widget, button
from hovercab.ui.menu import Callback
from hovercab.ui.scenes.page import BUTTONS_Y, LEFT_EDGE, RIGHT_EDGE

WIDTH = RIGHT_EDGE - LEFT_EDGE
PLACES_Y, NAME_Y, TROUBLE_Y = 58.0, 320.0, 339.0
LIST = LEFT_EDGE, 80.0, RIGHT_EDGE, 312.0
COLUMNS, ROWS, HEIGHT, SPACE = 3, 14, 15.0, 3.0
PLACE_WIDTH, CAPTION_WIDTH, CHIP_WIDTH = 68.0, 60.0, 120.0
BETWEEN_ENTRIES = 20.0
LONGEST_PATH = 55  # letters; of a longer one, the end is shown


def listing(folder: Path, suffixes: Collection[str]) -> list[tuple[str, bool]]:
    """Each name, and whether it is a folder's. Those come first. Or an OSError."""
    found = []
    with os.scandir(folder) as entries:
        for entry in entries:
            with suppress(OSError):
                is_wanted = entry.is_file() and entry.name.lower().endswith(tuple(suffixes))
                if not entry.name.startswith(".") and (is_wanted or entry.is_dir()):
                    found.append((entry.name, entry.is_dir()))
    return sorted(found, key=lambda entry: (not entry[1], entry[0].casefold()))


def path_typed(folder: Path, typed: str, suffixes: Collection[str]) -> Path:
    """A name, or a whole path. A file with none of the suffixes gets the first."""
    path = Path(os.path.normpath(folder / os.path.expanduser(typed.strip().strip('"'))))  # noqa: PTH111 (never raises)
    if os.path.isdir(path) or path.suffix.lower() in suffixes:  # noqa: PTH112
        return path
    return path.with_name(path.name + next(iter(suffixes)))


class ListedFile(NamedTuple):
    """A file or a folder in the dialog's list."""

    caption: str
    path: Path
    is_folder: bool = False


class FileRequest(NamedTuple):
    """What a file dialog asks for. Headings and lists go by the keys of their texts."""

    heading: str
    suffixes: Sequence[str]
    name: str = ""  # to suggest for a file that is written; one that is read has none
    lists: Mapping[str, Sequence[ListedFile]] = {}  # of files from here and there
    more: Sequence[TextEntry] = ()  # to be typed beside the name


class FileDialog:
    """The page on which a file is chosen, to be read or written."""

    dims = True

    def __init__(
        self, state: EditorState, wanted: FileRequest, folder: Path, chosen: Callable[[Path], None]
    ) -> None:
        self._state = state
        self._wanted = wanted
        self._chosen = chosen
        self._scroller = Scroller()
        self._new_folder: TextEntry | None = None  # while its name is typed
        self._suggest(wanted.name)
        self._enter(folder)

    def show_list(self, key: str) -> None:
        self._show(self._wanted.lists[key], key)

    def widgets(self) -> list[Widget]:
        state = self._state
        x = SCREEN_WIDTH / 2
        heading = self._wanted.heading
        cancel = chip(state.text("cancel"), False, CHIP_WIDTH)
        confirm = chip(state.text("folder_new" if self._new_folder else heading), True, CHIP_WIDTH)
        trouble = controls.words(self._trouble, WIDTH - CAPTION_WIDTH, 12, RED, bold=True)
        return [
            Widget("", x, SCREEN_HEIGHT / 2, page(state.text(heading))),
            *self._places(),
            *self._scroller.lay_out(self._rows(), LIST),
            *self._entries(),
            Widget("", LEFT_EDGE + CAPTION_WIDTH, TROUBLE_Y, trouble),
            button("cancel", x - CHIP_WIDTH / 2 - 5, BUTTONS_Y, cancel, self.cancel),
            button("confirm", x + CHIP_WIDTH / 2 + 5, BUTTONS_Y, confirm, self.confirm),
        ]

    def confirm(self) -> None:
        if self._new_folder:
            self._make_folder(self._new_folder.text.strip())
        elif self._name.text.strip():
            self._take(path_typed(self.folder, self._name.text, self._wanted.suffixes))

    def cancel(self) -> None:
        if self._new_folder:
            self._enter(self.folder)
        else:
            self._state.close_dialog()

    def turn(self, by: int) -> None:
        self._scroller.turn(by)

    def _places(self) -> Iterator[Widget]:
        """Where it is, and a button for each other place."""
        callbacks: dict[str, Callback] = {
            "folder_browse" if self._list else "folder_up": self._go_up,
            "folder_home": partial(self._enter, Path.home()),
            **{key: partial(self.show_list, key) for key in self._wanted.lists},
            **({"folder_new": self._ask_for_folder} if self._wanted.name else {}),
        }
        here = self._state.text(self._list) if self._list else str(self.folder)
        here = here if len(here) <= LONGEST_PATH else f"…{here[-LONGEST_PATH:]}"
        room = WIDTH - len(callbacks) * (PLACE_WIDTH + SPACE)
        yield Widget("", LEFT_EDGE, PLACES_Y, controls.well(here, room, HEIGHT))
        for index, (key, callback) in enumerate(callbacks.items()):
            icon = "up" if key == "folder_up" else None
            chosen = key == self._list
            picture = controls.key(icon, self._state.text(key), PLACE_WIDTH, HEIGHT, chosen)
            left = LEFT_EDGE + room + SPACE + index * (PLACE_WIDTH + SPACE)
            yield button(key, left, PLACES_Y, picture, callback)

    def _rows(self) -> list[Row]:
        rows: list[Row] = []
        width = (WIDTH + SPACE) / COLUMNS
        # Only what is in sight gets its picture, since a folder may hold thousands.
        first = min(max(self._scroller.first, 0), max(len(self._listed) // COLUMNS - ROWS, 0))
        for index, (caption, path, is_folder) in enumerate(self._listed):
            row, column = divmod(index, COLUMNS)
            name = str(path) if self._list else path.name
            icon = "open" if is_folder else "new"
            shown = first <= row <= first + ROWS + 2
            chosen = name == self._name.text
            picture = controls.key(icon, caption if shown else "", width - SPACE, HEIGHT, chosen)
            pick = partial(self._enter, path) if is_folder else partial(self._pick, name)
            x = LEFT_EDGE + column * width
            tip = name if self._list else ""
            if column == 0:
                rows.append([])
            rows[-1].append(button(f"file:{path.name}", x, 0, picture, pick, tip))
        return rows

    def _entries(self) -> Iterator[Widget]:
        entries = [self._new_folder] if self._new_folder else [self._name, *self._wanted.more]
        pitch = (WIDTH + BETWEEN_ENTRIES) / len(entries)
        for index, entry in enumerate(entries):
            x, width = LEFT_EDGE + index * pitch, pitch - BETWEEN_ENTRIES - CAPTION_WIDTH
            caption = self._state.text(entry.name)
            focus = partial(self._focus, entry)
            yield Widget("", x, NAME_Y, controls.words(caption, CAPTION_WIDTH - 4, 16, MUTED, True))
            picture = controls.well(entry.text, width, 16)
            if entry is self._state.entry:
                picture = controls.entry(entry.text, entry.caret, entry.whole, width, 16)
            box = button(entry.name, x + CAPTION_WIDTH, NAME_Y, picture, focus)
            yield replace(box, typed=focus)

    def _take(self, path: Path) -> None:
        if os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises on a name that is too long)
            self._enter(path)
            self._suggest(self._wanted.name)
        elif self._wanted.name or os.path.isfile(path):  # noqa: PTH113
            self._state.close_dialog()
            self._chosen(path)
        else:
            self._trouble = self._state.text("no_such_file", file=path.name)

    def _pick(self, name: str) -> None:
        if name == self._name.text and not self._new_folder:  # as in a double click
            self.confirm()
        else:
            self._suggest(name)

    def _ask_for_folder(self) -> None:
        self._state.entry = self._new_folder = TextEntry("folder_new", "")

    def _make_folder(self, name: str) -> None:
        try:
            (self.folder / name).mkdir(exist_ok=True)
        except OSError as error:
            self._trouble = str(error.strerror)
        else:
            self._enter(Path(os.path.normpath(self.folder / name)))

    def _go_up(self) -> None:
        self._enter(self.folder if self._list else self.folder.parent)

    def _enter(self, folder: Path) -> None:
        self.folder = folder
        try:
            found = listing(folder, self._wanted.suffixes)
        except OSError as error:
            self._show([], trouble=str(error.strerror))
        else:
            self._show([ListedFile(name, folder / name, is_folder) for name, is_folder in found])

    def _show(self, listed: Sequence[ListedFile], key: str = "", trouble: str = "") -> None:
        self._listed = listed
        self._list = key
        self._trouble = trouble
        self._scroller.first = 0
        self._focus_on_the_name()

    def _suggest(self, name: str) -> None:
        self._name = TextEntry("file_name", name)
        self._focus_on_the_name()

    def _focus_on_the_name(self) -> None:
        self._state.entry, self._new_folder = self._name, None

    def _focus(self, entry: TextEntry) -> None:
        self._state.entry = entry
        entry.select_all()
