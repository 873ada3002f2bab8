"""A user's own agent: a class, its file, or its name as `package.module:Class`."""

import hashlib
import inspect
import os
import random
import re
import sys
import traceback
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import reduce
from importlib import import_module, invalidate_caches
from pathlib import Path
from types import ModuleType
from typing import Any

import numpy as np

from minogram.lab.agent_files import agent_class, import_file, modules_from
from minogram.lab.courses import Course, course_of
from minogram.lab.errors import LabError
from minogram.lab.inputs import Inputs, watching
from minogram.rules import Rules
from minogram.text import quoted

HOW_TO_NAME = (
    "Name your own as FILE.py, or as package.module:Class in letters, digits and _. For a class "
    "Mine in ./my_agent.py, that is my_agent.py or my_agent:Mine."
)
FILE = re.compile(r"(.+\.py)(?::(\w+))?", re.IGNORECASE | re.DOTALL)
_OFFERED = ("seed", "opening", "rules", "effort")
_LAB = f"{Path(__file__).parent}{os.sep}"


@dataclass(frozen=True)
class UserAgent:
    """Enough for any worker to import the class, or else the class itself, as `maker`.

    `fingerprint` changes with the source of the modules that come from `folder` as it is
    imported, and `imported` is all that it reads meanwhile.
    """

    name: str
    folder: str
    fingerprint: str = ""
    maker: Callable[..., Any] | None = None
    imported: Inputs = field(default_factory=Inputs, compare=False)
    course: Course | None = None

    def __str__(self) -> str:
        return self.name

    @property
    def short_name(self) -> str:
        return Path(self.name).name.rpartition(":")[2]

    @classmethod
    def of(cls, maker: Callable[..., Any]) -> "UserAgent":
        named = getattr(maker, "func", maker)  # what a `functools.partial` calls
        name = getattr(named, "__name__", "your agent")
        _check_arguments(name, maker)
        return cls(name, str(Path.cwd()), maker=maker, course=course_of(named))

    @classmethod
    def find(cls, name: str) -> "UserAgent":
        """Import it, from the current folder or from what is installed."""
        folder = Path.cwd()
        invalidate_caches()
        agent = cls(name, str(folder))
        with watching(str(folder)) as imported:
            _check_arguments(name, maker := agent.load())
        file = agent._file
        files = modules_from(file.parent) if file else _own_files(name.partition(":")[0], folder)
        sources = b"".join(path.read_bytes() for _, path in sorted(files.items()) if path.is_file())
        fingerprint = hashlib.sha256(sources).hexdigest()
        return replace(agent, fingerprint=fingerprint, imported=imported, course=course_of(maker))

    @property
    def _file(self) -> Path | None:
        named = FILE.fullmatch(self.name)
        return Path(os.path.abspath(Path(self.folder, named[1]))) if named else None  # noqa: PTH100

    def load(self) -> Callable[..., Any]:
        if self.maker:
            return self.maker
        if file := self._file:
            return self._from_file(file)
        module, _, attribute = self.name.partition(":")
        words = [*module.split("."), *attribute.split(".")]
        if not all(map(str.isidentifier, words)):
            raise LabError(f"There is no agent {quoted(self.name)}. {HOW_TO_NAME}")
        imported = self._import(module)
        try:
            maker: Any = reduce(getattr, attribute.split("."), imported)
        except AttributeError:
            self._check_not_hidden(module)
            raise LabError(self._missing(attribute, imported)) from None
        if not callable(maker):
            raise LabError(f"{self.name} is not a class.")
        return maker  # type: ignore[no-any-return]

    def make(self, rules: Rules, seed: int, effort: str) -> Any:
        """An agent for one game. Its class is given only the arguments that it asks for."""
        random.seed(seed)  # so that an agent that uses the shared generators is repeatable too
        np.random.seed(seed)
        maker = self.load()
        if course := course_of(maker):
            return course(maker, seed)
        asked = inspect.signature(maker).parameters
        offered = dict(zip(_OFFERED, (seed, rules.opening, rules, effort), strict=True))
        names = offered.keys() & asked
        if any(each.kind is each.VAR_KEYWORD for each in asked.values()):
            names |= {"seed"}
        return maker(**{name: offered[name] for name in names})

    def _from_file(self, file: Path) -> Callable[..., Any]:
        if not file.is_file():
            raise LabError(f"There is no file {file}.")
        try:
            module = import_file(file)
        except (Exception, SystemExit) as error:
            raise LabError(f"Importing {self.name} raised {describe(error)}") from None
        if self.name.lower().endswith(".py"):
            return agent_class(module)
        if not callable(maker := getattr(module, self.short_name, None)):
            raise LabError(self._missing(self.short_name, module))
        return maker  # type: ignore[no-any-return]

    def _missing(self, attribute: str, module: ModuleType) -> str:
        own = (each for each in vars(module).values() if isinstance(each, type))
        agents = ", ".join(each.__name__ for each in own if hasattr(each, "choose"))
        place = getattr(module, "__file__", None) or module.__name__
        return f"There is no class {attribute} in {place}." + f" It has {agents}." * bool(agents)

    def _check_not_hidden(self, module: str) -> None:
        top = module.partition(".")[0]
        own, found = Path(self.folder, f"{top}.py"), getattr(sys.modules.get(top), "__file__", None)
        if top in sys.modules and own.is_file() and not (found and own.samefile(found)):
            raise LabError(f"Rename {own}: Python already has a module called {top}.")

    def _import(self, module: str) -> ModuleType:
        if self.folder not in sys.path:
            sys.path.append(self.folder)  # last, so that a stray file cannot hide a library
        try:
            return import_module(module)
        except (Exception, SystemExit) as error:
            if isinstance(error, ModuleNotFoundError) and f"{module}.".startswith(f"{error.name}."):
                places = f"in {self.folder} or among the installed packages"
                raise LabError(f"There is no module {module} {places}.") from None
            raise LabError(f"Importing {module} raised {describe(error)}") from None


def describe(error: BaseException) -> str:
    return f"{type(error).__name__}{f': {error}' if str(error) else ''}{line_of(error)}"


def line_of(error: BaseException) -> str:
    """The last line outside the lab that it passed through."""
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [f for f in frames if not f.filename.startswith((_LAB, "<")) and _is_users(f.filename)]
    return f" (line {theirs[-1].lineno} of {theirs[-1].filename})" if theirs else ""


def _check_arguments(name: str, maker: Callable[..., Any]) -> None:
    try:
        asked = inspect.signature(maker).parameters.values()
    except ValueError:  # a class that is written in C
        return
    for each in () if course_of(maker) else asked:
        optional = each.default is not each.empty or each.kind.name.startswith("VAR_")
        if not optional and each.name not in _OFFERED:
            raise LabError(
                f"{name} needs the argument {each.name!r}. An agent is a class with a method "
                f"choose(self, position), and its __init__ can ask only for {', '.join(_OFFERED)}."
            )


def _is_users(filename: str) -> bool:
    libraries = Path(os.__file__).parent, Path(np.__file__).parents[1], Path(_LAB).parent
    return not any(map(Path(filename).is_relative_to, libraries))


def _own_files(named: str, folder: Path) -> dict[str, Path]:
    """The named module's file, and those of all modules that came from `folder`."""
    own = getattr(sys.modules.get(named), "__file__", None)
    return modules_from(folder) | ({named: Path(own)} if own else {})
