"""Fit SAPPER's value to self-play. Run it as `python -m scripts.fit_sapper`."""
