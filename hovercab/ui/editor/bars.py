"""The bar at the top; and at the bottom the tools, what they make things of, and a hint."""

from collections.abc import Iterator, Mapping
from functools import partial

from components.units import SCREEN_HEIGHT, SCREEN_WIDTH
from hovercab.art.sprites import panels
from hovercab.art.sprites.brush import INK, PAPER, YELLOW
from hovercab.art.sprites.editor import controls
from hovercab.editor.tools.making import Make
from hovercab.ui.editor.commands import TOOL_KEYS, Command, run, tip_for
from hovercab.ui.editor.desk import Desk
from hovercab.ui.editor.layout import HINT_TOP, PORT, TOOLS_TOP
from hovercab.ui.editor.likeness import likeness_of_tool
from hovercab.ui.editor.palette import strip
from hovercab.ui.editor.widgets import Widget, button

GROUPS = (
    ("new", "open", "save", "save_as", "export"),
    ("undo", "redo"),
    ("snap", "mask", "map", "fit", "picture"),
)
KEY_WIDTH, KEY_HEIGHT = 34.0, 19.5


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
    yield from strip(desk)
    yield Widget("hint", 4, HINT_TOP, controls.words(_hint(desk), PORT[2] - 8, 11, PAPER))


def _hint(desk: Desk) -> str:
    tool = desk.tool
    if isinstance(tool, Make) and tool.has_no_number_left:
        return desk.text("no_number_left")
    return desk.text(f"hint_{desk.tool_name}")
