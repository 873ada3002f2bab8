"""The menu and the questions of "Make my own", which both front ends ask."""

from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple, get_args

from minogram.play.clock import minutes
from minogram.play.record import Record
from minogram.rules import PRESETS, Grade
from minogram.rules.names import grade_name, preset_name
from minogram.rules.rules import MAX_LIVES, MAX_TYPED_COLS, MAX_TYPED_ROWS
from minogram.terminal.choices import Choice, DailyBoard, NewGame, Resume, SecondTry
from minogram.terminal.host import TerminalHost
from minogram.terminal.typed import AnswerError, read_number
from minogram.terminal.wording import daily_streak, game_name, with_detail
from minogram.text import Fixed, Message, _, n_, p_

NOTE = _("Classic games (1-3) have one life. Make your own to have more.")
MAKE_MY_OWN = p_("menu", "Make my own")
BESTS = p_("menu", "Bests")
UNFINISHED = p_("menu", "Unfinished games")
LABEL_WIDTH = 22

Answers = Mapping[str, int]


class MenuItem(NamedTuple):
    """`name` can be typed in place of the `key`. It either starts a game or `opens` something."""

    key: str
    name: str
    label: str
    detail: str
    choice: Choice | None = None
    opens: Literal["own", "grade", "bests", "unfinished"] | None = None


class RuleQuestion(NamedTuple):
    """`field` is the setting of the rules, and `limits` may depend on the earlier answers."""

    field: str
    name: Message
    limits: Callable[[Answers], tuple[int, int]]

    def prompt(self, answers: Answers) -> Message:
        return ranged(self.name, *self.limits(answers))

    def read(self, text: str, answers: Answers) -> int:
        least, most = self.limits(answers)
        number = read_number(text)
        if least <= number <= most:
            return number
        fault = _("{number} is too few.") if number < least else _("{number} is too many.")
        raise AnswerError(fault.fill(number=number).then(choose_from(least, most)))


QUESTIONS = (
    RuleQuestion("rows", p_("setting", "Rows"), lambda so_far: (1, MAX_TYPED_ROWS)),
    RuleQuestion(  # a board needs two cells, for a mine and a safe cell
        "cols",
        p_("setting", "Columns"),
        lambda so_far: (1 + (so_far.get("rows") == 1), MAX_TYPED_COLS),
    ),
    RuleQuestion(
        "mines", p_("setting", "Mines"), lambda so_far: (1, so_far["rows"] * so_far["cols"] - 1)
    ),
    RuleQuestion("lives", p_("setting", "Lives"), lambda so_far: (1, MAX_LIVES)),
)


def ranged(name: str, least: int, most: int) -> Message:
    return with_detail(name, Fixed(f"{least}-{most}"))


def choose_from(least: int, most: int) -> Message:
    return _("Choose from {least} to {most}.", least=least, most=most)


def items(host: TerminalHost, grade: Grade | None) -> list[MenuItem]:
    """The numbered games, and then what has a letter. `grade` is for the fair presets."""
    unfinished = host.records()
    lost = [each for each in host.records(ended=True) if not each.won]
    streak = daily_streak(host.progress(), host.clock().local_day)
    level = grade_name(grade) if grade else p_("grade", "as usual")
    minogram = NewGame(PRESETS["minogram"], "minogram", grade)
    return [
        _preset("1", "beginner"),
        _preset("2", "intermediate"),
        _preset("3", "expert"),
        MenuItem("4", "make my own", MAKE_MY_OWN, _("your size, mines and lives"), opens="own"),
        MenuItem(
            "5", "minogram", preset_name("minogram"), _("line clues, and no guessing"), minogram
        ),
        *(
            MenuItem("6", "resume", p_("menu", "Resume"), described(latest), Resume(latest.id))
            for latest in unfinished[:1]
        ),
        _preset("s", "mini", grade),
        _preset("m", "midi", grade),
        MenuItem("d", "daily", p_("menu", "Daily board"), streak, DailyBoard()),
        *(item for record in lost for item in second_tries(record, described(record))),
        MenuItem("g", "grade", p_("menu", "Grade of fair deals"), level, opens="grade"),
        MenuItem("b", "bests", BESTS, _("times, wins and streaks"), opens="bests"),
        *[MenuItem("l", "list", UNFINISHED, _("resume or drop one"), opens="unfinished")]
        * bool(unfinished),
    ]


def second_tries(lost: Record, detail: str = "") -> list[MenuItem]:
    back = MenuItem("u", "undo", p_("menu", "Undo the fatal move"), detail, SecondTry(lost.id))
    again = MenuItem("t", "again", p_("menu", "Same deal again"), detail, SecondTry(lost.id, 0))
    return [again] if lost.resigned else [back, again]


def next_grade(grade: Grade | None) -> Grade | None:
    grades: list[Grade | None] = [None, *get_args(Grade), None]
    return grades[grades.index(grade) + 1]


def described(record: Record) -> Message:
    return n_(
        "{game}, {count} move, {time}",
        "{game}, {count} moves, {time}",
        record.turn,
        game=game_name(record),
        time=Fixed(minutes(record.seconds)),
    )


def _preset(key: str, name: str, grade: Grade | None = None) -> MenuItem:
    rules = PRESETS[name]
    label = with_detail(preset_name(name), Fixed(f"{rules.rows}x{rules.cols}"))
    detail = n_("{count} mine", "{count} mines", rules.mines)
    if rules.has_lines:
        detail = n_("{count} mine, and line clues", "{count} mines, and line clues", rules.mines)
    return MenuItem(key, name, label, detail, NewGame(rules, name, grade))
