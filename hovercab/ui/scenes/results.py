"""The card after a shift."""

from collections.abc import Mapping
from math import exp, sin

from components.base import Value
from components.rush import Rush
from components.units import nearest
from hovercab.art.interface.medals import medal
from hovercab.art.interface.panels import CARD_WIDTH
from hovercab.loading.languages import Language
from hovercab.play.medals import cents_for, medal_after, medal_for, medal_for_cents, steps_for
from hovercab.ui.controls.actions import Action
from hovercab.ui.drawing.screen import Screen
from hovercab.ui.menu import Callback, Choice
from hovercab.ui.scenes.cards.card import Card
from hovercab.ui.scenes.play import Play
from hovercab.ui.window import GameWindow

MEDAL_AFTER = 0.35  # seconds


class Achievement(Value):
    """What a cleared flight has won."""

    new_best: bool = False
    aces_steps: int | None = None  # if the flight could win a medal
    aces_cents: int | None = None  # the same, in a Rush
    cents: int = 0  # that the records count
    forfeited: bool = False  # the shift has medals, and assists have cancelled them


def account(
    words: Language, before: float, earned: Mapping[str, int], after: float
) -> dict[str, str]:
    """A card's rows that add up to the purse. The extras are fuel, and what rules give and take."""
    extras = nearest(after) - nearest(before) - sum(earned.values())
    rows = {"brought_forward": words.money(before)} if nearest(before) else {}
    rows |= {key: words.money(cents) for key, cents in earned.items()}
    if extras:
        rows["extras"] = "−" * (extras < 0) + words.money(abs(extras))
    return rows | {"total": words.money(after)}


class Results(Card):
    """The card after a cleared shift: its takings, time and medal."""

    comes_unasked = True

    def __init__(
        self,
        game: GameWindow,
        play: Play,
        achievement: Achievement,
        choices: list[Choice],
        restart: Callback,
        more_rows: Mapping[str, str] | None = None,
    ) -> None:
        words = game.language
        show = play.show
        aces = achievement.aces_steps
        earned = {"fares": play.takings.fares, "tips": play.takings.tips}
        rows = account(words, play.takings.before, earned, show.flight.savings.cents)
        self.medal = medal_for(show.flight.steps, aces) if aces else None
        if show.flight.shift.rush:
            rows = {"passengers": str(show.flight.world.resource(Rush).fares), **rows}
        else:
            rows["time"] = words.exact_duration(show.flight.steps)
        rows |= more_rows or {}
        if purse := achievement.aces_cents:
            self.medal = medal_for_cents(achievement.cents, purse)
        better = medal_after(self.medal)
        if aces and better:
            rows[f"next_{better}"] = words.exact_duration(steps_for(better, aces))
        elif purse and better:
            rows[f"next_{better}"] = words.money(cents_for(better, purse))
        ending = "time_up" if show.flight.shift.rush else "cleared"
        heading = words.text("new_best" if achievement.new_best else ending)
        note = f"{show.title} · {words.text(f'medal_{self.medal}')}" if self.medal else show.title
        if achievement.forfeited:
            note = words.text("no_medal_note")
        if play.is_tampered():
            note = words.text("tampered")
        shortcuts = {Action.RESTART: restart}
        super().__init__(
            game, show, choices, heading=heading, note=note, rows=rows, shortcuts=shortcuts
        )

    def draw(self, screen: Screen) -> None:
        super().draw(screen)
        if self.medal and (age := self.age - MEDAL_AFTER) > 0:
            size, swing = 1 + 1.5 * exp(-14 * age), 0.3 * exp(-2.5 * age) * sin(9 * age)
            x, y = self.x + CARD_WIDTH / 2 + 4, self.top + 34
            picture = medal(self.medal, 24)
            screen.put(picture, x, y, angle=swing, wide=size, tall=size, alpha=min(1.0, 8 * age))
