"""The shift as the game would show it, and the editor's marks over it."""
