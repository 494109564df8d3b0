"""The editor as a scene: it draws the parts from back to front, and hands them the events."""

from collections.abc import Callable
from pathlib import Path

from arcade import key
from arcade.gl import Texture2D
from msgspec.structs import replace
from pyglet.event import EVENT_HANDLED

from hovercab.art.interface.editor import controls
from hovercab.editor.fares import AddFare, draw_fares
from hovercab.editor.figures import GRID
from hovercab.editor.files.opening import open_picture, open_shift
from hovercab.editor.files.saving import keep_draft, look_at_the_file
from hovercab.editor.input.commands import Commands
from hovercab.editor.input.keyboard import Keyboard
from hovercab.editor.input.mouse import Mouse
from hovercab.editor.layout import PORT
from hovercab.editor.panels.bars import draw_time
from hovercab.editor.panels.panels import Panels
from hovercab.editor.ruler import Measure, draw_ruler
from hovercab.editor.state import EditorState
from hovercab.editor.underlay import SUFFIXES
from hovercab.editor.view.field import FieldPicture
from hovercab.editor.view.marks import draw_lasting_marks, draw_selection, draw_trail
from hovercab.editor.view.pen import Pen
from hovercab.editor.widgets import Widget, draw_widgets, tip_place, widget_at
from hovercab.render.view import View
from hovercab.ui.controls.actions import Action
from hovercab.ui.controls.bindings import actions_of
from hovercab.ui.drawing.screen import Screen
from hovercab.ui.window import Scene

THROUGH_THE_PORT = View(x=PORT[0], y=PORT[1], port=PORT)  # places stay those of the screen
NEWS_PLACE = (PORT[0] + PORT[2]) / 2, PORT[1] + 8
DIMMED = 0.55
TIP_AFTER, SAFETY_EVERY, SAFETY_AFTER_AN_EDIT = 0.35, 2.0, 0.25  # seconds
AS_KEYS = {Action.BACK: key.ESCAPE, Action.PAUSE: key.ENTER, Action.RESTART: key.DELETE}
FOR_THE_WINDOW = {Action.FULL_SCREEN, Action.FRAME_TIMES}


class KeptFrame:
    """A copy of the part of the picture that stays the same, so that it is drawn as one."""

    def __init__(self) -> None:
        self._copy: Texture2D | None = None
        self._subject: object = None

    @property
    def is_kept(self) -> bool:
        return self._copy is not None

    def draw(self, screen: Screen, subject: object, paint: Callable[[], bool]) -> None:
        """`paint` says whether its picture is finished. One seen only once is not worth a copy."""
        if (subject := (subject, screen.size, screen.settings)) != self._subject:
            self._subject, self._copy = subject, None
            paint()
        elif self._copy:
            screen.cover(self._copy)
        elif paint():
            self._copy = screen.copy()


class Picture:
    """Draws the whole editor, from the back to the front."""

    def __init__(
        self, state: EditorState, panels: Panels, field: FieldPicture, mouse: Mouse
    ) -> None:
        self._state = state
        self._panels = panels
        self._field = field
        self._mouse = mouse
        self.kept = KeptFrame()

    def draw(self, screen: Screen, with_tip: bool) -> None:
        state, heard = self._state, self._panels.heard
        pointed = None if self._mouse.is_busy else widget_at(heard, state.pointer)
        view = state.camera.view
        step = state.preview.show.flight.steps
        subject = self._panels.made_for, view, step
        self.kept.draw(screen, subject, lambda: self._draw_lasting(screen))
        self._draw_changing(screen)
        if state.dialog and state.dialog.dims:
            veil = controls.plate(64, 40, "#000000")  # stretched, to spare the atlas
            screen.put(veil, -20, -20, wide=11, tall=11, alpha=DIMMED)
        draw_widgets(screen, self._panels.dialog, pointed)
        self._draw_messages(screen, pointed if with_tip else None)

    def _draw_lasting(self, screen: Screen) -> bool:
        """All that stays as it is while the pointer moves. Says whether it is finished."""
        is_finished = self._field.draw(screen, self._mouse.is_busy)
        draw_widgets(screen, self._panels.around)
        with screen.looking(THROUGH_THE_PORT):
            draw_lasting_marks(Pen(screen, self._state.camera.view), self._state)
        return is_finished or self._mouse.is_editing  # the scenery's detail can wait for the drop

    def _draw_changing(self, screen: Screen) -> None:
        state = self._state
        pen = Pen(screen, self._state.camera.view)
        self._field.draw_sketch(screen)
        with screen.looking(THROUGH_THE_PORT):
            draw_selection(pen, state)
            if state.tab == "riders" or isinstance(state.tool, AddFare):
                draw_fares(pen, state)
            draw_trail(pen, state.tool)
            if isinstance(state.tool, Measure):
                draw_ruler(screen, pen, state, state.tool)
        if minimap := self._field.minimap:
            show = state.preview.show
            field = show.renderer.canvas_on(screen)
            minimap.draw(show.flight.world, field, state.camera.view)
        draw_time(screen, state)

    def _draw_messages(self, screen: Screen, pointed: Widget | None) -> None:
        news, box = self._state.news, None
        if news.text:
            toast = Widget("", *NEWS_PLACE, controls.toast(news.text, news.colour))
            draw_widgets(screen, [toast])
            box = toast.box
        if pointed and pointed.tip:
            tip = controls.tip(pointed.tip)
            screen.put(tip, *tip_place(tip.width, tip.height, pointed.box, box))


class Editor(Scene):
    """The editor's scene in the game's window."""

    needs_pointer = True

    def __init__(self, state: EditorState, commands: Commands) -> None:
        super().__init__(state.game)
        self.state, self._commands = state, commands
        self.panels = Panels(state, commands)
        self._field = FieldPicture(state)
        self.mouse = Mouse(state, self.panels, self._field)
        self._keyboard = Keyboard(state, commands, self.panels, self.mouse)
        self.picture = Picture(state, self.panels, self._field, self.mouse)
        self._resting = 0.0  # for how long the pointer has
        self._unguarded = 0.0  # since the work was last kept safe
        self._kept = state.work.text

    def advance(self, seconds: float) -> None:
        if (settings := self.game.surface.settings).drawing != "sharp":  # small type needs it
            self.game.surface.apply(replace(settings, drawing="sharp"))
        self._resting += seconds
        self.mouse.advance(seconds)
        self._unguarded += seconds
        is_edited = self._kept is not self.state.work.text
        if self._unguarded >= (SAFETY_AFTER_AN_EDIT if is_edited else SAFETY_EVERY):
            self._unguarded, self._kept = 0.0, self.state.work.text
            keep_draft(self.state)
            look_at_the_file(self.state)
        self.state.advance(seconds)

    def draw(self, screen: Screen) -> None:
        self.picture.draw(screen, with_tip=self._resting >= TIP_AFTER)

    def on_show_view(self) -> None:
        self.interrupt()
        self._field.begin()
        self.state.changed()

    def on_hide_view(self) -> None:
        self.game.surface.apply(self.game.settings)

    def interrupt(self) -> None:
        self.mouse.held.clear()

    def act(self, action: Action) -> bool:
        """The gamepad's buttons that are no part of its pointer."""
        state = self.state
        is_at_work = state.dialog or state.entry or state.work.selected or self.mouse.is_busy
        if action is Action.BACK and not (is_at_work or state.tool.trail):
            self._commands["close"].callback()
        elif action in AS_KEYS:
            self._keyboard.press(AS_KEYS[action], 0)
        else:
            return False
        return self._changed()

    def on_key_press(self, symbol: int, modifiers: int) -> bool | None:
        bound = actions_of(self.game.settings, symbol)
        if key.F1 <= symbol <= key.F20 and FOR_THE_WINDOW.intersection(bound):
            return None
        self.state.news.noticed()
        self._keyboard.press(symbol, modifiers)
        return self._changed()

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self._keyboard.release(symbol)

    def on_text(self, text: str) -> bool:
        if self.state.entry:
            self.state.entry.insert(text)
        return self._changed()

    def on_text_motion(self, motion: int) -> bool:
        self._keyboard.move(motion, 1)
        return self._changed()

    def on_text_motion_select(self, motion: int) -> bool:
        self._keyboard.move(motion, 2 * GRID)
        return self._changed()

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> bool:
        self._resting = 0.0
        self.mouse.move(self.game.surface.in_units(x, y, self.game.get_size()))
        return EVENT_HANDLED

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> bool:
        self._keyboard.hold(modifiers)
        return self.on_mouse_motion(x, y, dx, dy)

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> bool:
        self.on_mouse_drag(x, y, 0, 0, button, modifiers)
        self.state.news.noticed()
        self.mouse.press(button)
        return self._changed()

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> bool:
        self.on_mouse_drag(x, y, 0, 0, button, modifiers)
        self.mouse.release(button)
        self.state.changed()
        if wanted := self.state.to_type:
            self.state.to_type = ""
            for begin in (it.typed for it in self.panels.heard if it.name == wanted and it.typed):
                begin()
        return self._changed()

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> bool:
        self.on_mouse_motion(x, y, 0, 0)
        if scroll_y:
            self.mouse.turn_wheel(scroll_y)
        return self._changed()

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> bool | None:
        """A shift is opened, and a picture laid underneath. The window sees to mods."""
        path = Path(paths[0])
        use = {".txt": open_shift} | dict.fromkeys(SUFFIXES, open_picture)
        if path.suffix.lower() not in use:
            return None
        if not self.state.dialog:
            self.mouse.let_go()
            use[path.suffix.lower()](self.state, path)
        return self._changed()

    def files_dropped(self) -> None:
        self.state.work.rescan_mods()

    def _changed(self) -> bool:
        self._resting = 0.0
        self.state.changed()
        self.mouse.look_again()
        return EVENT_HANDLED
