import os
import py_compile

import pytest

from tests.jit.programs import COMPILING

_REFUSED = """
    try:
        picked(numbers, 1)
    except RuntimeError as error:
        print(error)
"""


def test_kernel_is_compiled_once_and_again_after_an_edit(program):
    assert program.run() == [COMPILING, "20"]
    assert program.run() == ["20"]
    program.write(step=1, more=10, far=100, in_table=1000)
    assert program.run() == [COMPILING, "1131"]


@pytest.mark.parametrize("edit", ["step", "more", "far", "in_table"])
def test_each_kind_of_edit_gives_the_entry_another_symbol(program, edit):
    script = "from minogram.jit.pieces import symbol_of; print(symbol_of(picked.__wrapped__))"
    before = program.run(script)
    program.write(**{edit: 1})
    assert program.run(script) != before


def test_edit_that_a_pyc_file_misses_is_compiled(program):
    source = program.folder / "own_kernels.py"
    py_compile.compile(source)
    written = source.stat()
    program.write(more=5)
    os.utime(source, ns=(written.st_atime_ns, written.st_mtime_ns))
    assert program.run() == [COMPILING, "25"]


def test_kernel_whose_source_cannot_be_told_apart_is_refused(program):
    source = program.folder / "own_kernels.py"
    source.write_text(source.read_text().replace("pick(numbers, at)", "pick(numbers,\nat)"))
    assert "picked must be at the top level" in " ".join(program.run(_REFUSED))


def test_cut_and_swapped_files_are_made_again(program):
    program.run()
    for library in program.cache.glob("kernels/*.native.*"):
        library.write_bytes(library.read_bytes()[:1000])
    assert program.run() == ["20"]
    swapped, *others = (path for path in program.cache.glob("kernels/*") if not path.suffix)
    swapped.write_bytes(others[0].read_bytes())
    for cut in others:
        cut.write_bytes(cut.read_bytes()[:100])
    assert program.run() == [COMPILING, "20"]
    assert program.run() == ["20"]


def test_cache_that_cannot_be_made_is_named(program):
    program.cache.write_text("a file, where the folder should be")
    assert f"Cannot keep the kernels in {program.cache}" in " ".join(program.run(_REFUSED))


def test_source_edited_under_a_running_program_is_never_cached_as_the_old(program):
    script = """
        from pathlib import Path
        source = Path("own_kernels.py")
        source.write_text(source.read_text().replace("STEP = 0", "STEP = 5"))
        try:
            picked(numbers, 1)
        except RuntimeError as error:
            print(error)
    """
    assert "Start it again." in " ".join(program.run(script))
    program.write(step=0)
    assert program.run()[-1] == "20"
    edited_later = script.replace('"STEP = 0", "STEP = 5"', '"number + 0", "number + 5"')
    assert program.run(f"{edited_later}    print(picked(numbers, 1))") == ["20"]
