"""The bar at the top; and at the bottom the tools, what they make things of, and a hint."""

from collections.abc import Iterator

from components.units import SCREEN_HEIGHT, SCREEN_WIDTH
from hovercab.art.interface import panels
from hovercab.art.interface.editor import controls
from hovercab.art.style import INK, PAPER, YELLOW
from hovercab.editor.tools.make import Make
from hovercab.editor.ui.input.commands import TOOL_KEYS, Command, Commands
from hovercab.editor.ui.layout import HINT_TOP, PORT, TOOLS_TOP
from hovercab.editor.ui.panels.palette import strip
from hovercab.editor.ui.state import EditorState
from hovercab.editor.ui.thumbnails.things import thumbnail_of_tool
from hovercab.editor.ui.widgets.widget import Widget, button

GROUPS = (
    ("new", "open", "save", "save_as", "export"),
    ("undo", "redo"),
    ("snap", "mask", "map", "fit", "picture"),
)
KEY_WIDTH, KEY_HEIGHT = 34.0, 19.5
FLY_PLACE, CLOSE_PLACE = (552, 2, 64, 17.5), (SCREEN_WIDTH - 20.5, 2, 17.5, 17.5)


def command_button(
    state: EditorState,
    commands: Commands,
    name: str,
    place: tuple[float, float, float, float],
    icon: str = "",
) -> Widget:
    command, (x, y, width, height) = commands[name], place
    caption = state.text(name) if width > height else ""
    usable = bool(command.usable())
    on = bool(command.is_on()) or name == "fly"
    picture = controls.key(icon or name, caption, width, height, on, usable)
    return button(name, x, y, picture, command.deed if usable else None, _tip(state, name, command))


def top_bar(state: EditorState, commands: Commands) -> Iterator[Widget]:
    yield Widget("", 0, 0, panels.bar(()))
    x = 14.0
    for group in GROUPS:
        for name in group:
            yield command_button(state, commands, name, (x, 1, KEY_WIDTH, KEY_HEIGHT))
            x += KEY_WIDTH + 1
        x += 6
    document = state.work.document
    colour = YELLOW if document.unsaved else PAPER
    title = controls.words(title_of(state), FLY_PLACE[0] - 4 - x, KEY_HEIGHT, colour, bold=True)
    yield Widget("title", x, 1, title, tip=str(document.path or state.text("not_saved_yet")))
    yield command_button(state, commands, "fly", FLY_PLACE, "play")
    yield command_button(state, commands, "close", CLOSE_PLACE)


def title_of(state: EditorState) -> str:
    document = state.work.document
    name = document.path.name if document.path else state.work.now.checked.shift.name
    return f"* {name}" if document.unsaved else name


def bottom_bar(state: EditorState, commands: Commands) -> Iterator[Widget]:
    yield Widget("", 0, PORT[3], controls.plate(PORT[2], HINT_TOP - PORT[3]))
    yield Widget("", 0, HINT_TOP, controls.plate(PORT[2], SCREEN_HEIGHT - HINT_TOP, INK))
    pitch = (PORT[2] - 3) / len(TOOL_KEYS)
    for index, tool in enumerate(TOOL_KEYS):
        name, look = f"tool_{tool}", state.looks.get(tool, "")
        picture = thumbnail_of_tool(state.work, tool, look) or tool
        key = controls.key(picture, state.text(name), pitch - 1, 25.5, tool == state.tool_name)
        deed = commands[name].deed
        tip = _tip(state, name, commands[name])
        yield button(name, 2 + index * pitch, TOOLS_TOP, key, deed, tip)
    yield from strip(state)
    yield Widget("hint", 4, HINT_TOP, controls.words(_hint(state), PORT[2] - 8, 11, PAPER))


def _tip(state: EditorState, name: str, command: Command) -> str:
    tip = state.text(f"{name}_tip")
    if not command.keys:
        return tip
    chord = "+".join(state.word(key, "key") for key in command.keys[0].split("+"))
    return f"{tip}  ({chord})"


def _hint(state: EditorState) -> str:
    tool = state.tool
    if isinstance(tool, Make) and tool.has_no_number_left:
        return state.text("no_number_left")
    return state.text(f"hint_{state.tool_name}")
