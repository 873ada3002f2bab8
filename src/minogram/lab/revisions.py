"""Each built-in agent's revision. Raise it whenever the agent would play any game differently.

A stopped study resumes only while the revisions of its agents stand.
"""

REVISIONS = {"basic": 1, "inference": 1, "global": 1, "buckets": 1, "safest": 1, "sapper": 2}
