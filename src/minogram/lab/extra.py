"""The `lab` extra: whether its libraries are here."""

from importlib.util import find_spec

from minogram.lab.errors import MissingExtraError


def has(library: str) -> bool:
    return find_spec(library) is not None


def hint(library: str, purpose: str) -> str:
    """It names the library, since a wheel or a git URL leaves no folder to install again from."""
    return f"{purpose} needs {library}. Run `pip install {library}`, or in a clone `./run lab`."


def require(library: str, purpose: str) -> None:
    if not has(library):
        raise MissingExtraError(hint(library, purpose))
