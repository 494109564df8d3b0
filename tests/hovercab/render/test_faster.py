from components.flight import Controls
from hovercab.render.hud.faster import DrawFasterHint, Faster
from hovercab.render.recording import RecordingCanvas
from tests.helpers import flight_of


def test_the_hint_comes_after_a_wait_and_goes_at_take_off():
    flight = flight_of("pad 1 280 320 80\npad 2 500 300 80\nriders 1>up")
    flight.world.add(flight.player, Faster(key="F"))

    def hints(elapsed):
        canvas = RecordingCanvas(player=flight.player, craft=flight.craft, elapsed=elapsed)
        DrawFasterHint().update(flight.world, canvas)
        DrawFasterHint().draw(flight.world, canvas)
        return [it.picture.arguments[0][1] for it in canvas.named("prompt")]

    assert (hints(0.5), hints(0.5)) == ([], ["F"])
    for _ in range(10):
        flight.step(Controls(y=-100))
    assert hints(0.5) == []
