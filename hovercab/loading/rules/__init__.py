"""The `when` lines: text to a `Rule` in `reader`, and back in `writer`.

Both work from the `slots` of each trigger, test and action, which come from its declared fields.
What depends on the rest of a shift, such as its labels, waits for `checks`.
"""
