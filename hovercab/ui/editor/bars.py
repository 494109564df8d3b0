"""The bar at the top; and at the bottom the tools, what they make things of, and a hint."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from math import ceil

from components.units import SCREEN_HEIGHT, SCREEN_WIDTH
from hovercab.art.sprites import panels
from hovercab.art.sprites.brush import INK, PAPER, YELLOW
from hovercab.art.sprites.editor import controls
from hovercab.art.sprites.lettering import label
from hovercab.art.sprites.widgets import PALE
from hovercab.editor.items import ALL_FORMS, item_of
from hovercab.editor.tools.making import Make
from hovercab.ui.editor.commands import TOOL_KEYS, Command, run, tip_for
from hovercab.ui.editor.desk import Desk
from hovercab.ui.editor.layout import HINT_TOP, PORT, STRIP_TOP, TOOLS_TOP
from hovercab.ui.editor.likeness import likeness_of_name, likeness_of_tool
from hovercab.ui.editor.widgets import Widget, button

GROUPS = (
    ("new", "open", "save", "save_as", "export"),
    ("undo", "redo"),
    ("snap", "mask", "map", "fit", "picture"),
)
KEY_WIDTH, KEY_HEIGHT = 34.0, 19.5
SWATCH, PAGER = 21.0, 12.0


def command_button(
    desk: Desk,
    commands: Mapping[str, Command],
    name: str,
    place: tuple[float, float, float, float],
    icon: str = "",
) -> Widget:
    command, (x, y, width, height) = commands[name], place
    caption = desk.text(name) if width > height else ""
    usable, on = bool(command.usable()), bool(command.is_on()) or name == "fly"
    picture = controls.key(icon or name, caption, width, height, on, usable)
    deed = partial(run, desk, name, command) if usable else None
    return button(name, x, y, picture, deed, tip_for(desk, name, command))


def top_bar(desk: Desk, commands: Mapping[str, Command]) -> Iterator[Widget]:
    yield Widget("", 0, 0, panels.bar(()))
    x = 14.0
    for group in GROUPS:
        for name in group:
            yield command_button(desk, commands, name, (x, 1, KEY_WIDTH, KEY_HEIGHT))
            x += KEY_WIDTH + 1
        x += 6
    document = desk.bench.document
    title = controls.words(
        title_of(desk), 548 - x, KEY_HEIGHT, YELLOW if document.unsaved else PAPER, True
    )
    yield Widget("title", x, 1, title, tip=str(document.path or desk.text("not_saved_yet")))
    yield command_button(desk, commands, "fly", (552, 2, 64, 17.5), "play")
    yield command_button(desk, commands, "close", (SCREEN_WIDTH - 20.5, 2, 17.5, 17.5))


def title_of(desk: Desk) -> str:
    document = desk.bench.document
    name = document.path.name if document.path else desk.bench.now.checked.shift.name
    return f"* {name}" if document.unsaved else name


def bottom_bar(desk: Desk, commands: Mapping[str, Command]) -> Iterator[Widget]:
    yield Widget("", 0, PORT[3], controls.plate(PORT[2], HINT_TOP - PORT[3]))
    yield Widget("", 0, HINT_TOP, controls.plate(PORT[2], SCREEN_HEIGHT - HINT_TOP, INK))
    pitch = (PORT[2] - 3) / len(TOOL_KEYS)
    for index, tool in enumerate(TOOL_KEYS):
        name, look = f"tool_{tool}", desk.looks.get(tool, "")
        picture = likeness_of_tool(desk.bench, tool, look) or tool
        key = controls.key(picture, desk.text(name), pitch - 1, 25.5, tool == desk.tool_name)
        command = commands[name]
        yield button(
            name, 2 + index * pitch, TOOLS_TOP, key, command.deed, tip_for(desk, name, command)
        )
    yield from _strip(desk)
    yield Widget("hint", 4, HINT_TOP, controls.words(_hint(desk), PORT[2] - 8, 11, PAPER))


def _hint(desk: Desk) -> str:
    tool = desk.tool
    if isinstance(tool, Make) and tool.has_no_number_left:
        return desk.text("no_number_left")
    return desk.text(f"hint_{desk.tool_name}")


def _strip(desk: Desk) -> Iterator[Widget]:
    """The looks of the tool; or with things selected, those that they can be given."""
    bench, keyword, look = desk.bench, desk.tool_name, desk.looks.get(desk.tool_name)
    items = {row: item_of(bench.text.lines[row]) for row in bench.selected}
    if keyword == "select" and (first := next((it for it in items.values() if it.look), None)):
        keyword, look = first.keyword, first.look
    if look is None:
        yield Widget(
            "", 4, STRIP_TOP, controls.words(desk.text("hint_view"), PORT[2] - 8, SWATCH, PALE)
        )
        return
    slot = ALL_FORMS[keyword].slots[0]

    def choose(name: str) -> None:
        if isinstance(desk.tool, Make):
            desk.looks[keyword] = desk.tool.look = name
        else:
            alike = {row: it for row, it in items.items() if it.slots[:1] == (slot,)}
            bench.edit(
                bench.text.rewritten({row: it.with_word(0, name) for row, it in alike.items()})
            )

    names, room = bench.supplies.choices(slot), int((PORT[2] - 2 * PAGER - 6) // SWATCH)
    if keyword == "spawn":  # a craft is flown, and not spawned
        crafts = bench.supplies.crafts()
        names.sort(key=lambda name: name in crafts)
    pager, pages = desk.scrollers[f"strip:{slot.name}"], ceil(len(names) / room)
    pager.first %= pages

    def turn(by: int) -> None:
        pager.first -= by

    x = 2 + (PAGER + 1) * (pages > 1)
    for index, name in enumerate(names[pager.first * room :][:room]):
        picture = controls.swatch(
            likeness_of_name(bench, keyword, "", name) or label(name[:4], 7, INK),
            SWATCH,
            name == look,
        )
        left, deed = x + index * SWATCH, partial(choose, name)
        yield replace(
            button(f"look:{name}", left, STRIP_TOP, picture, deed, desk.word(name)), wheel=turn
        )
    for icon, by, left in (("left", 1, 2), ("right", -1, PORT[2] - PAGER - 2)) if pages > 1 else ():
        key, tip = controls.key(icon, "", PAGER, SWATCH - 2), f"{pager.first + 1} / {pages}"
        yield button(f"looks_{icon}", left, STRIP_TOP + 1, key, partial(turn, by), tip)
