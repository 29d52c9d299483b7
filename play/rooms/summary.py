"""What the host's page needs of a game, worked out once as it is saved."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from typing import Any

from play.guards.untrusted import check_entries, proved
from play.models.rooms import LIFETIME
from play.saves.records import Help, Record
from puzzles.kinds.registry import kind_of
from puzzles.wording import counted

# static/js/game/share.js has them too, since a finish needs no server. tests/cases/help/ holds both to one wording.
HELP_WORDS = {
    "hint": ("{count} hint", "{count} hints"),
    "check": ("{count} check", "{count} checks"),
    "reveal": ("{count} reveal", "{count} reveals"),
    "nudge": ("{count} look at Explain", "{count} looks at Explain"),
    "explanation": ("{count} explanation", "{count} explanations"),
    "rewind": ("{count} rewind", "{count} rewinds"),
    "solution shown": ("{count} solution shown", "{count} solutions shown"),
    "tidy notes": ("tidy notes", "tidy notes"),
    "": ("{count} other aid", "{count} other aids"),
}


def summarise(record: Record, now: datetime) -> dict[str, Any]:
    """For the fields of a RoomGame, but for `moved_at`."""
    puzzle, solution = proved(record.code)
    kind, entries = kind_of(puzzle), list(check_entries(puzzle, record.base))
    changed_at = {}
    for line in record.log:
        for slot, _, after in line["changes"]:
            entries[slot], changed_at[slot] = after, line["at"]
    wrong = kind.mistakes(puzzle, solution, tuple(entries))
    held = max((record.clock - changed_at.get(slot, 0) for slot in wrong), default=0)
    answers = [slot for slot in range(kind.answer_slots(puzzle)) if solution[slot]]
    done = sum(entries[slot] / solution[slot] for slot in answers if slot not in wrong)
    return {
        "entries": entries,
        "lines": record.folded + len(record.log),
        "percent": 100 if record.finished else min(99, int(100 * done / len(answers))),
        "clock": record.clock,
        "is_solved": record.finished is not None,
        "help": count_help(record.help),
        "mistaken_since": now - min(LIFETIME, timedelta(milliseconds=max(0, held))) if wrong else None,
    }


def count_help(helps: Sequence[Help]) -> dict[str, int]:
    # A look that went on to the reason is one use of Explain.
    explained = {help.line for help in helps if help.name == "explanation"}
    uses = (help.name for help in helps if help.name != "nudge" or help.line not in explained)
    return Counter(name if name in HELP_WORDS else "" for name in uses)


def help_text(counts: Mapping[str, int]) -> str:
    """Such as "2 hints, 1 check"."""
    used = [(words, counts[name]) for name, words in HELP_WORDS.items() if name in counts]
    return ", ".join(counted(count, *words) for words, count in used)
