"""Chooses a solve's turning points, and sums up its techniques and its help."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import Literal

from puzzles.kinds.reviewing.finds import MOST_GROUNDWORK, Find, find_unaided, good_finds
from puzzles.kinds.reviewing.mistakes import Mistake, find_mistakes
from puzzles.kinds.reviewing.pauses import Pause, find_pauses
from puzzles.kinds.reviewing.solve import EXPLAIN, Help, Solve
from puzzles.kinds.teaching import Explanation
from puzzles.kinds.terms import Entries, Grade

MOST_POINTS = 5
MOST_GOOD_FINDS = 2
MOST_HELP_LOOKED_UP = 10
"""A look at Explain that stopped short of the reason recorded no technique. So many of those are worked out again."""


@dataclass(frozen=True)
class Retry:
    """A turning point as a drill."""

    board: Entries
    technique: str
    aim: tuple[int, int] | None = None
    """The slot and value to find, if not just the simplest step."""


@dataclass(frozen=True)
class TurningPoint:
    sort: Literal["pause", "mistake", "find"]
    number: int
    """How many lines lead to its board."""
    at: int
    length: int
    board: Entries
    """What the reason argues from: the player's board before it, less any wrong answers."""
    reason: Explanation | None
    retry: Retry | None
    entry: tuple[int, int] | None = None
    """The slot and value that were entered."""
    asked: tuple[int, int] | None = None
    """The slot and value that the reason is for or against."""
    wrong_before: tuple[int, ...] = ()
    """The slots of the wrong answers that the board already held."""
    is_in_a_trial: bool = False
    help: str = ""
    """The name of the last help that was taken while it lasted."""
    is_a_pause_too: bool = False
    later_mistakes: int = 0
    """How many more were made while it stood, if they are not named themselves."""


@dataclass(frozen=True)
class Review:
    points: tuple[TurningPoint, ...]
    """In order of time."""
    grade: Grade
    help: tuple[Help, ...]
    """In order, with one for each use of Explain."""
    tries: dict[str, bool]
    """For each technique that the solve tells something about, whether it went well."""


def review(solve: Solve) -> Review:
    grade, finds, help = solve.kind.grade(solve.puzzle), find_unaided(solve), _help(solve)
    mistakes = find_mistakes(solve)
    points = _setbacks(solve, mistakes)
    # Which technique an unnamed mistake turned on is not worked out, so then none is credited.
    is_fully_known = solve.is_whole and len(mistakes) == sum(point.sort == "mistake" for point in points)
    used = _techniques_used(solve, grade, finds) if is_fully_known and not help else []
    room = min(MOST_GOOD_FINDS, MOST_POINTS - len(points))
    points += [_find_point(solve, find) for find in islice(good_finds(solve, grade, finds), room)]
    in_order = sorted(points, key=lambda point: (point.number, point.sort == "pause"))
    return Review(tuple(in_order), grade, help, _tries(solve, used, points, help))


def _setbacks(solve: Solve, mistakes: Sequence[Mistake]) -> list[TurningPoint]:
    """The longest pauses and mistakes. One wrong answer leads to many, so those are named only if all of them fit."""
    first, followers = _first_mistakes(mistakes)
    pauses = {(pause.number, pause.ended_by): pause for pause in find_pauses(solve)}
    # A pause that runs from a mistake to its mending is the same story, so it is told with the mistake.
    stalled = [mistake for mistake in first if pauses.pop((mistake.made.number + 1, mistake.mended.number), None)]
    chosen: list[Pause | Mistake] = [*pauses.values(), *first]
    if len(chosen) + len(followers) <= MOST_POINTS:
        chosen, followers = chosen + followers, []
    longest = sorted(chosen, key=lambda each: -each.length)[:MOST_POINTS]
    return [
        _pause_point(solve, each)
        if isinstance(each, Pause)
        else replace(_mistake_point(solve, each, followers), is_a_pause_too=each in stalled)
        for each in longest
    ]


def _first_mistakes(mistakes: Sequence[Mistake]) -> tuple[list[Mistake], list[Mistake]]:
    """Those made while no other stood, and the rest. Spoiled notes do not count as standing: they may go unread."""
    first: list[Mistake] = []
    followers: list[Mistake] = []
    clear_from = 0
    for mistake in mistakes:
        (first if mistake.made.number >= clear_from else followers).append(mistake)
        if mistake.made.answers and first[-1] is mistake:
            clear_from = mistake.mended.number
    return first, followers


def _pause_point(solve: Solve, pause: Pause) -> TurningPoint:
    board, step = solve.without_mistakes(pause.board), solve.simplest_step(pause.board)
    # Notes may have spared a part of the step, which a drill would ask for again.
    has_notes = board != solve.right_answers(board)
    retry = Retry(board, step.technique) if step and not has_notes else _plain_retry(solve, board)
    return TurningPoint(
        "pause",
        pause.number,
        pause.start,
        pause.length,
        board,
        step,
        retry,
        wrong_before=solve.wrong(pause.board),
        is_in_a_trial=pause.is_in_a_trial,
        help=_last_help(solve, pause.number, pause.ended_by),
    )


def _mistake_point(solve: Solve, mistake: Mistake, unnamed: Sequence[Mistake]) -> TurningPoint:
    made, slot = mistake.made, mistake.slot % solve.kind.answer_slots(solve.puzzle)
    truth = slot, solve.solution[slot]
    # The mistake may have overwritten the right answer, which is then no part of the reason.
    board = solve.right_answers(
        tuple(made.after[each] if each == slot else value for each, value in enumerate(made.before))
    )
    way_to_truth = solve.argument(board, *truth) if board[slot] < truth[1] else None
    # A struck note is shown to be wrong by the reason for its digit.
    asked = (slot, mistake.value) if made.answers else truth
    reason = solve.argument(board, *asked) if made.answers else way_to_truth
    is_near = way_to_truth and way_to_truth.groundwork <= MOST_GROUNDWORK
    return TurningPoint(
        "mistake",
        made.number + 1,
        made.line.at,
        mistake.length,
        board,
        reason,
        Retry(board, way_to_truth.technique, truth) if way_to_truth and is_near else _plain_retry(solve, board),
        entry=(mistake.slot, mistake.value),
        asked=asked,
        wrong_before=tuple(each for each in solve.wrong(made.before) if each != mistake.slot),
        help=_last_help(solve, made.number + 1, mistake.mended.number),
        later_mistakes=sum(mistake.stood_at(each.made.number) for each in unnamed) if made.answers else 0,
    )


def _find_point(solve: Solve, find: Find) -> TurningPoint:
    moment, board = find.moment, solve.right_answers(find.moment.before)
    entry = find.slot, moment.after[find.slot]
    retry = Retry(board, find.argument.technique, entry)
    return TurningPoint("find", moment.number + 1, moment.line.at, 0, board, find.argument, retry, entry, entry)


def _last_help(solve: Solve, first: int, last: int) -> str:
    """Before any of these lines."""
    taken = {help.line: help.name for help in solve.help if help.line is not None and first <= help.line <= last}
    return taken[max(taken)] if taken else ""


def _plain_retry(solve: Solve, entries: Entries) -> Retry | None:
    board = solve.right_answers(entries)
    step = solve.simplest_step(board)
    return Retry(board, step.technique) if step else None


def _help(solve: Solve) -> tuple[Help, ...]:
    explained = {help.line for help in solve.help if help.name == "explanation"}
    uses = [help for help in solve.help if help.name != "nudge" or help.line not in explained]
    nudged = dict(islice(_nudges(solve, {help.line for help in uses if help.name == "nudge"}), MOST_HELP_LOOKED_UP))

    def completed(help: Help) -> Help:
        technique = nudged.get(help.line, "") if help.name == "nudge" else help.technique
        return replace(help, technique=technique if help.name in EXPLAIN and technique in solve.kind.techniques else "")

    return tuple(sorted(map(completed, uses), key=lambda help: -1 if help.line is None else help.line))


def _nudges(solve: Solve, lines: set[int | None]) -> Iterator[tuple[int | None, str]]:
    """On a board with a mistake, Explain tells only that."""
    for moment in solve.moments() if lines else ():
        if moment.number in lines and not solve.wrong(moment.before):
            step = solve.simplest_step(moment.before)
            yield moment.number, step.technique if step else ""


def _techniques_used(solve: Solve, grade: Grade, finds: Sequence[Find]) -> list[str]:
    """The last level's grade says only that the others did not do, and not which technique did."""
    graded = [slug for slug in grade.techniques if solve.kind.techniques[slug].level != solve.kind.levels[-1]]
    return graded + [find.argument.technique for find in finds]


def _tries(solve: Solve, used: Sequence[str], points: Sequence[TurningPoint], help: Sequence[Help]) -> dict[str, bool]:
    reasons = (point.reason for point in points if point.sort == "mistake" and point.reason)
    missed = {each.technique for each in reasons if each.groundwork <= MOST_GROUNDWORK}
    missed.update(each.technique for each in help)
    return {slug: slug not in missed for slug in solve.kind.techniques if slug in used or slug in missed}
