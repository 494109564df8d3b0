"""Takes the mouse to whatever is under it: a widget, the minimap, or the tool."""

from collections.abc import Callable
from enum import Enum, auto
from math import dist

from arcade import MOUSE_BUTTON_LEFT, MOUSE_BUTTON_RIGHT

from components.shapes import Point
from hovercab.art.edges import within
from hovercab.editor.layout import PORT
from hovercab.editor.panels.panels import Panels
from hovercab.editor.state import EditorState, Option
from hovercab.editor.tools.make import Make, MakePolygon
from hovercab.editor.tools.select import Erase, Select, handle_at, usable_handles
from hovercab.editor.tools.tool import Pointer, Tool
from hovercab.editor.view.field import FieldPicture
from hovercab.editor.widgets import Widget, widget_at

REACH = 4.5  # units of the screen
EDGE_SPEED = 8.0  # of panning, for each unit that a drag has left the port by; a second


class Held(Enum):
    """The keys that change what the mouse does."""

    SHIFT = auto()  # adds to the selection
    CTRL = auto()  # turns snapping the other way
    SPACE = auto()  # pans


class Mouse:
    """Takes presses and drags to whatever is under them: a widget, the minimap, or the tool."""

    def __init__(self, state: EditorState, panels: Panels, field: FieldPicture) -> None:
        self._state = state
        self._panels = panels
        self._field = field
        self.held: set[Held] = set()
        self._button = 0
        self._drag: Callable[[Point], None] | None = None  # given where it was before
        self._working: Tool | None = None
        self._stale = False
        self._placed_at: Point | None = None  # until the pointer has left it

    @property
    def is_busy(self) -> bool:
        return self._drag is not None

    @property
    def is_editing(self) -> bool:
        return self._working is not None

    def hold(self, key: Held, is_down: bool) -> None:
        self.held = self.held | {key} if is_down else self.held - {key}

    def move(self, to: Point) -> None:
        before, self._state.pointer = self._state.pointer, to
        if self._placed_at and dist(to, self._placed_at) > REACH:
            self._placed_at = None
        if self._drag:
            self._drag(before)
        else:
            self._stale = True

    def look_again(self) -> None:
        """The pointer has not moved, but what is under it may have."""
        self._stale = True

    def advance(self, seconds: float) -> None:
        """The tool follows once a frame, however often the mouse reports."""
        state, (x, y) = self._state, self._state.pointer
        past = min(max(x, PORT[0]), PORT[2]) - x, min(max(y, PORT[1]), PORT[3]) - y
        if self._working and any(past) and not state.camera.shows_all:
            state.camera.pan(*(EDGE_SPEED * seconds * it for it in past))
            self._stale = True
        if self._stale and self._working:
            self._working.drag(self._pointer())
        elif self._stale:
            self._hover()
        self._stale = False

    def press(self, button: int) -> None:
        state, at = self._state, self._state.pointer
        if self._drag:
            return
        self._button, widget = button, widget_at(self._panels.heard, at)
        if state.entry and not state.dialog:
            if widget and widget.name == state.entry.name:
                return
            state.end_typing()
            state.changed()
            if state.pointer_in_field and isinstance(
                state.tool, Make
            ):  # the click only meant "done"
                return
            widget = widget_at(self._panels.heard, at)
        if widget and widget.press and button == MOUSE_BUTTON_LEFT:
            self._press_widget(widget)
        elif state.dialog:
            if not state.dialog.dims:
                state.dialog.cancel()
        elif state.pointer_in_field:
            self._press_field(button)

    def release(self, button: int) -> None:
        if button == self._button:
            tool = self._working
            self._working = None
            self._drag = None
            if tool:
                tool.drag(self._pointer())
                tool.release(self._pointer())
                if tool is self._state.tool:
                    self._state.tool_has_worked()
                    self._placed_at = self._state.pointer if isinstance(tool, Make) else None
            self._stale = True

    def let_go(self) -> bool:
        """Give up a drag. Says whether there was one."""
        tool = self._working
        was_busy = self.is_busy
        self._working = None
        self._drag = None
        if tool and not isinstance(tool, MakePolygon):
            tool.cancel()
        return was_busy

    def turn_wheel(self, by: float) -> None:
        state, whole = self._state, 1 if by > 0 else -1
        under = (it.wheel for it in self._panels.heard[::-1] if within(it.box, state.pointer))
        if state.dialog:
            state.dialog.turn(whole)
        elif state.pointer_in_field:
            state.camera.zoom(by, state.pointer)
            self._stale = True
        elif wheel := next(filter(None, under), None):
            state.end_typing()
            wheel(whole)

    def _hover(self) -> None:
        state = self._state
        hovers = state.pointer_in_field and not (state.dialog or self._drag)
        if hovers:
            state.tool.hover(self._pointer())
        if not hovers or self._placed_at or state.entry or self._over_a_handle():
            state.tool.offer, state.work.guides = (), (None, None)  # they would be in the way

    def _press_field(self, button: int) -> None:
        state, minimap = self._state, self._field.minimap
        if Held.SPACE in self.held or button not in (MOUSE_BUTTON_LEFT, MOUSE_BUTTON_RIGHT):
            self._drag = self._pan
        elif minimap and within(minimap.edges, state.pointer):
            self._drag = lambda _: state.camera.look_at(minimap.to_field(*state.pointer))
            self._drag(state.pointer)
        elif button == MOUSE_BUTTON_LEFT:
            self._begin(Select(state.work) if self._over_a_handle() else state.tool)
        elif state.tool.trail[1:]:
            state.tool.finish()
            state.tool.cancel()
        else:
            self._begin(Erase(state.work))

    def _pan(self, was: Point) -> None:
        x, y = self._state.pointer
        self._state.camera.pan(x - was[0], y - was[1])

    def _begin(self, tool: Tool) -> None:
        self._working, self._drag = tool, lambda _: self.look_again()
        self._state.tool.offer = ()
        self._state.preview.stop_at(0.0)  # things are edited where they begin
        tool.press(self._pointer())

    def _press_widget(self, widget: Widget) -> None:
        def press(_: Point) -> None:
            assert widget.press
            widget.press((self._state.pointer[0] - widget.x, self._state.pointer[1] - widget.y))
            self._state.changed()

        self._drag = press if widget.slides else None
        press(self._state.pointer)

    def _over_a_handle(self) -> bool:
        """That of a way, which can be dragged while things are being made."""
        state = self._state
        if isinstance(state.tool, Select | MakePolygon):
            return False
        return handle_at(usable_handles(state.tool), self._pointer()) is not None

    def _pointer(self) -> Pointer:
        state, view = self._state, self._state.camera.view
        snaps = (Option.SNAP in state.options) != (Held.CTRL in self.held)
        return Pointer(
            view.to_field(*state.pointer), REACH / view.zoom, snaps, Held.SHIFT in self.held
        )
