"""SAPPER: Sweep-Accumulated Probabilities, Planning and Endgame Reasoning. Start at `decide`."""
