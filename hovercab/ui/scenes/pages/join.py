"""Where several players take their seats."""

from collections.abc import Callable, Sequence
from functools import partial
from math import sin
from typing import TypeVar

from components.looks import Look
from components.shapes import Point
from components.units import SCREEN_WIDTH
from hovercab.art.interface import players
from hovercab.art.interface.players import SEAT_WIDTH, SPINNER
from hovercab.art.lettering import label
from hovercab.art.sprite import Sprite
from hovercab.art.sprites.crafts import icon
from hovercab.art.sprites.liveries import repainted
from hovercab.art.style import MUTED, PALE, WHITE
from hovercab.pilot.follower.skills import SKILLS
from hovercab.play.match import COLOURS
from hovercab.render.flight_view import FlightView
from hovercab.ui.controls.actions import Action, Signal
from hovercab.ui.controls.devices import FIRST_KEYS, SECOND_KEYS, Device, device_of, keys_of
from hovercab.ui.drawing.screen import Screen
from hovercab.ui.lineup import GUEST, NOBODY, USUAL_RIVAL, Lineup, Seat, crafts_in
from hovercab.ui.menu import Callback, Item, Menu, column
from hovercab.ui.scenes.page import BUTTONS_Y, Page
from hovercab.ui.window import GameWindow

T = TypeVar("T")

PAINTS = dict(
    zip(
        (*COLOURS, "#ff8a3d", "#b58cff", "#3fe0c8", "#f2f2f2"),
        ("yellow", "blue", "pink", "green", "orange", "violet", "turquoise", "white"),
        strict=True,
    )
)
MIDDLE_Y, GAP, CRAFT_WIDTH = 180.0, 6.0, 84.0
ROWS = {"driver": 224.0, "craft": 248.0, "colour": 272.0}


class Join(Page):
    """The page with a card for each seat. Every device that has joined has a cursor of its own."""

    heading = "several_players"

    def __init__(
        self,
        game: GameWindow,
        backdrop: FlightView,
        back: Callback,
        lineup: Lineup,
        go_on: Callback,
    ) -> None:
        super().__init__(game, backdrop, back)
        self.lineup, self._go_on = lineup, go_on
        self._library = game.campaign.library
        self._crafts = ["", *crafts_in(self._library)]
        self._rivals_crafts = ["", *crafts_in(self._library, for_rivals=True)]
        self._seconds = 0.0
        self._cursors: dict[Device, tuple[Seat, str]] = {}
        self.menu = Menu(
            game, column(game, [("match_go_on", self._leave)], (SCREEN_WIDTH / 2, BUTTONS_Y - 15))
        )
        for seat in lineup.seats:
            if isinstance(seat.driver, Device):
                self._cursors[seat.driver] = seat, "craft"
        if not self._cursors:
            self._join(self._device)

    def advance(self, seconds: float) -> None:
        self._seconds += seconds
        for seat in self.lineup.unplugged(self.game.gamepads.plugged):
            seat.driver = NOBODY
        plugged = None, *self.game.gamepads.plugged
        self._cursors = {it: at for it, at in self._cursors.items() if it.pad in plugged}

    def hear(self, signal: Signal, bound: list[Action]) -> bool:
        """A device's first press only joins. Enter goes on, if anybody is at the keyboard."""
        device, steers = self._device, signal in keys_of(self._device, self.game.settings)
        if device.pad is None and not steers:
            at_the_keys = any(it.pad is None for it in self._cursors)
            if at_the_keys or Action.CONFIRM not in bound:
                return False
        return device not in self._cursors and self._join(device)

    def act(self, action: Action) -> bool:
        device = self._device
        if action is Action.BACK and device.pad is not None and len(self._cursors) > 1:
            self._cursors.pop(device, None)
            for seat in self.lineup.seats:
                seat.driver = NOBODY if seat.driver == device else seat.driver
        elif action in (Action.CONFIRM, Action.BACK):
            return super().act(action)
        elif device in self._cursors:
            places = self._places(device)
            menu = Menu(self.game, [self._spinner(device, *it) for it in places])
            at = self._cursors[device]
            menu.index = places.index(at) if at in places else 0
            taken = menu.act(action)
            self._cursors[device] = places[menu.index]
            return taken
        return True

    def point(self, place: Point, pressed: bool) -> None:
        if pressed:
            places = [(it, row) for it in self.lineup.seats for row in self._rows(it)]
            Menu(self.game, [self._spinner(FIRST_KEYS, *it) for it in places]).point(place, pressed)
        super().point(place, pressed)

    def draw_contents(self, screen: Screen) -> None:
        words = self.game.language
        colours = {at: self._colour_of(it) for it, at in self._cursors.items()}
        for seat in self.lineup.seats:
            x, taken = self._x_of(seat), seat.driver != NOBODY
            screen.put(players.seat(seat.colour, taken), x, MIDDLE_Y)
            if taken:
                self._draw_craft(screen, seat, x)
            else:
                screen.put(
                    label(words.text("match_press"), 10, MUTED, room=SEAT_WIDTH - 12), x, 134
                )
            for row in self._rows(seat):
                picture = players.spinner(self._reading(seat, row), colours.get((seat, row)))
                screen.put(picture, x, ROWS[row])
        first, second = (self._keys(it) for it in (FIRST_KEYS, SECOND_KEYS))
        lines = (
            words.text("match_join_note", first=first, second=second),
            words.text("match_seats_note"),
        )
        for line, y, colour in zip(lines, (314, 330), (PALE, MUTED), strict=True):
            screen.put(label(line, 9, colour, room=540), SCREEN_WIDTH / 2, y)

    @property
    def _device(self) -> Device:
        return device_of(self.game.switchboard.latest, self.game.settings)

    def _join(self, device: Device) -> bool:
        """In a free seat, or else in place of a guest or a rival."""
        seats = [it for it in self.lineup.seats if not isinstance(it.driver, Device)]
        if seats:
            seat = min(seats, key=lambda it: (it.driver != NOBODY, it.is_rival))
            seat.driver, self._cursors[device] = device, (seat, "craft")
            self.game.soundtrack.menu_chosen()
        return bool(seats)

    def _leave(self) -> None:
        """One who is alone gets a rival. Gaps close, since a seat's place is its number."""
        seats = self.lineup.seats
        while len(self.lineup.players) < 2:
            self._hand_over(next(it for it in seats if it.driver == NOBODY), USUAL_RIVAL)
        seats.sort(key=lambda it: it.driver == NOBODY)
        self._go_on()

    def _hand_over(self, seat: Seat, driver: Device | str) -> None:
        seat.driver = driver
        if seat.craft not in self._crafts_for(seat):
            seat.craft = ""

    def _crafts_for(self, seat: Seat) -> list[str]:
        return self._rivals_crafts if seat.is_rival else self._crafts

    def _rows(self, seat: Seat) -> list[str]:
        return ["driver"] if seat.driver == NOBODY else [*ROWS]

    def _places(self, device: Device) -> list[tuple[Seat, str]]:
        """What a device may change: all but the seats of other devices."""
        seats = self.lineup.seats
        free = [it for it in seats if it.driver == device or not isinstance(it.driver, Device)]
        return [(it, row) for it in free or seats for row in self._rows(it)]

    def _spinner(self, device: Device, seat: Seat, row: str) -> Item:
        turn: Callable[[int], None] = partial(self._turn, device, seat, row)

        def picture(_chosen: bool) -> Sprite:
            return players.spinner(self._reading(seat, row), None)

        return Item(row, (self._x_of(seat), ROWS[row]), SPINNER, picture, partial(turn, 1), turn)

    def _turn(self, device: Device, seat: Seat, row: str, by: int) -> None:
        seats = self.lineup.seats
        if row == "craft":
            seat.craft = turned(self._crafts_for(seat), seat.craft, by)
        elif row == "colour":
            worn = {it.colour for it in self.lineup.players if it is not seat}
            old, seat.colour = (
                seat.colour,
                turned([it for it in PAINTS if it not in worn], seat.colour, by),
            )
            for other in seats:
                if other is not seat and other.colour == seat.colour:
                    other.colour = old
        else:
            is_free = all(it.driver != device for it in seats if it is not seat)
            drivers: list[Device | str] = [NOBODY, *SKILLS, GUEST, *[device] * is_free]
            self._hand_over(seat, turned(drivers, seat.driver, by))

    def _reading(self, seat: Seat, row: str) -> str:
        words = self.game.language_for(self.game.campaign)
        if row == "colour":
            return words.text(f"match_{PAINTS[seat.colour]}")
        if row == "craft":
            name = words.interface.get(f"ed_word_{seat.craft}", seat.craft.capitalize())
            return name or words.text("match_own_craft")
        if isinstance(seat.driver, str):
            name = words.text(f"match_{seat.driver or 'nobody'}")
            return words.text("match_rival_skill", skill=name) if seat.is_rival else name
        return words.text("match_gamepad") if seat.pad is not None else self._keys(seat.driver)

    def _keys(self, device: Device) -> str:
        return " ".join(map(self.game.name_of, keys_of(device, self.game.settings))) or "–"

    def _colour_of(self, device: Device) -> str:
        return next((it.colour for it in self.lineup.seats if it.driver == device), WHITE)

    def _x_of(self, seat: Seat) -> float:
        return SCREEN_WIDTH / 2 + (self.lineup.seats.index(seat) - 1.5) * (SEAT_WIDTH + GAP)

    def _draw_craft(self, screen: Screen, seat: Seat, x: float) -> None:
        number = self.lineup.seats.index(seat) + 1
        screen.put(players.badge(number, seat.colour, 12), x, 86)
        if look := self._library.blueprint(seat.craft or "cab").find(Look):
            picture = icon(
                repainted(look.shapes, seat.colour), self.backdrop.now.theme, CRAFT_WIDTH
            )
            screen.put(picture, x - CRAFT_WIDTH / 2, 150 + 3 * sin(2 * self._seconds + number))


def turned(values: Sequence[T], value: T, by: int) -> T:
    """The next or the one before, coming round again."""
    return values[(values.index(value) + by) % len(values)] if value in values else values[0]
