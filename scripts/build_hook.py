"""Builds the kernels into a wheel. MINOGRAM_WHEEL may name one of `WHEELS` to cross-build it."""

import os
import platform
import re
import sys
import sysconfig
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

WHEELS = {
    "manylinux_2_17_x86_64": ("linux", "x86_64"),
    "manylinux_2_17_aarch64": ("linux", "aarch64"),
    "win_amd64": ("win32", "x86_64"),
    "macosx_11_0_x86_64": ("darwin", "x86_64"),
    "macosx_11_0_arm64": ("darwin", "aarch64"),
}


class Kernels(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._folder = TemporaryDirectory()
        if version == "editable":  # a clone builds its own, as they are edited
            build_data["dependencies"] += self.metadata.build.requires
            return
        os.environ.pop("NUMBA_BOUNDSCHECK", None)
        sys.path.insert(0, str(Path(self.root, "src")))
        from minogram.jit import building, targets

        tag = os.environ.get("MINOGRAM_WHEEL") or _tag_of(targets.host())
        native = targets.Target(*WHEELS.get(tag, targets.host()))
        for target in native, targets.BROWSER:
            path = Path(self._folder.name, target.file_name)
            path.write_bytes(building.library(target, building.entries(target)))
            build_data["force_include"][str(path)] = f"minogram/jit/built/{path.name}"
        build_data.update(pure_python=False, tag=f"py3-none-{tag}")

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._folder.cleanup()


def _tag_of(host: tuple[str, str]) -> str:
    known = [tag for tag, target in WHEELS.items() if target == host]
    if known and (sys.platform != "linux" or platform.libc_ver()[0] == "glibc"):
        return known[0]
    return re.sub(r"[-.]", "_", sysconfig.get_platform())
