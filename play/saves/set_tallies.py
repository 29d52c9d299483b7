from django.db import transaction

from play.models import PuzzleSet, SetTally
from play.saves.results import Finish
from puzzles.feedback.tallies import is_first_count, is_plausible
from puzzles.kinds.terms import Puzzle


@transaction.atomic
def count_in_set(key: str, puzzle: Puzzle, finish: Finish) -> None:
    """Once for each attempt. A finish may come long after its set has lost the puzzle or gone, and that is no fault."""
    # The lock keeps the set from being deleted meanwhile, and makes its finishes take turns.
    found = PuzzleSet.objects.visible().select_for_update(of=["self"]).filter(key=key).first()
    if not (found and finish.code in found.codes and is_first_count(f"{key} {finish.code}", finish.attempt)):
        return
    tally, _ = SetTally.objects.get_or_create(puzzle_set=found, code=finish.code)
    tally.finishes += 1
    tally.assisted += finish.assisted
    if not finish.assisted and is_plausible(puzzle, finish.seconds):
        tally.times[str(finish.seconds)] = tally.times.get(str(finish.seconds), 0) + 1
    tally.save()
