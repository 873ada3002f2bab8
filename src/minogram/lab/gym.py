"""Gymnasium environments for any rules: `gymnasium.make("minogram.lab.gym:Minogram-v1")`.

`gymnasium.make_vec` steps its boards in compiled code. `MinogramEnv` lists the keywords.
"""

from minogram.lab.extra import require

require("gymnasium", "The Gymnasium environment")

import gymnasium  # noqa: E402

from minogram.lab.environment.single import MinogramEnv  # noqa: E402

__all__ = ["MinogramEnv"]

gymnasium.register(
    "Minogram-v1",
    "minogram.lab.gym:MinogramEnv",
    vector_entry_point="minogram.lab.environment.vector:make_vector",
)
