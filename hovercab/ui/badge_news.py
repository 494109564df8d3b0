"""Shows a badge: as it is won, over any scene, or on its page."""

from collections.abc import Callable, Iterable

from components.units import CEILING
from hovercab.art.interface import badges
from hovercab.art.sprite import Sprite
from hovercab.loading.badges import Badge
from hovercab.loading.languages import Language, text_in
from hovercab.render.ticker import LONGEST_FRAME
from hovercab.ui.drawing.screen import Screen

SECONDS = 4.0


class BadgeNews:
    """The notice of badges that have just been won, one after another, beside any card."""

    def __init__(self, is_flying: Callable[[], bool]) -> None:
        """It waits while the player flies, so that it hides nothing."""
        self._is_flying = is_flying
        self.waiting: list[Sprite] = []
        self._age = 0.0

    def announce(self, won: Iterable[Badge], words: Language) -> None:
        self.waiting += [plate_of(badge, badge.goal, words) for badge in won]

    def advance(self, seconds: float) -> None:
        if self.waiting and not self._is_flying():
            self._age += min(seconds, LONGEST_FRAME)
        if self._age > SECONDS:
            self._age = 0.0
            del self.waiting[0]

    def draw(self, screen: Screen) -> None:
        if self.waiting and not self._is_flying():
            away = 1 - min(1.0, 4 * self._age, 4 * (SECONDS - self._age))
            x = 5 + badges.WIDTH * (0.5 - 1.1 * away**2)
            screen.put(self.waiting[0], x, CEILING + 5 + badges.HEIGHT / 2)


def plate_of(badge: Badge, count: int, words: Language) -> Sprite:
    share = min(1.0, count / badge.goal)
    figure = words.text("badge_won" if share == 1 else "count", done=count, total=badge.goal)
    name, about = (text_in(texts, words.code) for texts in (badge.name, badge.about))
    return badges.plate(name, about, badge.emblem, badge.metal, share, figure)
