"""Build a clone's kernels on all cores, so that nothing waits for them later.

With the argument `browser`, also build those of the offline game.
"""

import sys

from minogram.jit import KernelError, building, targets


def main(also_browser: bool) -> None:
    entries = building.entries(targets.host())
    building.library(targets.host(), entries)
    for entry in entries:
        building.library_file(entry)
    if also_browser:
        building.for_browsers()


if __name__ == "__main__":
    try:
        main(sys.argv[1:] == ["browser"])
    except KernelError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)
