"""The real command, through a real pseudo-terminal and through pipes."""

import os
import re
import signal
import subprocess
import sys
import time

import pexpect
import psutil
import pyte
import pytest

from minogram.formats import load_replay
from tests.terminal.hosting import resumed

PATIENCE = 120
COLOUR = re.compile(r"\x1b\[(?:\d+;)*(?:3[0-8]|4[0-8]|9[0-7]|10[0-7])[;m]")


class Terminal:
    def __init__(self, *arguments, **environment):
        usual = {name: value for name, value in os.environ.items() if name != "NO_COLOR"}
        self.child = pexpect.spawn(
            sys.executable,
            ["-m", "minogram", *map(str, arguments)],
            env=usual
            | {"TERM": "xterm-256color", "LC_ALL": "C.UTF-8", "PYTHONUTF8": "1"}
            | environment,
            encoding="utf-8",
            dimensions=(24, 80),
            timeout=PATIENCE,
        )
        self.screen = pyte.Screen(80, 24)
        self.raw = ""
        self._stream = pyte.Stream(self.screen)

    def wait_for(self, text):
        while text not in "\n".join(self.screen.display):
            chunk = self.child.read_nonblocking(65536, PATIENCE)
            self.raw += chunk
            self._stream.feed(chunk)

    def answer(self, prompt, line):
        """Give what was printed before the prompt."""
        self.child.expect_exact(prompt)
        self.child.sendline(line)
        return self.child.before

    def finish(self):
        self.child.expect(pexpect.EOF)
        self.child.close()
        assert "Traceback" not in self.child.before
        return self.child.exitstatus


def piped(*arguments, answers=b""):
    command = [sys.executable, "-m", "minogram", *map(str, arguments)]
    return subprocess.run(command, input=answers, capture_output=True, timeout=PATIENCE)


@pytest.fixture
def wall(tmp_path):
    path = tmp_path / "wall.txt"
    path.write_text("..*..\n..*..\n..*..\n")
    return path


def test_lose_a_life_quit_and_resume_at_the_prompts(wall):
    first = Terminal("play", "--plain", "--board", wall, "--lives", 3)
    first.answer("Row: ", "1")
    first.answer("Column: ", "1")
    first.answer("Row: ", "1 3")
    left, _, told = first.answer("Row: ", "quit").partition("Lives: ")[2].partition("There was")
    assert "lost a life" in told
    assert left.startswith("2")
    assert first.finish() == 0

    second = Terminal("play", "--plain")
    assert "6 Resume" in second.answer("Game (1-6): ", "6")
    assert second.answer("Row: ", "f 1 5").partition("Lives: ")[2].startswith(left)
    assert "Mines left: 2" in second.answer("Row: ", "quit")
    assert second.finish() == 0


@pytest.mark.parametrize("key", ["c", "d"])
def test_ctrl_c_and_end_of_input_exit_cleanly_and_write_the_replay(wall, tmp_path, key):
    terminal = Terminal("play", "--plain", "--board", wall, "--save", tmp_path / "game.json")
    terminal.answer("Row: ", "1 1")
    terminal.child.expect_exact("Row: ")
    terminal.child.sendcontrol(key)
    assert terminal.finish() == 0

    replay = Terminal("replay", "--plain", tmp_path / "game.json")
    assert "Before the first move" in replay.answer("or quit: ", "")
    assert replay.finish() == 0
    assert "Move 1 of 1" in replay.child.before


@pytest.mark.parametrize("flags", [["--plain"], []], ids=["plain", "full screen"])
@pytest.mark.parametrize("how", ["closed", "terminated"])
def test_a_hang_up_writes_the_replay_and_keeps_the_game(wall, tmp_path, flags, how):
    terminal = Terminal("play", *flags, "--board", wall, "--save", tmp_path / "game.json")
    terminal.wait_for("Row: " if flags else "[.]")
    terminal.child.send("f 1 1\r" if flags else "f")
    terminal.wait_for("Mines left: 2")
    if how == "closed":
        terminal.child.ptyproc.fileobj.close()
    else:
        terminal.child.kill(signal.SIGTERM)
        terminal.child.expect(pexpect.EOF)
    assert psutil.Process(terminal.child.pid).wait(PATIENCE) == 0
    terminal.child.ptyproc.terminated = True
    assert len(load_replay(tmp_path / "game.json").moves) == resumed().game.turn == 1


def test_ctrl_z_stops_the_full_screen_and_its_clock_until_it_is_continued(wall):
    terminal = Terminal("play", "--board", wall)
    terminal.wait_for("[.]")
    terminal.child.send(" ")
    terminal.wait_for("[ ]")
    terminal.child.sendcontrol("z")
    terminal.child.expect_exact("\x1b[?1049l")  # the shell's own screen is back
    assert os.WIFSTOPPED(os.waitpid(terminal.child.pid, os.WUNTRACED)[1])
    stopped_at = resumed().timed.record.seconds
    time.sleep(2)
    went_on = time.monotonic()
    terminal.child.kill(signal.SIGCONT)
    terminal.child.expect_exact("\x1b[?1049h")
    terminal.child.send("f")
    terminal.wait_for("already open")
    terminal.child.send("q")
    assert terminal.finish() == 0
    assert 0 < resumed().timed.record.seconds - stopped_at < time.monotonic() - went_on + 0.1


def test_the_full_screen_takes_keys_and_the_mouse_in_colour(wall):
    terminal = Terminal("play", "--board", wall)
    terminal.wait_for("[.]")
    row = next(y for y, line in enumerate(terminal.screen.display) if "[.]" in line)
    last_cell = f"{terminal.screen.display[row].rindex('.') + 1};{row + 1}"
    terminal.child.send(" ")
    terminal.wait_for("[ ]")
    terminal.child.send(f"\x1b[<0;{last_cell}M\x1b[<0;{last_cell}m")
    terminal.wait_for("You win!")
    terminal.child.send("q")
    assert terminal.finish() == 0
    assert COLOUR.search(terminal.raw)


def test_no_color_gives_no_colour_and_a_killed_game_can_be_resumed():
    terminal = Terminal("play", "--seed", 1, NO_COLOR="1")
    terminal.wait_for("Make my own")
    terminal.child.send("3")
    terminal.wait_for("Mines left: 99")
    terminal.child.send("f")
    terminal.wait_for("Mines left: 98")
    terminal.child.terminate(force=True)
    assert not COLOUR.search(terminal.raw)
    assert b"Mines left: 98" in piped("play", answers=b"6\n").stdout


def test_a_pipe_gets_plain_prompts_whatever_bytes_it_sends():
    done = piped("play", "--rows", 3, "--cols", 4, "--mines", 2, answers=b"\xff\xfe\0\n")
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"   | 1  2  3  4 |" in done.stdout
    assert b"Choose a game" not in done.stdout
    assert b"\x1b" not in done.stdout


def test_rules_too_dense_to_be_fair_are_refused_and_leave_nothing_to_resume():
    done = piped("play", "--rows", 4, "--cols", 4, "--mines", 13, "--fair", answers=b"2 2\n")
    assert (done.returncode, b"No fair deal" in done.stderr) == (2, True)
    assert b"Resume" not in piped("play").stdout


def test_a_classic_game_at_the_prompts_loads_neither_numba_nor_textual():
    command = [sys.executable, "-X", "importtime", "-m", "minogram", "play"]
    imports = subprocess.run(command, input="1\n1 1\n", capture_output=True, text=True).stderr
    assert "minogram.terminal.plain" in imports
    assert not re.search("numba|textual", imports)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--rows", 300], b"from 1 to 99"),
        (["--rows", 5, "--cols", 5, "--mines", 25], b"at most 24"),
        (["--lines", "7-3"], b"smaller count first: 3-7"),
        (["--board", "9x9n10#1234"], b"only a seed"),
        (["--board", "3x2:u04", "--mines", 2], b"--mines cannot go with it"),
        (["--grade", "hard", "--random"], b"--random cannot go with it"),
        (["--daily", "--seed", 0], b"--seed cannot go with it"),
        (["--day", "9999-01-01"], b"not out yet"),
        (["--language", "tlh"], b"has no language 'tlh'"),
        (["--save", "no/such/folder/game.json"], b"Cannot write"),
    ],
)
def test_bad_flags_exit_with_status_2_before_any_game(arguments, cause):
    done = piped("play", *arguments)
    assert (done.returncode, done.stdout) == (2, b"")
    assert cause in done.stderr


def test_answers_typed_ahead_each_reach_their_own_question():
    terminal = Terminal("play")
    terminal.wait_for("Make my own")
    terminal.child.send("4")
    terminal.wait_for("Rows (1-99)")
    terminal.child.send("5\r16\r12\r2\r")
    terminal.wait_for("5x16   Lives: 2   Mines left: 12")
    terminal.child.send("q")
    assert terminal.finish() == 0


def test_a_replay_replaces_no_file(tmp_path):
    path = tmp_path / "board.txt"
    path.write_text("...\n..*\n")
    done = piped("play", "--board", path, "--save", path)
    assert (done.returncode, path.read_text()) == (2, "...\n..*\n")
    assert b"is not a replay" in done.stderr
    path.write_text("")
    for row, name in ((1, "board.txt"), (2, "board-2.txt")):
        piped("play", "--board", "3x2:u04", "--save", path, answers=b"f %d 1\n" % row)
        assert load_replay(tmp_path / name).moves[0].cell == (row - 1, 0)
