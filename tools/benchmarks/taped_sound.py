"""The game's sound process, playing to miniaudio's null device, which keeps a real one's time.

The last argument is a file, which gets a line for each block: when it was ready, its frames, and
how many of those were silent.
"""

import sys
from pathlib import Path
from time import monotonic
from unittest.mock import patch

import miniaudio

from hovercab.sound import output, process
from hovercab.sound.mixer import Mixer
from hovercab.sound.samples import Stereo

if __name__ == "__main__":
    tape = Path(sys.argv.pop()).open("w", encoding="ascii", buffering=1)  # noqa: SIM115 (to the end)

    class TapedMixer(Mixer):
        """Notes each block on the tape."""

        def mix(self, frames: int) -> Stereo:
            block = super().mix(frames)
            print(monotonic(), frames, frames - block.any(axis=0).sum(), file=tape)
            return block

    output.BACKENDS = [miniaudio.Backend.NULL]
    with patch.object(process, "Mixer", TapedMixer):
        process.main()
