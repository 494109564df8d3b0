"""The editor as a scene: it hears the keys and the mouse itself, and draws all its parts."""

from collections.abc import Callable, Hashable
from pathlib import Path

from arcade import key
from msgspec.structs import replace
from pyglet.event import EVENT_HANDLED

from components.shapes import Point
from hovercab.art.sprites.editor import controls
from hovercab.editor.snapping import GRID
from hovercab.editor.underlay import SUFFIXES
from hovercab.loading.mistakes import printable
from hovercab.ui.controls.actions import Action
from hovercab.ui.controls.bindings import actions_of
from hovercab.ui.drawing.screen import Screen
from hovercab.ui.drawing.view import View
from hovercab.ui.editor.bars import bottom_bar, title_of, top_bar
from hovercab.ui.editor.canvas import Canvas
from hovercab.ui.editor.commands import commands_for
from hovercab.ui.editor.desk import Desk
from hovercab.ui.editor.files import Files
from hovercab.ui.editor.hand import Hand
from hovercab.ui.editor.kept_frame import KeptFrame
from hovercab.ui.editor.keys import Keys
from hovercab.ui.editor.layout import PORT
from hovercab.ui.editor.markings import Markings
from hovercab.ui.editor.side import side_panel
from hovercab.ui.editor.status import complaints, draw_time, status_panel
from hovercab.ui.editor.tips import tip_place
from hovercab.ui.editor.widgets import Widget, draw_widgets, widget_at
from hovercab.ui.menu import Deed
from hovercab.ui.scenes.scene import Scene
from hovercab.ui.window import TITLE

THROUGH_THE_PORT = View(x=PORT[0], y=PORT[1], port=PORT)  # places stay those of the screen
NEWS_PLACE = (PORT[0] + PORT[2]) / 2, PORT[1] + 8
TIP_AFTER = 0.35  # seconds
DIMMED = 0.55
FOR_THE_WINDOW = {Action.FULL_SCREEN, Action.FRAME_TIMES}


class Editor(Scene):
    def __init__(
        self, desk: Desk, files: Files, fly: Callable[[Point | None], None], leave: Deed
    ) -> None:
        super().__init__(desk.game)
        self.desk, self.files, self._canvas = desk, files, Canvas(desk)
        self.hand = Hand(desk, self._canvas, lambda: self.widgets)
        self._commands = commands_for(desk, files, lambda: self.hand.in_field, fly, leave)
        self._keys = Keys(desk, self.hand, self._commands, lambda: self.widgets)
        self.kept = KeptFrame(self.game.ctx)
        self._made_for: Hashable = None
        self._resting = 0.0  # for how long the pointer has

    @property
    def widgets(self) -> list[Widget]:
        """Those that are heard."""
        self._make_widgets()
        return self._dialog or self._panels

    def advance(self, seconds: float) -> None:
        if (settings := self.game.surface.settings).drawing != "sharp":  # small type needs it
            self.game.surface.apply(replace(settings, drawing="sharp"))
        self._resting += seconds
        self.hand.advance(seconds)
        self.files.advance(seconds)
        self.desk.advance(seconds)

    def draw(self, screen: Screen) -> None:
        desk, widgets = self.desk, self.widgets
        pointed = None if self.hand.is_busy else widget_at(widgets, desk.pointer)
        view, step = desk.camera.view, desk.preview.show.flight.steps
        self.kept.draw((self._made_for, view, step, screen.settings), lambda: self._paint(screen))
        self._canvas.draw_sketch(screen)
        with screen.looking(THROUGH_THE_PORT):
            self._markings.draw_changing(screen)
        if minimap := self._canvas.minimap:
            minimap.draw(screen, desk.preview.show.now, view)
        if not desk.dialog:
            draw_widgets(screen, (), pointed)
        draw_time(screen, desk)
        if desk.dialog and desk.dialog.dims:
            veil = controls.plate(64, 40, "#000000")
            screen.put(veil, -20, -20, wide=11, tall=11, alpha=DIMMED)
        draw_widgets(screen, self._dialog, pointed if desk.dialog else None)
        news = Widget("", *NEWS_PLACE, controls.toast(*desk.news)) if desk.news else None
        draw_widgets(screen, [news] if news else [], None)
        if pointed and pointed.tip and self._resting >= TIP_AFTER:
            tip = controls.tip(pointed.tip)
            screen.put(
                tip, *tip_place(tip.width, tip.height, pointed.box, news.box if news else None)
            )

    def on_show_view(self) -> None:
        self.interrupt()
        self._canvas.begin()
        self.desk.changed()

    def on_hide_view(self) -> None:
        self.game.surface.apply(self.game.settings)

    def interrupt(self) -> None:
        self.hand.adds = self.hand.frees = self.hand.pans = False

    def act(self, action: Action) -> bool:
        """A gamepad cannot edit, but it can answer a question, and leave."""
        dialog, turns = self.desk.dialog, {Action.UP: 1, Action.DOWN: -1}
        if action is Action.BACK and dialog:
            self.desk.dialog = self.desk.entry = None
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
        self.desk.stirred()
        self._keys.press(symbol, modifiers)
        return self._changed()

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self._keys.release(symbol)

    def on_text(self, text: str) -> bool:
        if self.desk.entry:
            self.desk.entry.insert(text)
        return self._changed()

    def on_text_motion(self, motion: int) -> bool:
        self._keys.move(motion, 1)
        return self._changed()

    def on_text_motion_select(self, motion: int) -> bool:
        self._keys.move(motion, 2 * GRID)
        return self._changed()

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> bool:
        self._resting = 0.0
        self.hand.move(self.game.surface.in_units(x, y, self.game.get_size()))
        return EVENT_HANDLED

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> bool:
        self._keys.hold(modifiers)
        return self.on_mouse_motion(x, y, dx, dy)

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> bool:
        self.on_mouse_drag(x, y, 0, 0, button, modifiers)
        self.desk.stirred()
        self.hand.press(button)
        return self._changed()

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> bool:
        self.on_mouse_drag(x, y, 0, 0, button, modifiers)
        self.hand.release(button)
        self.desk.changed()
        wanted, self.desk.to_type = self.desk.to_type, ""
        if begin := next((it.typed for it in self.widgets if wanted and it.name == wanted), None):
            begin()
        return self._changed()

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> bool:
        self.on_mouse_motion(x, y, 0, 0)
        if scroll_y:
            self.hand.turn_wheel(scroll_y)
        return self._changed()

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> bool | None:
        """A shift is opened, and a picture laid underneath. The window sees to mods."""
        path = Path(paths[0])
        use = {".txt": self.files.open_file} | dict.fromkeys(SUFFIXES, self.files.lay_under)
        if path.suffix.lower() not in use:
            return None
        if not self.desk.dialog:
            self.hand.let_go()
            use[path.suffix.lower()](path)
        return self._changed()

    def files_dropped(self) -> None:
        self.desk.bench.restock()

    def _paint(self, screen: Screen) -> bool:
        """All that stays as it is while the pointer moves."""
        is_finished = self._canvas.draw(screen, self.hand.is_busy)
        draw_widgets(screen, self._panels, None)
        with screen.looking(THROUGH_THE_PORT):  # which leaves nothing waiting to be drawn
            self._markings.draw_lasting(screen)
        return is_finished or self.hand.is_editing  # the scenery's detail can wait for the drop

    def _changed(self) -> bool:
        self._resting = 0.0
        self.desk.changed()
        self.hand.look_again()
        return EVENT_HANDLED

    def _make_widgets(self) -> None:
        desk, lookout = self.desk, self.desk.lookout
        state = desk.changes, desk.bench.now, desk.preview, lookout.paid, id(lookout.verdict)
        if state == self._made_for:
            return
        self._made_for, commands = state, self._commands
        self._panels = [
            *top_bar(desk, commands),
            *bottom_bar(desk, commands),
            *side_panel(desk, commands),
            *status_panel(desk),
        ]
        self._dialog = desk.dialog.widgets() if desk.dialog else []
        self._markings = Markings(desk, complaints(desk))
        if (caption := f"{printable(title_of(desk))} – {TITLE}") != self.game.caption:
            self.game.set_caption(caption)
