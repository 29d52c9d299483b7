"""Works out what the player's own right answers needed, and which of them were good finds."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from puzzles.kinds.reviewing.solve import EXPLAIN, MOMENTARY_HELP, Moment, Solve
from puzzles.kinds.teaching import Explanation
from puzzles.kinds.terms import Entries, Grade

MOST_GROUNDWORK = 1
"""An answer that rests on more unwritten ones than this was ahead of the board, and shows no one technique."""
MOST_LONG_SEARCHES = 12
"""Answers far ahead of the board are dear to argue for, so the search gives up after so many."""


@dataclass(frozen=True)
class Find:
    moment: Moment
    slot: int
    argument: Explanation
    explained: Entries | None
    """The board on which Explain had last been opened."""


def find_unaided(solve: Solve) -> list[Find]:
    basics = solve.kind.levels[0]
    finds, long_searches = [], 0
    for moment, slot, explained in _unaided_answers(solve):
        argument = solve.argument(moment.before, slot, moment.after[slot])
        if argument and argument.groundwork <= MOST_GROUNDWORK:
            finds.append(Find(moment, slot, argument, explained))
        elif not argument or solve.kind.techniques[argument.technique].level != basics:
            long_searches += 1
            if long_searches == MOST_LONG_SEARCHES:
                break
    return finds


def good_finds(solve: Solve, grade: Grade, finds: Sequence[Find]) -> Iterator[Find]:
    """The first for each of the puzzle's hardest techniques, hardest first."""
    kind, slugs = solve.kind, list(solve.kind.techniques)
    is_basic = grade.level == kind.levels[0]
    # Every puzzle needs the basic techniques, so of those only the ones at the top count.
    easiest = slugs.index(grade.techniques[-1]) if is_basic and grade.techniques else 0
    for slug in reversed(slugs[easiest:]):
        if kind.techniques[slug].level == grade.level:
            uses = (find for find in finds if find.argument.technique == slug and not _was_explained(solve, find))
            if find := next((find for find in uses if not is_basic or _had_nothing_simpler(solve, find)), None):
                yield find


def _unaided_answers(solve: Solve) -> Iterator[tuple[Moment, int, Entries | None]]:
    """Each right answer, the first time that it is entered, on a board with no mistake and with no help just before."""
    lasting = [help.line or 0 for help in solve.help if help.line is None or help.name not in MOMENTARY_HELP]
    end = min(lasting, default=len(solve.lines))
    helped = sorted(help.line for help in solve.help if help.line is not None)
    explain_opened = {help.line for help in solve.help if help.name in EXPLAIN}
    best, used_help, explained = list(solve.without_mistakes(solve.base)), 0, None
    for moment in solve.moments():
        if moment.number >= end:
            return
        if moment.number in explain_opened:
            explained = moment.before
        wrong = solve.wrong(moment.after) if moment.answers else ()
        new = [slot for slot in moment.answers if moment.after[slot] > best[slot] and slot not in wrong]
        if not new:
            continue
        for slot in new:
            best[slot] = moment.after[slot]
        help_so_far = bisect_right(helped, moment.number)
        if len(new) == 1 and help_so_far == used_help and not (moment.is_tentative or solve.wrong(moment.before)):
            yield moment, new[0], explained
        used_help = help_so_far


def _was_explained(solve: Solve, find: Find) -> bool:
    """Whether the step that Explain last pointed to had yet to be made."""
    step = find.explained and not solve.wrong(find.explained) and solve.simplest_step(find.explained)
    answer_slots = solve.kind.answer_slots(solve.puzzle)
    return bool(step and any(find.moment.before[slot] < value for slot, value in step.move if slot < answer_slots))


def _had_nothing_simpler(solve: Solve, find: Find) -> bool:
    """The basic techniques often lead to the same answer, so one is needed only where the board offers no other."""
    step = solve.simplest_step(solve.right_answers(find.moment.before))
    return step is not None and step.technique == find.argument.technique
