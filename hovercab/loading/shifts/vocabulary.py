"""The words that a shift may use for looks, beside the names of files."""

COLOURS = ("red", "orange", "yellow", "green", "cyan", "blue", "purple", "pink", "white")
VEHICLES = ("van", "drone")
DECO_KINDS = (
    *("tank", "antenna", "tree", "pine", "lamp", "crane"),
    *("chimney", "dish", "pipe", "cactus", "crystal", "flag"),
    *("bush", "grass", "fence", "vent", "washing", "parasol", "windsock", "buoy"),
    *("prop", "cart", "flare", "snowman", "bunting", "lanterns", "icicles"),
    *("door", "shop", "window", "clock", "porthole", "lifebuoy", "ivy", "fan", "furnace", "ladder"),
)
