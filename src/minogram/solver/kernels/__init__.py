"""The solver's compiled code. `count` explains the method; `entry` is what Python calls."""
