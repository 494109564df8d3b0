"""What comes between a run's shifts: the results, the garage and the choice of the next."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial

from components.flight import Fuel, Gear, Seat, Thrusters
from components.shapes import Shape
from components.units import SCREEN_WIDTH
from hovercab.art.interface import night
from hovercab.art.lettering import LEFT, RIGHT, label
from hovercab.art.sprite import Sprite
from hovercab.art.still import paint_still
from hovercab.art.style import GREEN, MUTED, WHITE, YELLOW
from hovercab.loading.blueprints.assembly import Blueprint
from hovercab.loading.diagnostics import ContentError
from hovercab.loading.library import Library
from hovercab.loading.shifts.description import Shift
from hovercab.night.run import RISKS, SHIFTS, SPARE_CAB, Offer, Run, buy, can_buy, shift_of
from hovercab.render.flight_view import FlightView
from hovercab.ui.controls.actions import Action
from hovercab.ui.drawing.screen import Screen
from hovercab.ui.menu import Callback, Choice, Item, Menu, row
from hovercab.ui.scenes.cards.card import Card
from hovercab.ui.scenes.page import BUTTONS_Y, LEFT_EDGE, RIGHT_EDGE, Page
from hovercab.ui.scenes.results import account
from hovercab.ui.window import GameWindow

MIDDLE, STATUS_Y = SCREEN_WIDTH / 2, 73.0
OFFERS_Y, OFFERS_PITCH, PHOTO_SIZE = 210.0, 184.0, (512, 320)
WARES_X, WARES_TOP, WARES_PITCH = LEFT_EDGE + night.WARE_SIZE[0] / 2, 117.0, 42.0
BAY_X, BAY_Y = RIGHT_EDGE - night.BAY_SIZE[0] / 2, 222.0
FITTED_IN_A_ROW, FITTED_ROWS = 12, 2


class NightResults(Card):
    """The card after a run's cleared shift."""

    comes_unasked = True

    def __init__(
        self, game: GameWindow, show: FlightView, before: Run, run: Run, onward: Callback
    ) -> None:
        words, stage = game.language, run.stages[-1]
        bonus = before.offers[stage.choice].bonus
        earned = {"fares": stage.takings - bonus, "night_bonus": bonus}
        rows = account(words, before.savings.cents, earned, run.savings.cents)
        rows["spare_cabs"] = str(run.savings.spares)
        note = f"{show.title} · {words.text('shift_of', number=len(run.stages), total=SHIFTS)}"
        super().__init__(
            game,
            show,
            [("garage", onward)],
            heading=words.text("cleared"),
            note=note,
            rows=rows,
            shortcuts={Action.BACK: onward},
        )


class RunPage(Page):
    """The base of the pages that show how far a run has come, its purse and its cabs."""

    def __init__(self, game: GameWindow, backdrop: FlightView, back: Callback, run: Run) -> None:
        super().__init__(game, backdrop, back)
        self.run = run

    def draw_contents(self, screen: Screen) -> None:
        run, words = self.run, self.game.language
        crashes = tuple(stage.crashes if stage.cleared else None for stage in run.stages)
        screen.put(night.way(crashes, SHIFTS, not run.is_over), MIDDLE, STATUS_Y)
        for key, value, colour, x, align in (
            ("total", words.money(run.savings.cents), YELLOW, LEFT_EDGE, LEFT),
            ("spare_cabs", str(run.savings.spares), WHITE, RIGHT_EDGE, RIGHT),
        ):
            screen.put(label(words.text(key), 8, MUTED, align, 150), x, STATUS_Y - 9)
            screen.put(label(value, 15, colour, align, 150), x, STATUS_Y + 6)


class Offers(RunPage):
    """The page on which the next shift is chosen, by its picture, risk and pay."""

    heading = "night_choose"

    def __init__(
        self,
        game: GameWindow,
        backdrop: FlightView,
        run: Run,
        shifts: Sequence[Shift],
        choose: Callable[[int], None],
        choices: list[Choice],
    ) -> None:
        super().__init__(game, backdrop, choices[0][1], run)
        self._shifts = shifts
        self._photos: list[Sprite] = []
        items = [
            Item(
                f"offer {index + 1}",
                (MIDDLE + (index - (len(shifts) - 1) / 2) * OFFERS_PITCH, OFFERS_Y),
                night.OFFER_SIZE,
                self._picture(run.offers[index], shift),
                partial(choose, index),
            )
            for index, shift in enumerate(shifts)
        ]
        self.menu = Menu(game, items + row(game, choices, BUTTONS_Y, 150), grid=True)

    def advance(self, seconds: float) -> None:
        """One picture in each frame, so that the page opens at once."""
        for shift in self._shifts[len(self._photos) :][:1]:
            self._photos.append(night.offer_photo(paint_still(shift, *PHOTO_SIZE)))

    def draw_contents(self, screen: Screen) -> None:
        super().draw_contents(screen)
        for photo, item in zip(self._photos, self.menu.items, strict=False):
            screen.put(photo, *item.middle)
        screen.put(
            label(self.game.language.text("night_choose_note"), 8, MUTED, room=540), MIDDLE, 338
        )

    def _picture(self, offer: Offer, shift: Shift) -> Callable[[bool], Sprite]:
        words, risk = self.game.language_for(self.backdrop.campaign), min(offer.risk, RISKS[-1])
        rows = (
            (words.text("night_level", level=offer.level), words.text(f"night_risk_{risk}")),
            (words.text("passengers"), str(len(shift.trips))),
            (words.text("night_bonus"), words.money(offer.bonus) if offer.bonus else "–"),
        )
        features = " · ".join(words.generated.get(it, it) for it in offer.features)
        return partial(night.offer, offer.name, features, risk, rows)


class Garage(RunPage):
    """The page on which fittings are bought. It shows the cab with the chosen one."""

    heading = "garage"

    def __init__(
        self,
        game: GameWindow,
        backdrop: FlightView,
        run: Run,
        keep: Callable[[Run], object],
        choices: list[Choice],
    ) -> None:
        super().__init__(game, backdrop, choices[-1][1], run)
        self._library: Library = backdrop.campaign.library
        self._keep, self._theme = keep, backdrop.flight.shift.theme
        self._wares = [it for it in run.stock if it == SPARE_CAB or it in self._library.fittings]
        items = [
            Item(
                name,
                (WARES_X, WARES_TOP + index * WARES_PITCH),
                night.WARE_SIZE,
                partial(self._picture, name),
                partial(self._buy, name),
            )
            for index, name in enumerate(self._wares)
        ]
        self.menu = Menu(game, items + row(game, choices, BUTTONS_Y, 150))
        self.menu.index = len(items)  # so that one Enter too many buys nothing
        self._take_stock()

    def draw_contents(self, screen: Screen) -> None:
        super().draw_contents(screen)
        words, plain = self.game.language, _figures(self._library.blueprint("cab"))
        craft = self._with.get(self.menu.chosen.name, self._craft)
        screen.put(night.bay(), BAY_X, BAY_Y)
        screen.put(night.cab(craft.shapes, self._theme, 128), BAY_X, BAY_Y - 8)
        now, then = _figures(self._craft), _figures(craft)
        for index, (key, usual) in enumerate(plain.items()):
            shares = (it.get(key, 0) / (usual or 1) for it in (now, then))
            screen.put(night.rating(words.text(key), *shares), BAY_X, BAY_Y + 12 + 13.5 * index)
        for index, icon in enumerate([*self._fitted_icons()][-FITTED_IN_A_ROW * FITTED_ROWS :]):
            down, across = divmod(index, FITTED_IN_A_ROW)
            x, y = BAY_X - 97 + 17.6 * across, BAY_Y + 88 + 20 * down
            screen.put(night.emblem(icon, self._theme, 15), x, y)

    def _fitted_icons(self) -> Iterator[tuple[Shape, ...]]:
        known = self._library.fittings
        return (known[name].icon for name in self.run.fittings if name in known)

    def _take_stock(self) -> None:
        run, library = self.run, self._library
        self._affordable = {name for name in self._wares if can_buy(run, name, library)}
        self._craft = shift_of(run, run.offers[0], library).craft
        self._with: dict[str, Blueprint] = {}
        for name in (it for it in self._wares if it not in run.bought):
            with suppress(ContentError):
                self._with[name] = shift_of(buy(run, name), run.offers[0], library).craft

    def _buy(self, name: str) -> None:
        if name in self._affordable:
            self.run = buy(self.run, name)
            self._keep(self.run)
            self._take_stock()

    def _picture(self, name: str, chosen: bool) -> Sprite:
        words = self.game.language
        if name == SPARE_CAB:
            texts = words.text("garage_cab"), words.text("garage_cab_gives"), ""
            icon = night.spare(self._library.blueprint("cab").shapes, self._theme)
        else:
            fitting = self._library.fittings[name]
            text = partial(fitting.text, language=words.code)
            texts = text("name"), text("gives"), text("takes")
            icon = night.emblem(fitting.icon, self._theme, 26)
        if name in self.run.bought:
            return night.ware(icon, texts, words.text("garage_bought"), GREEN, chosen)
        colour = YELLOW if name in self._affordable else MUTED
        return night.ware(icon, texts, words.money(self.run.stock[name]), colour, chosen)


def _figures(craft: Blueprint) -> dict[str, float]:
    """By the keys of their names."""
    jets, fuel, gear = craft.find(Thrusters), craft.find(Fuel), craft.find(Gear)
    if not (jets and fuel and gear):
        return {}
    return {
        "garage_lift": jets.up,
        "garage_steering": jets.side,
        "garage_range": fuel.capacity * jets.up / (jets.burn or 1e-6),
        "garage_landing": gear.hard,
        "garage_seats": (1 + craft.get(Seat).count) / 2,
    }
