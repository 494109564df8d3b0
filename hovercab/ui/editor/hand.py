"""Takes the mouse to whatever is under it: a widget, the minimap, or the tool."""

from collections.abc import Callable
from math import dist

from arcade import MOUSE_BUTTON_LEFT, MOUSE_BUTTON_RIGHT

from components.shapes import Point
from hovercab.editor.tools.making import Make, MakePolygon
from hovercab.editor.tools.select import Erase, Select, handle_at, handles_on
from hovercab.editor.tools.tool import Pointer, Tool
from hovercab.ui.editor.canvas import Canvas
from hovercab.ui.editor.desk import Desk
from hovercab.ui.editor.layout import PORT, within
from hovercab.ui.editor.markings import usable_handles
from hovercab.ui.editor.widgets import Widget, widget_at

REACH = 4.5  # units of the screen
EDGE_SPEED = 8.0  # of panning, for each unit that a drag has left the port by; a second


class Hand:
    def __init__(self, desk: Desk, canvas: Canvas, widgets: Callable[[], list[Widget]]) -> None:
        self._desk, self._canvas, self._widgets = desk, canvas, widgets
        self.adds = self.frees = self.pans = False  # Shift, Ctrl and Space are held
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

    @property
    def in_field(self) -> Point | None:
        desk = self._desk
        return desk.camera.view.to_field(*desk.pointer) if within(PORT, desk.pointer) else None

    def move(self, to: Point) -> None:
        before, self._desk.pointer = self._desk.pointer, to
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
        desk, (x, y) = self._desk, self._desk.pointer
        past = min(max(x, PORT[0]), PORT[2]) - x, min(max(y, PORT[1]), PORT[3]) - y
        if self._working and any(past) and not desk.camera.shows_all:
            desk.camera.pan(*(EDGE_SPEED * seconds * it for it in past))
            self._stale = True
        if self._stale and self._working:
            self._working.drag(self._pointer())
        elif self._stale and self.in_field and not (desk.dialog or self._drag):
            desk.tool.hover(self._pointer())
            if self._placed_at or desk.entry or self._over_a_handle():  # nothing is to cover these
                desk.tool.offer, desk.bench.guides = (), (None, None)
        elif self._stale:
            desk.tool.offer, desk.bench.guides = (), (None, None)
        self._stale = False

    def press(self, button: int) -> None:
        desk, at = self._desk, self._desk.pointer
        if self._drag:
            return
        self._button, widget = button, widget_at(self._widgets(), at)
        if desk.entry and not desk.dialog:
            if widget and widget.name == desk.entry.name:
                return
            desk.end_typing()
            desk.changed()
            if self.in_field and isinstance(desk.tool, Make):  # the click only meant "done"
                return
            widget = widget_at(self._widgets(), at)
        minimap = self._canvas.minimap
        if widget and widget.press and button == MOUSE_BUTTON_LEFT:
            self._press_widget(widget)
        elif desk.dialog:
            desk.dialog.missed()
        elif not self.in_field:
            return
        elif self.pans or button not in (MOUSE_BUTTON_LEFT, MOUSE_BUTTON_RIGHT):
            self._drag = lambda was: desk.camera.pan(
                desk.pointer[0] - was[0], desk.pointer[1] - was[1]
            )
        elif minimap and within(minimap.edges, at):
            self._drag = lambda _: desk.camera.look_at(minimap.to_field(*desk.pointer))
            self._drag(at)
        elif button == MOUSE_BUTTON_RIGHT and desk.tool.trail[1:]:
            desk.tool.finish()
            desk.tool.cancel()
        else:
            self._begin(Erase(desk.bench) if button == MOUSE_BUTTON_RIGHT else None)

    def release(self, button: int) -> None:
        if button == self._button:
            tool, self._working, self._drag = self._working, None, None
            if tool:
                tool.drag(self._pointer())
                tool.release(self._pointer())
                if tool is self._desk.tool:
                    self._desk.tool_has_worked()
                    self._placed_at = self._desk.pointer if isinstance(tool, Make) else None
            self._stale = True

    def let_go(self) -> bool:
        """Give up a drag. Says whether there was one."""
        tool, was_busy, self._working, self._drag = self._working, self.is_busy, None, None
        if tool and not isinstance(tool, MakePolygon):
            tool.cancel()
        return was_busy

    def turn_wheel(self, by: float) -> None:
        desk, whole = self._desk, 1 if by > 0 else -1
        under = (it.wheel for it in self._widgets()[::-1] if within(it.box, desk.pointer))
        if desk.dialog:
            desk.dialog.turn(whole)
        elif self.in_field:
            desk.camera.zoom(by, desk.pointer)
            self._stale = True
        elif wheel := next(filter(None, under), None):
            desk.end_typing()
            wheel(whole)

    def _begin(self, tool: Tool | None) -> None:
        desk = self._desk
        if tool is None and not isinstance(desk.tool, Select) and self._over_a_handle():
            tool = Select(desk.bench)
        self._working, self._drag = tool or desk.tool, lambda _: self.look_again()
        desk.tool.offer = ()
        desk.preview.seconds, desk.preview.playing = (
            0.0,
            False,
        )  # things are edited where they begin
        self._working.press(self._pointer())

    def _press_widget(self, widget: Widget) -> None:
        def press(_: Point) -> None:
            assert widget.press
            widget.press((self._desk.pointer[0] - widget.x, self._desk.pointer[1] - widget.y))
            self._desk.changed()

        self._drag = press if widget.slides else None
        press(self._desk.pointer)

    def _over_a_handle(self) -> bool:
        desk = self._desk
        if isinstance(desk.tool, Select | MakePolygon):
            return False
        return handle_at(usable_handles(desk, handles_on(desk.bench)), self._pointer()) is not None

    def _pointer(self) -> Pointer:
        desk, view = self._desk, self._desk.camera.view
        snaps = desk.snaps != self.frees
        return Pointer(view.to_field(*desk.pointer), REACH / view.zoom, snaps, self.adds)
