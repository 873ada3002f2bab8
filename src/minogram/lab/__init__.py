"""Experiments with agents. `run`, its `Run`, and the environments in `gym` are public.

Only `cluster`, `gym` and `report` need the libraries of the `lab` extra.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = ["Run", "run"]

if TYPE_CHECKING:
    from minogram.lab.library import Run, run
else:

    def __getattr__(name: str) -> object:
        """The package's build imports the environment's kernels, with none of the lab's needs."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module("minogram.lab.library"), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
