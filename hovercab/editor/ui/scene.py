"""The editor as a scene: it joins the parts, and hands the window's events to them."""

from pathlib import Path

from arcade import key
from msgspec.structs import replace
from pyglet.event import EVENT_HANDLED

from hovercab.editor.geometry.snapping import GRID
from hovercab.editor.ui.field.canvas import Canvas
from hovercab.editor.ui.files.opening import open_picture, open_shift
from hovercab.editor.ui.files.safety import keep_draft, look_at_the_file
from hovercab.editor.ui.input.commands import Commands
from hovercab.editor.ui.input.keyboard import Keyboard
from hovercab.editor.ui.input.mouse import Mouse
from hovercab.editor.ui.panels.panels import Panels
from hovercab.editor.ui.picture import Picture
from hovercab.editor.ui.state import EditorState
from hovercab.editor.underlay import SUFFIXES
from hovercab.ui.controls.actions import Action
from hovercab.ui.controls.bindings import actions_of
from hovercab.ui.drawing.screen import Screen
from hovercab.ui.window import Scene

TIP_AFTER, SAFETY_EVERY, SAFETY_AFTER_AN_EDIT = 0.35, 2.0, 0.25  # seconds
FOR_THE_WINDOW = {Action.FULL_SCREEN, Action.FRAME_TIMES}


class Editor(Scene):
    def __init__(self, state: EditorState, commands: Commands) -> None:
        super().__init__(state.game)
        self.state, self._commands = state, commands
        self.panels = Panels(state, commands)
        self._canvas = Canvas(state)
        self.mouse = Mouse(state, self.panels, self._canvas)
        self._keyboard = Keyboard(state, commands, self.panels, self.mouse)
        self.picture = Picture(state, self.panels, self._canvas, self.mouse)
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
        self._canvas.begin()
        self.state.changed()

    def on_hide_view(self) -> None:
        self.game.surface.apply(self.game.settings)

    def interrupt(self) -> None:
        self.mouse.held.clear()

    def act(self, action: Action) -> bool:
        """A gamepad cannot edit, but it can answer a question, and leave."""
        dialog = self.state.dialog
        turns = {Action.UP: 1, Action.DOWN: -1}
        if action is Action.BACK and dialog:
            dialog.cancel()
        elif action is Action.BACK:
            self._commands["close"].deed()
        elif action is Action.CONFIRM and dialog:
            dialog.confirm()
        elif action in turns and dialog:
            dialog.turn(turns[action])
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
