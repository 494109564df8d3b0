"""The editor in the window: its panels, its dialogs, and what it draws over the field."""
