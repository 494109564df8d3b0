"""Blueprints: things as lists of components, with shapes for their picture and their mask."""
