"""What components look like at work. Any blueprint that has the component gets its picture.

`layers.py` has the order in which they are drawn.
"""
