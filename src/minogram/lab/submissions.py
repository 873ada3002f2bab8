"""Find the submissions in a folder. None of their code is run for that."""

import hashlib
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from minogram.lab.courses import COURSES, Course
from minogram.lab.errors import LabError
from minogram.lab.user_agents import UserAgent
from minogram.lab.words import Announce

_USUAL_NAMES = ("minesweeper.py", "MyAI.py")
_HANDED_OUT = ("AI.py", "Action.py", "__init__.py")
_CLUTTER = (".", "__MACOSX", "__pycache__", "site-packages")
_CHOOSES = re.compile(rb"\bchoose\s*[(=]")


class Submission(NamedTuple):
    """`name` is its path in `folder`. With no Python, its agent is a file that is missing."""

    name: str
    agent: UserAgent
    folder: Path

    @property
    def course(self) -> Course | None:
        return self.agent.course


def find_submissions(folder: Path, out: Path, announce: Announce) -> list[Submission]:
    try:
        paths = [
            path for path in _listed(folder.resolve()) if not out.resolve().is_relative_to(path)
        ]
    except OSError as error:
        raise LabError(f"Cannot read the folder {folder}: {error.strerror}.") from None
    found = [p for p in paths if p.is_dir() or (_is_python(p) and p.name not in _HANDED_OUT)]
    if not found:
        raise LabError(f"{folder} holds no submissions. Each is a .py file, or a subfolder.")
    if others := [path.name for path in paths if not path.is_dir() and not _is_python(path)]:
        announce(f"These are left out, as neither Python nor folders: {', '.join(others)}.")
    return [each for path in found for each in _submissions(path, folder.resolve())]


def _submissions(path: Path, top: Path) -> list[Submission]:
    """A folder in which no one agent stands out, such as a section's, holds several."""
    sources, digest = {}, hashlib.sha256()
    for file in _files(path):
        with suppress(OSError), file.open("rb") as content:  # loading it will name the cause
            digest.update(hashlib.file_digest(content, "sha256").digest())
        if _is_python(file):
            sources[file] = b""
            with suppress(OSError):
                sources[file] = file.read_bytes()

    def rank(file: Path) -> tuple[bool, bool, bool, int]:
        plays = _course_in(sources[file]) or _CHOOSES.search(sources[file])
        return not plays, file.name not in _USUAL_NAMES, file.name in _HANDED_OUT, len(file.parts)

    file = min(sources, key=rank, default=path / _USUAL_NAMES[0])
    rivals = [each for each in sources if rank(each)[:3] == rank(file)[:3] and not rank(each)[0]]
    if len(rivals) > 1 and not (file.parent == path and file.name in _USUAL_NAMES):
        inner = (child for child in _listed(path) if child.is_dir() or child in rivals)
        return [
            each for child in inner if not child.is_symlink() for each in _submissions(child, top)
        ]
    course, here = _course_in(sources.get(file, b"")), Path.cwd()
    name = str(file.relative_to(here) if file.is_relative_to(here) else file)
    agent = UserAgent(name, str(here), digest.hexdigest(), course=course)
    return [Submission(path.relative_to(top).as_posix(), agent, top)]


def _course_in(source: bytes) -> Course | None:
    named = (c for c in COURSES if re.search(rb"class\s+%b\b" % c.class_name.encode(), source))
    return next(named, None)


def _files(path: Path) -> Iterator[Path]:
    if path.is_file():
        yield path
    with suppress(OSError):
        for child in _listed(path):
            if not (child.is_symlink() and child.is_dir()):
                yield from _files(child)


def _listed(folder: Path) -> list[Path]:
    return sorted(path for path in folder.iterdir() if not path.name.startswith(_CLUTTER))


def _is_python(path: Path) -> bool:
    return path.suffix.lower() == ".py"
