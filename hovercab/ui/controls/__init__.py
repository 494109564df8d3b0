"""Keys and gamepads, to actions and Controls."""
