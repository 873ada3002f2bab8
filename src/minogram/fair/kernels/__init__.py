"""The fair dealer's compiled code."""
