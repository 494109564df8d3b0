"""The page on which the author's shifts are put in order, and exported as one campaign."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from components.units import SCREEN_HEIGHT, SCREEN_WIDTH
from hovercab.art.interface.editor import controls
from hovercab.art.interface.widgets import chip, page
from hovercab.art.style import MUTED, PALE, RED, YELLOW
from hovercab.editor.campaign.my_shifts import MyShifts, exported_campaign, parcels_of
from hovercab.editor.files.dialog import CHIP_WIDTH, HEIGHT, LIST, PLACES_Y, WIDTH, FileRequest
from hovercab.editor.files.export import LONGEST_NAME, stem_for
from hovercab.editor.files.exporting import write_export
from hovercab.editor.files.opening import open_shift
from hovercab.editor.files.saving import ask_for_file, update_my_shifts
from hovercab.editor.state import EditorState
from hovercab.editor.widgets import Row, Scroller, TextEntry, Widget, button
from hovercab.loading.diagnostics import printable
from hovercab.ui.scenes.page import BUTTONS_Y, LEFT_EDGE, RIGHT_EDGE

NUMBER_WIDTH, TITLE_WIDTH = 18.0, 200.0
LONGEST_PATH = 60  # letters; of a longer one, the end is shown


class CampaignDialog:
    """The list of the shifts that the editor has saved. Each change is in the game at once."""

    dims = True

    def __init__(self, state: EditorState) -> None:
        self._state, self._scroller = state, Scroller()
        state.my_shifts.refresh()
        state.parcels = parcels_of(state.my_shifts.value.shifts, state.game.registry, state.parcels)

    def widgets(self) -> list[Widget]:
        state, middle = self._state, SCREEN_WIDTH / 2
        export = self._export if any(self._state.parcels.values()) else None
        choices = ("campaign_add", self._add), ("export", export), ("campaign_done", self.cancel)
        rows = [self._row(number, file) for number, file in enumerate(self._state.parcels, start=1)]
        return [
            Widget("", middle, SCREEN_HEIGHT / 2, page(state.text("campaign"))),
            Widget(
                "", LEFT_EDGE, PLACES_Y, controls.note(state.text("campaign_note"), WIDTH, PALE)
            ),
            *self._scroller.lay_out(rows, LIST),
            *(
                button(name, middle + at * (CHIP_WIDTH + 10), BUTTONS_Y, picture, press)
                for at, (name, press) in enumerate(choices, start=-1)
                if press and (picture := chip(state.text(name), at == 1, CHIP_WIDTH))
            ),
        ]

    def confirm(self) -> None:
        self._state.close_dialog()

    def cancel(self) -> None:
        self._state.close_dialog()

    def turn(self, by: int) -> None:
        self._scroller.turn(by)

    def _row(self, number: int, file: str) -> Row:
        state, parcel, files = self._state, self._state.parcels[file], [*self._state.parcels]
        title = controls.key(
            None, printable(parcel.title if parcel else Path(file).name), TITLE_WIDTH, HEIGHT
        )
        path = printable(file if len(file) <= LONGEST_PATH else f"…{file[-LONGEST_PATH:]}")
        note, colour = (path, MUTED) if parcel else (state.text("campaign_faulty"), RED)
        left = LEFT_EDGE + NUMBER_WIDTH + TITLE_WIDTH + 6
        row = [
            Widget(
                "", LEFT_EDGE, 0, controls.words(str(number), NUMBER_WIDTH, HEIGHT, YELLOW, True)
            ),
            button(f"shift{number}", LEFT_EDGE + NUMBER_WIDTH, 0, title, partial(self._open, file)),
            Widget("", left, 0, controls.words(note, RIGHT_EDGE - left - 54, HEIGHT, colour)),
        ]
        following = next(iter(files[number:]), "")
        changes: dict[str, tuple[bool, Callable[[MyShifts], MyShifts]]] = {
            "up": (number > 1, lambda it: it.with_earlier(file)),
            "down": (bool(following), lambda it: it.with_earlier(following)),
            "close": (True, lambda it: it.without(file)),
        }
        for at, (icon, (usable, how)) in enumerate(changes.items(), start=-len(changes)):
            key = controls.key(icon, "", HEIGHT, HEIGHT, usable=usable)
            press = partial(self._change, how) if usable else None
            tip = state.text("campaign_remove") if icon == "close" else ""
            x = RIGHT_EDGE + at * (HEIGHT + 2)
            row.append(button(f"shift{number}.{icon}", x, 0, key, press, tip))
        return row

    def _change(self, how: Callable[[MyShifts], MyShifts]) -> None:
        update_my_shifts(self._state, how)
        self._state.dialog = self

    def _add(self) -> None:
        def add(file: Path) -> None:
            self._change(lambda it: it.with_shift(file))

        ask_for_file(self._state, FileRequest("open", [".txt"]), add)

    def _open(self, file: str) -> None:
        self._state.close_dialog()
        open_shift(self._state, Path(file))

    def _export(self) -> None:
        state, parcels = self._state, [*filter(None, self._state.parcels.values())]
        usual = state.my_shifts.value.name or state.text("first_campaign")
        title, author = (
            TextEntry("campaign", usual),
            TextEntry("author", state.preferences.value.author),
        )

        def write(path: Path) -> None:
            name, by = title.text.strip()[:LONGEST_NAME] or usual, author.text.strip()
            state.my_shifts.change(lambda it: replace(it, name=name))
            pack = partial(exported_campaign, parcels, name, by, state.game.registry)
            write_export(state, path, by, pack, "exported")

        wanted = FileRequest("export", [".zip"], f"{stem_for(usual)}.zip", more=[title, author])
        ask_for_file(state, wanted, write)
