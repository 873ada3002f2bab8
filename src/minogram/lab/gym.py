"""A Gymnasium environment for any rules: `gymnasium.make("minogram.lab.gym:Minogram-v0")`."""

from minogram.lab.extra import require

require("gymnasium", "The Gymnasium environment")

import gymnasium  # noqa: E402

from minogram.lab.environment import MinogramEnv  # noqa: E402

__all__ = ["MinogramEnv"]

gymnasium.register("Minogram-v0", "minogram.lab.gym:MinogramEnv")
