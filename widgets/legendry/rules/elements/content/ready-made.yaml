# The story in `stories/` that the ready-made table plays.
story: stolen-monsoon
