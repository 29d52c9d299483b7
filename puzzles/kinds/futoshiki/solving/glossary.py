"""The levels and techniques in a player's words, simplest first."""

from puzzles.kinds.teaching import LevelLabel, Technique

LEVEL_LABELS = {
    "easy": LevelLabel("Easy", "Easy puzzles need only the rules, used one step at a time."),
    "medium": LevelLabel("Medium", "In Medium puzzles, it pays to look at two or three squares together."),
    "hard": LevelLabel("Hard", "Hard puzzles need you to compare two rows or columns, or to test a digit."),
    "expert": LevelLabel("Expert", "Expert puzzles need you to test a digit and follow it a long way."),
}

_SUMMARIES = {
    "easy": {
        ("last-square", "Last square"): "The last empty square in a row or column takes the missing digit.",
        ("only-digit", "Only digit"): "If only one digit fits in a square, write it in.",
        ("only-place", "Only place"): "If a digit has only one place in a row or column, it goes there.",
        ("sign", "Sign"): "A sign rules out digits that are too large or too small.",
        ("chain", "Chain of signs"): "When signs follow one another, each square must leave room for the rest.",
    },
    "medium": {
        ("naked-pair", "Naked pair"): "Two squares that can only be the same two digits use them both up.",
        ("hidden-pair", "Hidden pair"): "Two digits that only fit in the same two squares fill them both.",
        ("naked-triple", "Naked triple"): "Three squares that can only be the same three digits use them all up.",
        ("hidden-triple", "Hidden triple"): "Three digits that only fit in the same three squares fill them all.",
    },
    "hard": {
        ("x-wing", "X-wing"): "A digit with the same two places in two rows uses up both columns.",
        ("what-if", "What-if"): "Test one of a square’s two digits. If it fails, the other is right.",
    },
    "expert": {
        ("long-what-if", "Long what-if"): "Test any digit, for as many steps as it takes. If it fails, rule it out.",
        ("deep-what-if", "Deep what-if"): "While you test a digit, look for pairs and triples too.",
    },
}

TECHNIQUES = {
    slug: Technique(slug, name, level, summary)
    for level, summaries in _SUMMARIES.items()
    for (slug, name), summary in summaries.items()
}
