"""What is drawn over the field: the grid, ways, outlines, handles, mistakes and the ruler."""

from math import ceil, isfinite

from components.shapes import Point
from hovercab.art.edges import overlap
from hovercab.art.sprites.brush import AMBER, CYAN, GREEN, INK, RED, WHITE, YELLOW
from hovercab.art.sprites.editor import controls, marks
from hovercab.editor.figures import Figure, box_around, shifted
from hovercab.editor.handles import Handle
from hovercab.editor.riders import UP, rides_in
from hovercab.editor.ruler import measure
from hovercab.editor.snapping import GRID
from hovercab.editor.spawns import knobs_of, label_of, links_of
from hovercab.editor.tools.paths import Hail, Measure, stops_on
from hovercab.editor.tools.select import Select, handles_on
from hovercab.ui.drawing.figures import put_figures
from hovercab.ui.drawing.screen import Screen
from hovercab.ui.editor.chalk import Chalk
from hovercab.ui.editor.desk import Desk
from hovercab.ui.editor.layout import PORT
from hovercab.ui.editor.status import Complaint

MOST_OUTLINES = 60
GRID_PITCH = 30  # at least, on the screen
GUIDE = "#ff6ad5"
READING_WIDTH, READING_PITCH = 92.0, 9.5


class Markings:
    """What holds until the next change is worked out once."""

    def __init__(self, desk: Desk, complaints: list[Complaint]) -> None:
        self._desk, self._complaints, bench = desk, complaints, desk.bench
        self._travellers = [
            it for it in bench.now.figures.values() if it.ways or it.regions or it.aim
        ]
        self._links, self._selected = (
            _links(desk),
            [*filter(None, map(bench.now.figures.get, bench.selected))],
        )
        self._handles = usable_handles(desk, handles_on(bench))

    def draw_lasting(self, screen: Screen) -> None:
        desk, chalk = self._desk, Chalk(screen, self._desk.camera.view)
        if desk.snaps and desk.tool_name not in ("riders", "ruler"):
            _draw_grid(chalk, desk)
        if verdict := desk.lookout.verdict:
            for way in verdict.ways:
                chalk.path(way, GREEN if verdict.cleared else AMBER)
        if desk.shows_mask and (sea := desk.bench.now.checked.shift.sea) is not None:
            chalk.path(((0, sea), (desk.camera.size[0], sea)), RED)
        for figure in self._travellers[:MOST_OUTLINES]:
            _draw_ways(chalk, figure)
        for start, end in self._links:
            if (end, start) not in self._links:
                chalk.arrow(start, end, GUIDE)
            elif start < end:
                chalk.path((start, end), GUIDE, dashed=True)
        self._draw_complaints(chalk)

    def draw_changing(self, screen: Screen) -> None:
        desk, chalk = self._desk, Chalk(screen, self._desk.camera.view)
        self._draw_selection(chalk)
        _draw_guides(chalk, desk)
        if desk.tab == "riders" or isinstance(desk.tool, Hail):
            _draw_rides(chalk, desk)
        chalk.path(desk.tool.trail, YELLOW, dashed=isinstance(desk.tool, Select))
        for point in desk.tool.trail if not isinstance(desk.tool, Select) else ():
            chalk.put(marks.handle("corner"), point)
        if isinstance(desk.tool, Measure):
            _draw_ruler(screen, chalk, desk, desk.tool)

    def _draw_complaints(self, chalk: Chalk) -> None:
        for complaint in self._complaints:
            figure = (
                None if complaint.row is None else self._desk.bench.now.figures.get(complaint.row)
            )
            if figure:
                colour = AMBER if complaint.is_doubt else RED
                chalk.outline(figure.outline, colour)
                chalk.put(marks.badge("!", colour), figure.box[:2], -4, -4)
            if complaint.place:
                chalk.put(marks.ring(14, RED), complaint.place)

    def _draw_selection(self, chalk: Chalk) -> None:
        bench, tool = self._desk.bench, self._desk.tool
        sketch, figures, handles = bench.sketch, self._selected, self._handles
        if isinstance(tool, Select) and tool.under in bench.now.figures and not sketch.rewritten:
            chalk.outline(bench.now.figures[tool.under].outline, WHITE, dashed=True)
        for row in sketch.erased & bench.now.figures.keys():
            chalk.outline(bench.now.figures[row].outline, RED)
        if lines := (*sketch.rewritten.values(), *sketch.added):
            figures, handles = [*filter(None, map(bench.figure_for, lines))], []
            for figure in figures[:MOST_OUTLINES]:
                _draw_ways(chalk, figure)
        for figure in filter(None, map(bench.figure_for, tool.offer)):
            chalk.outline(figure.outline, WHITE, dashed=True)
            _draw_ways(chalk, figure)
        if len(figures) > MOST_OUTLINES:
            chalk.box(box_around([figure.box for figure in figures]), YELLOW, dashed=True)
        for figure in figures[:MOST_OUTLINES]:
            chalk.outline(figure.outline, YELLOW)
        for handle in handles:
            chalk.put(marks.handle(handle.role), handle.point)


def usable_handles(desk: Desk, handles: list[Handle]) -> list[Handle]:
    """While things are being made, only those of ways: at a corner, the next may begin."""
    if isinstance(desk.tool, Hail | Measure):
        return []
    return [it for it in handles if isinstance(desk.tool, Select) or it.carries]


def _links(desk: Desk) -> list[tuple[Point, Point]]:
    now = desk.bench.now
    spawned = [figure for figure in now.figures.values() if figure.item.keyword == "spawn"]
    by_label = {label_of(figure.item): figure for figure in spawned}
    return [
        (figure.middle, by_label[label].middle)
        for figure in spawned
        if len(by_label) > 1 or "" not in by_label
        for knob in knobs_of(figure.item, now.library)
        if knob.links_to
        for label in links_of(figure.item, knob)
        if label in by_label
    ]


def _draw_grid(chalk: Chalk, desk: Desk) -> None:
    view, (width, height), pitch = desk.camera.view, desk.camera.size, GRID
    while pitch * view.zoom < GRID_PITCH:
        pitch *= 2
    left, top, right, bottom = overlap(view.edges, (0, 0, width, height))
    for x in range(ceil(left / pitch) * pitch, ceil(right), pitch):
        chalk.path(((x, top), (x, bottom)), WHITE, alpha=0.1)
    for y in range(ceil(top / pitch) * pitch, ceil(bottom), pitch):
        chalk.path(((left, y), (right, y)), WHITE, alpha=0.1)


def _draw_guides(chalk: Chalk, desk: Desk) -> None:
    (x, y), (left, top, right, bottom) = desk.bench.guides, desk.camera.view.edges
    if x is not None:
        chalk.path(((x, top), (x, bottom)), GUIDE, alpha=0.8)
    if y is not None:
        chalk.path(((left, y), (right, y)), GUIDE, alpha=0.8)


def _draw_ways(chalk: Chalk, figure: Figure) -> None:
    x, y = figure.middle
    for stops in figure.ways:
        chalk.path([(x + dx, y + dy) for dx, dy in ((0, 0), *stops)], CYAN, dashed=True)
        for stop in stops:
            chalk.box(shifted(figure.box, *stop), CYAN, dashed=True)
    if figure.aim:
        chalk.arrow((x, y), (x + figure.aim[0], y + figure.aim[1]), AMBER)
    for region in figure.regions:
        chalk.box(region, AMBER, dashed=True)


def _draw_rides(chalk: Chalk, desk: Desk) -> None:
    stops, tool, seen = stops_on(desk.bench), desk.tool, list[tuple[float, ...]]()
    for number, ride in enumerate(rides_in(desk.bench.text)[:MOST_OUTLINES], start=1):
        if (a := stops.get(ride.origin)) and (b := stops.get(ride.destination)):
            chalk.arrow(a, b, WHITE, head=0.7)
            along = 0.25 + 0.08 * (seen.count((*a, *b)) % 4)
            seen.append((*a, *b))
            chalk.put(
                marks.badge(str(number), YELLOW),
                (a[0] + (b[0] - a[0]) * along, a[1] + (b[1] - a[1]) * along),
            )
    if isinstance(tool, Hail):
        for name, stop in stops.items():
            if name != UP or tool.origin:
                chalk.put(
                    marks.ring(13, YELLOW if name in (tool.origin, tool.under) else WHITE), stop
                )


def _draw_ruler(screen: Screen, chalk: Chalk, desk: Desk, tool: Measure) -> None:
    ruler, words = desk.ruler, desk.game.language
    if ruler.known:
        chalk.path(ruler.known, GUIDE)
        for end in ruler.known:
            chalk.put(marks.handle("size"), end)
    if len(tool.trail) < 2:
        return
    found = measure(tool.trail, desk.bench.now.checked.shift)
    metres, can_fly = f"{found.units * ruler.metres_per_unit:.1f}", isfinite(found.seconds)
    lines = [
        desk.text("ruler_length", units=round(found.units), metres=metres),
        desk.text("ruler_fare", fare=words.money(found.fare)),
    ]
    if can_fly:
        lines.append(
            desk.text("ruler_cost", seconds=ceil(found.seconds), fuel=ceil(100 * found.tanks))
        )
    x, y = desk.camera.view.to_screen(*tool.trail[-1])
    height = READING_PITCH * len(lines) + 4
    x = min(max(x + 10, 2), PORT[2] - READING_WIDTH - 2)
    y = min(max(y + 10, PORT[1] + 2), PORT[3] - height - 2)
    screen.put(controls.plate(READING_WIDTH, height, INK), x, y, alpha=0.9)
    for index, line in enumerate(lines):
        top = y + 2 + (index + 0.5) * READING_PITCH
        put_figures(screen, line, x + 4, top, 7, WHITE if index else YELLOW, READING_WIDTH - 8)
