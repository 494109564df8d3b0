import numpy as np
import pytest

from hovercab.store.settings import Settings
from hovercab.ui.drawing.screen import Screen


@pytest.fixture
def screen(player, request):
    return Screen(player.game.ctx, live=not hasattr(request, "param"))


@pytest.fixture
def drawn(player, screen):
    def drawn(draw, settings=None, size=(640, 400)):
        context = player.game.ctx
        target = context.framebuffer(color_attachments=[context.texture(size)])
        screen.apply(settings or Settings())
        with screen.frame(target, size):
            draw(screen)
        return np.frombuffer(target.read(), np.uint8).reshape(*size[::-1], 3)[::-1].astype(int)

    return drawn
