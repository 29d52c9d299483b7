"""The techniques by name, simplest first."""

from puzzles.kinds.teaching import Technique

ONE_WAY_IN = Technique("one-way-in", "One way in", "reach", "A square that only one number can reach belongs to it.")
BLOCKED = Technique(
    "blocked", "Blocked by a line", "reach", "Lines never cross, so a drawn line can leave a square with one way in."
)
SPENT = Technique(
    "spent", "Spent numbers", "reach", "A number reaches only as far as what is left of its count, and then closes."
)
COUNTING = Technique("counting", "Counting room", "count", "What three directions cannot hold, the fourth must take.")
WHAT_IF = Technique(
    "line-what-if", "What if", "expert", "Suppose a line’s length; if that leads to a dead end, it is wrong."
)

TECHNIQUES = {technique.slug: technique for technique in (ONE_WAY_IN, BLOCKED, SPENT, COUNTING, WHAT_IF)}
