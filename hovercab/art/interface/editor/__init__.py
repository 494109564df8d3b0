"""The editor's pictures: its `controls` and `icons`, `marks` over the field, and `pieces`."""
