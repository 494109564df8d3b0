"""Effects and music. The game calls `player`, and all else runs in the sound `process`:

studio (a name) → synthesis or music (samples) → sources → mixer → output (the device).
"""
