import os
import signal
import subprocess
import sys
import time

import psutil
import pytest

from tests.jit.programs import COMPILING

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs fork and SIGINT")


@posix_only
@pytest.mark.parametrize("is_cached", [False, True])
def test_fork_at_any_moment_of_another_threads_first_call_gives_a_working_child(program, is_cached):
    if is_cached:
        program.run()
    script = f"""
        import os, signal, threading, time, warnings
        {"" if is_cached else "import filelock"}  # its fork hooks complain if added during a fork
        warnings.simplefilter("ignore", DeprecationWarning)
        first = threading.Thread(target=picked, args=(numbers, 0))
        first.start()
        children = []
        while first.is_alive() and len(children) < {12 if is_cached else 2}:
            time.sleep({0.005 if is_cached else 0.3})
            if not (child := os.fork()):
                signal.alarm(120)
                os._exit(picked(numbers, 1))
            children.append(child)
        print(*(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) for child in children))
    """
    assert set(program.run(script)) == {"20"}


@posix_only
def test_ctrl_c_while_compiling_is_raised_stops_the_compiler_and_harms_nothing(program):
    script = """
        import signal
        signal.signal(signal.SIGINT, signal.default_int_handler)
        try:
            load()
        except KeyboardInterrupt:
            import psutil
            print("stopped", len(psutil.Process().children()))
        print(picked(numbers, 1))
    """
    with program.start(script) as process:
        assert process.stdout.readline().strip() == COMPILING
        while not psutil.Process(process.pid).children():
            time.sleep(0.01)
        time.sleep(0.05)
        process.send_signal(signal.SIGINT)
        out, errors = process.communicate()
    assert (out.split(), errors) == (["stopped", "0", "20"], "")


def test_solving_loads_neither_numba_nor_numpy_into_the_program():
    script = (
        "import sys, minogram\n"
        "print(minogram.solve(minogram.Position.parse('2x1x1\\nHH')).chance((0, 0)))\n"
        "print(*{'numba', 'llvmlite', 'numpy'} & sys.modules.keys())"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == ["0.5"]
