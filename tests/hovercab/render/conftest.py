from tests.hovercab.ui.drawing.conftest import drawn, screen  # noqa: F401
