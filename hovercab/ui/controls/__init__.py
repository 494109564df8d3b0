"""Keys and gamepads, to actions for the scene and Controls for the flight.

Start at `switchboard`, through which every press goes.
"""
