"""The menus that fill the screen. Each is a `page.Page`."""
