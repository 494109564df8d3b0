"""Mods: folders and ZIPs of content. The base game is one too."""
