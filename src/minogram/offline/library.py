"""The part of Python's standard library that the offline game needs, which is about a third."""

import io
import zipfile
from fnmatch import fnmatchcase

FILE_NAME = "python_stdlib.zip"

# What Pyodide and the engine import as they start. The modules built into Python are not files.
_AT_THE_START = """
    __future__ _colorize _compat_pickle _opcode_metadata _py_warnings _pyodide/* _ssl _weakrefset
    annotationlib ast asyncio/* base64 bisect bz2 codeop collections/* compression/*
    concurrent/__init__ concurrent/futures/__init__ concurrent/futures/_base
    concurrent/futures/thread contextlib contextvars copy copyreg ctypes/_* dataclasses datetime
    dis email/__init__ encodings/__init__ encodings/aliases encodings/cp437 enum fnmatch fractions
    functools gettext glob hashlib heapq hmac html/__init__ html/entities importlib/__init__
    importlib/_abc importlib/abc importlib/metadata/_* importlib/resources/* inspect ipaddress
    json/* keyword linecache locale logging/__init__ lzma numbers opcode operator pathlib/* pickle
    pyodide/_* pyodide/code pyodide/common pyodide/ffi/* pyodide/webloop queue random re/* reprlib
    secrets selectors shutil signal socket ssl string/* struct subprocess sysconfig/__init__
    tempfile textwrap threading token tokenize traceback types typing urllib/__init__ urllib/parse
    warnings weakref zipfile/*
"""
# What those import only on a rare path: a file's encoding, a catalogue, a traceback, a warning.
_LATER = """
    encodings/utf_* encodings/ascii encodings/latin_1 encodings/*unicode_escape importlib/readers
    _ast_unparse difflib tracemalloc
"""
_LEFT_OUT = ("asyncio/windows_*", "asyncio/proactor_events", "asyncio/__main__", "asyncio/tools")


def needed(archive: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(archive)) as whole:
        return {name: whole.read(name) for name in sorted(whole.namelist()) if _is_needed(name)}


def _is_needed(name: str) -> bool:
    module = name.removesuffix(".py")
    wanted = any(fnmatchcase(module, each) for each in (_AT_THE_START + _LATER).split())
    return wanted and not any(fnmatchcase(module, each) for each in _LEFT_OUT)
