"""The levels and techniques in a player's words, simplest first."""

from puzzles.kinds.teaching import LevelLabel, Technique

LEVEL_LABELS = {
    "reach": LevelLabel(
        "Easy", "Easy puzzles, like levels 1 to 4, always have a square that only one number can reach."
    ),
    "count": LevelLabel("Hard", "Hard puzzles, like levels 5 to 8, also need you to count how much room a number has."),
    "expert": LevelLabel("Expert", "Expert puzzles need you to test a line and see where it leads."),
}

ONE_WAY_IN = Technique(
    "one-way-in", "One way in", "reach", "If only one number can reach a square, draw its line there."
)
BLOCKED = Technique("blocked", "Blocked by a line", "reach", "Lines never cross, so each line is a wall to the others.")
SPENT = Technique("spent", "Spent numbers", "reach", "The more squares a number has covered, the fewer it has left.")
COUNTING = Technique(
    "counting",
    "Counting room",
    "count",
    "If a number’s squares do not fit in three directions, the rest go in the fourth.",
)
WHAT_IF = Technique("line-what-if", "What-if", "expert", "Test a line. If it leads to a dead end, it is wrong.")

TECHNIQUES = {technique.slug: technique for technique in (ONE_WAY_IN, BLOCKED, SPENT, COUNTING, WHAT_IF)}
