"""Build a clone's kernels on all cores, so that nothing waits for them later."""

import sys

from minogram.jit import KernelError, building, targets


def main() -> None:
    entries = building.entries(targets.host())
    building.library_file(entries)
    for entry in entries:
        building.library_file([entry])


if __name__ == "__main__":
    try:
        main()
    except KernelError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)
