"""Making a call, beside the time that it lasts."""

from time import process_time
from timeit import repeat

from hovercab.speech.speaker import RATE, Speaker

CALL = "Pad 3, please!"
LEAST_TIMES_FASTER = 200


def run() -> bool:
    speaker, on_target = Speaker(), True
    print(f"{CALL:18} lasts, ms   made in   times faster")
    for voice in speaker.library.voice_files:

        def say(voice: str = voice) -> int:
            return len(speaker.say(CALL, voice, "en"))

        lasts = say() / RATE  # which also reads the files; nothing spoken is ever kept
        takes = min(repeat(say, timer=process_time, number=10, repeat=5)) / 10
        print(f"{voice:18} {lasts * 1000:9.0f} {takes * 1000:9.2f} {lasts / takes:14.0f}")
        on_target &= lasts / takes >= LEAST_TIMES_FASTER
    return on_target
