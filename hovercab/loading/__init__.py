"""Files in, checked descriptions out; or mistakes, each with its file and line.

Start with `library` and `definitions`, which give all content by name, and with `shifts/reader`.
Each format has a module or a folder of its name. `mods/` finds the files, `parsing/` is what all
readers share, and `diagnostics` is how they fail.
"""
