"""The editor's whole picture, from the back to the front."""

from hovercab.art.interface.editor import controls
from hovercab.editor.tools.fares import AddFare
from hovercab.editor.tools.measure import Measure
from hovercab.editor.ui.field.canvas import Canvas
from hovercab.editor.ui.input.mouse import Mouse
from hovercab.editor.ui.kept_frame import KeptFrame
from hovercab.editor.ui.layout import PORT
from hovercab.editor.ui.marks.fares import draw_fares
from hovercab.editor.ui.marks.lasting import draw_lasting_marks
from hovercab.editor.ui.marks.pen import Pen
from hovercab.editor.ui.marks.ruler import draw_ruler
from hovercab.editor.ui.marks.selection import draw_selection, draw_trail
from hovercab.editor.ui.panels.panels import Panels
from hovercab.editor.ui.panels.time_slider import draw_time
from hovercab.editor.ui.state import EditorState
from hovercab.editor.ui.widgets.tips import tip_place
from hovercab.editor.ui.widgets.widget import Widget, draw_widgets, widget_at
from hovercab.render.view import View
from hovercab.ui.drawing.screen import Screen

THROUGH_THE_PORT = View(x=PORT[0], y=PORT[1], port=PORT)  # places stay those of the screen
NEWS_PLACE = (PORT[0] + PORT[2]) / 2, PORT[1] + 8
DIMMED = 0.55


class Picture:
    def __init__(self, state: EditorState, panels: Panels, canvas: Canvas, mouse: Mouse) -> None:
        self._state = state
        self._panels = panels
        self._canvas = canvas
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
        is_finished = self._canvas.draw(screen, self._mouse.is_busy)
        draw_widgets(screen, self._panels.around)
        with screen.looking(THROUGH_THE_PORT):
            draw_lasting_marks(Pen(screen, self._state.camera.view), self._state)
        return is_finished or self._mouse.is_editing  # the scenery's detail can wait for the drop

    def _draw_changing(self, screen: Screen) -> None:
        state = self._state
        pen = Pen(screen, self._state.camera.view)
        self._canvas.draw_sketch(screen)
        with screen.looking(THROUGH_THE_PORT):
            draw_selection(pen, state)
            if state.tab == "riders" or isinstance(state.tool, AddFare):
                draw_fares(pen, state)
            draw_trail(pen, state.tool)
            if isinstance(state.tool, Measure):
                draw_ruler(screen, pen, state, state.tool)
        if minimap := self._canvas.minimap:
            minimap.draw(screen, state.preview.show.now, state.camera.view)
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
