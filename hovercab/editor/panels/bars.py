"""The bar at the top, the tools and their hint at the bottom, and the slider that moves time."""

from collections.abc import Iterator

from components.shapes import Point
from components.units import SCREEN_HEIGHT, SCREEN_WIDTH, steps
from hovercab.art.interface import panels
from hovercab.art.interface.editor import controls, marks
from hovercab.art.interface.editor.icons import ICONS
from hovercab.art.style import INK, PALE, PAPER, YELLOW
from hovercab.editor.input.commands import TOOL_KEYS, Command, Commands
from hovercab.editor.layout import (
    CLOCK_WIDTH,
    HINT_TOP,
    LEFT,
    PORT,
    ROW,
    STATUS_TOP,
    TIME_TOP,
    TOOLS_TOP,
    WIDTH,
)
from hovercab.editor.panels.palette import strip
from hovercab.editor.state import EditorState
from hovercab.editor.tools.make import Make
from hovercab.editor.tools.select import Pick
from hovercab.editor.view.thumbnails import thumbnail_of_tool
from hovercab.editor.widgets import Widget, button
from hovercab.render.changing_text import put_figures
from hovercab.ui.controls.keyboard import CTRL_NAME
from hovercab.ui.drawing.screen import Screen

GROUPS = (
    ("new", "open", "save", "save_as", "export", "campaign"),
    ("undo", "redo"),
    ("snap", "mask", "map", "fit", "picture"),
)
KEY_WIDTH, KEY_HEIGHT = 32.0, 19.5
FLY_PLACE, CLOSE_PLACE = (552, 2, 64, 17.5), (SCREEN_WIDTH - 20.5, 2, 17.5, 17.5)
TRACK_LEFT, TRACK_WIDTH, KNOB = LEFT + 15, 80.0, 4.0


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
    return button(
        name, x, y, picture, command.callback if usable else None, _tip(state, name, command)
    )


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
        unseen = tool if tool in ICONS else "zone"  # a chosen look may draw nothing
        picture = thumbnail_of_tool(state.work, tool, look) or unseen
        key = controls.key(picture, state.text(name), pitch - 1, 25.5, tool == state.tool_name)
        callback = commands[name].callback
        tip = _tip(state, name, commands[name])
        yield button(name, 2 + index * pitch, TOOLS_TOP, key, callback, tip)
    yield from strip(state)
    yield Widget("hint", 4, HINT_TOP, controls.words(_hint(state), PORT[2] - 8, 11, PAPER))


def _tip(state: EditorState, name: str, command: Command) -> str:
    tip = state.text(f"{name}_tip")
    if not command.keys:
        return tip
    keys = command.keys[0].replace("Ctrl", CTRL_NAME).split("+")
    chord = "+".join(state.word(key, "key") for key in keys)
    return f"{tip}  ({chord})"


def _hint(state: EditorState) -> str:
    tool = state.tool
    if isinstance(tool, Make) and tool.has_no_number_left:
        return state.text("no_number_left")
    return state.text("hint_pick" if isinstance(tool, Pick) else f"hint_{state.tool_name}")


def time_slider(state: EditorState) -> Iterator[Widget]:
    preview, tip = state.preview, state.text("time_tip")

    def slide(at: Point) -> None:
        share = min(max((at[0] - KNOB) / (TRACK_WIDTH - 2 * KNOB), 0), 1)
        preview.stop_at(share * preview.length)

    key = controls.key("pause" if preview.playing else "play", "", 12, 12)
    track = controls.well("", TRACK_WIDTH, 10)
    yield button("play", LEFT, TIME_TOP, key, preview.play_or_pause, tip)
    yield Widget("time", TRACK_LEFT, TIME_TOP + 1, track, slide, tip, slides=True)


def draw_time(screen: Screen, state: EditorState) -> None:
    """It changes in every frame."""
    preview, y = state.preview, TIME_TOP + 6
    along = KNOB + (TRACK_WIDTH - 2 * KNOB) * preview.seconds / preview.length
    screen.put(marks.handle("way"), TRACK_LEFT + along, y)
    words = state.game.language
    whole, tenths = divmod(round(preview.seconds * 10), 10)
    time = words.text("tenths", time=whole, tenths=tenths)
    put_figures(screen, f"{time} s", TRACK_LEFT + TRACK_WIDTH + 3, y, 6.8, PALE, 23)
    if (busy := state.prover.seconds) is not None and not state.scrollers["status"].first:
        x, y = LEFT + WIDTH - CLOCK_WIDTH, STATUS_TOP + 3 + ROW / 2
        put_figures(screen, words.duration(steps(busy)), x, y, 6.8, PALE, CLOCK_WIDTH)
