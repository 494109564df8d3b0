"""The things of the world. Each function here paints a `hovercab.art.sprite.Sprite`."""
