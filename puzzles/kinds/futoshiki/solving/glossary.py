"""The techniques by name, simplest first."""

from puzzles.kinds.teaching import Technique

_SUMMARIES = {
    "easy": {
        ("last-square", "Last square"): "A line holds each digit once, so its last empty square takes the missing one.",
        ("only-digit", "Only digit"): "When a square’s row and column rule out every digit but one, it takes that one.",
        ("only-place", "Only place"): "When a digit has just one place left in a row or column, it goes there.",
        ("sign", "Sign"): "The smaller square stays below the most its neighbour can be; the larger, above the least.",
        ("chain", "Chain of signs"): "Along a run of signs, each square must leave room for all those beyond it.",
    },
    "medium": {
        ("naked-pair", "Naked pair"): "Two squares of a line with the same two candidates use both digits up.",
        ("hidden-pair", "Hidden pair"): "Two digits with the same two places in a line fill both squares.",
        ("naked-triple", "Naked triple"): "Three squares of a line with three candidates among them use all three up.",
        ("hidden-triple", "Hidden triple"): "Three digits with three places among them in a line fill all three.",
    },
    "hard": {
        ("x-wing", "X-wing"): "A digit held to the same two columns in two rows uses up both columns, and vice versa.",
        ("what-if", "What-if"): "Suppose one of a square’s two candidates: if that soon fails, the other is right.",
    },
    "expert": {
        ("long-what-if", "Long what-if"): "Suppose any candidate, and follow the basic rules until they contradict it.",
        ("deep-what-if", "Deep what-if"): "Suppose any candidate, and use pairs and triples too to contradict it.",
    },
}

TECHNIQUES = {
    slug: Technique(slug, name, level, summary)
    for level, summaries in _SUMMARIES.items()
    for (slug, name), summary in summaries.items()
}
