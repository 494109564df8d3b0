"""The mouse and the keyboard, and the commands that keys and buttons share."""
