"""Revisions of what a study's games depend on. A stopped study resumes only while they stand."""

# Raise it whenever the fair dealer would give other deals for a band that asks for techniques, or
# for a preset. No other fair deal has ever changed.
DEALER = 2

# Raise it whenever a user's agent would be scored or audited differently.
AUDIT = 1

# Raise an agent's whenever it would play any game differently.
REVISIONS = {"basic": 1, "inference": 1, "global": 1, "buckets": 1, "safest": 1, "sapper": 2}
