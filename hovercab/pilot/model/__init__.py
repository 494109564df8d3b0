"""What the planner knows of a shift. All of it is measured on the real systems.

lab          a spare world, in which the experiments are made
experiments  what each thing does to a craft: push it, jolt it, wreck it, or send it elsewhere
forecast     where everything will be, and how the wind will blow
survey       the two above, with the chart of what stands still
dynamics     how the craft moves, for many imagined flights at once
identify     the experiments that give the dynamics their figures
"""
