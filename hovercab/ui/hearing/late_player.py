"""The sound process has much to do at first, and would hold up the first picture."""

from hovercab.sound.player import SoundPlayer


class LatePlayer(SoundPlayer):
    """Keeps its orders until it is started."""

    def __init__(self) -> None:
        self._early: list[tuple[str, tuple[object, ...]]] | None = []
        self._loops = {}

    def start(self) -> None:
        super().__init__()
        early, self._early = self._early, None
        for method, arguments in early or ():
            self._order(method, *arguments)

    def close(self) -> None:
        if self._early is None:
            super().close()

    def _order(self, method: str, *arguments: object) -> bool:
        if self._early is None:
            return super()._order(method, *arguments)
        self._early.append((method, arguments))
        return True
