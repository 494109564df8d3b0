"""Several players on one screen: whose cab is whose, a HUD for each, and the split screen."""
