from functools import lru_cache

from play.budget import within_budget
from play.refusals import Refusal
from play.untrusted import proved
from puzzles.kinds.registry import kind_of
from puzzles.kinds.teaching import Explanation
from puzzles.kinds.terms import Entries, TooHard


@lru_cache(maxsize=32)
def explanation_of(code: str, entries: Entries) -> Explanation | None:
    """Kept for a while, since a long one is fetched in parts."""
    puzzle, solution = proved(code)
    try:
        return within_budget(kind_of(puzzle).explain, puzzle, solution, entries)
    except TooHard:
        raise Refusal("The next step takes more searching than Orderfern allows for one.", status=422) from None
