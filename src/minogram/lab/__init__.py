"""Experiments with agents: playing many games, their statistics, traces and the report.

Only `cluster`, `gym` and `report` need the libraries of the `lab` extra.
"""
