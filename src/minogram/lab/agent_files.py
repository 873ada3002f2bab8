"""Load the agent in a file, with the modules that lie beside it."""

import sys
from pathlib import Path
from types import ModuleType, SimpleNamespace
from typing import Any

from minogram.lab import courses
from minogram.lab.errors import LabError

WANTED = "a class MinesweeperAI, a class MyAI, or one class with a method choose"

# Two students' folders may hold modules of the same names, so one folder's are in use at a time.
_shelved: dict[Path, dict[str, Any]] = {}
_in_use: list[str] = []


def import_file(file: Path) -> ModuleType:
    _turn_to(file.parent)
    name = f"_agent_{file.stem.replace('.', '_')}"
    if getattr(sys.modules.get(name), "__file__", None) != str(file):
        module = sys.modules[name] = ModuleType(name)
        code = compile(file.read_bytes(), str(file), "exec", dont_inherit=True)
        module.__file__ = str(file)
        try:
            exec(code, vars(module))
        except BaseException:
            sys.modules.pop(name, None)
            raise
    return sys.modules[name]


def agent_class(module: ModuleType) -> type:
    classes = dict.fromkeys(each for each in vars(module).values() if isinstance(each, type))
    choosing = [each for each in classes if hasattr(each, "choose")]
    own = [each for each in choosing if each.__module__ == module.__name__]
    named = (vars(module).get(course.class_name) for course in courses.COURSES)
    match [each for each in named if isinstance(each, type)] or own or choosing:
        case [only]:
            return only
        case []:
            raise LabError(f"{module.__file__} has no agent. It needs {WANTED}.")
        case several:
            names = ", ".join(each.__name__ for each in several)
            raise LabError(
                f"{module.__file__} has several agents: {names}. Name one as FILE.py:Class."
            )


def modules_from(folder: Path) -> dict[str, Path]:
    """The files of the modules that were imported with `folder` on the path."""
    files = {}
    for name, module in list(sys.modules.items()):
        file, top = Path(getattr(module, "__dict__", {}).get("__file__") or ""), name.split(".")[0]
        if top != "minogram" and (file.parent == folder or file.is_relative_to(folder / top)):
            files[name] = file
    return files


def own_path() -> list[str]:
    """`sys.path` without the folder that was added for an agent."""
    return [path for path in sys.path if not any(path is added for added in _in_use)]


def _turn_to(folder: Path) -> None:
    if _in_use == [str(folder)] and str(folder) in sys.path:
        return
    for earlier in map(Path, _in_use):
        names = {*modules_from(earlier), "AI", "Action"} - {"__main__"}
        _shelved[earlier] = {name: sys.modules.pop(name) for name in names & sys.modules.keys()}
    sys.path[:] = *own_path(), (added := str(folder))  # last, so that it cannot hide a library
    _in_use[:] = [added]
    for lent in courses.AI, courses.Action:
        if not (folder / f"{lent.__name__}.py").is_file():
            sys.modules[lent.__name__] = SimpleNamespace(**{lent.__name__: lent})  # type: ignore[assignment]
    sys.modules.update(_shelved.pop(folder, {}))
