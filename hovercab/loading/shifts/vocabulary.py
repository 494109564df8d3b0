"""The words that a shift may use for looks."""

THEMES = ("day", "dusk", "night", "town", "cave", "canyon", "snow", "factory", "space", "storm")
MATERIALS = ("brick", "glass", "concrete", "steel", "rock", "sand", "ice", "hull", "wood", "plain")
COLOURS = ("red", "orange", "yellow", "green", "cyan", "blue", "purple", "pink", "white")
MOVER_LOOKS = ("van", "drone", *MATERIALS)
DECO_KINDS = (
    *("tank", "antenna", "tree", "pine", "lamp", "crane"),
    *("chimney", "dish", "pipe", "cactus", "crystal", "flag"),
    *("bush", "grass", "fence", "vent", "washing", "parasol", "windsock", "buoy"),
    *("prop", "cart", "flare", "snowman", "bunting", "lanterns", "icicles"),
    *("door", "shop", "window", "clock", "porthole", "lifebuoy", "ivy", "fan", "furnace", "ladder"),
)
