"""The sets that every site has. Their puzzles come from the starter banks, ordered by what Explain needs."""

from play.models import PuzzleSet

# By key: the title, the description, and each puzzle's code and title.
_SETS = {
    "first-inequalities": (
        "A first lesson in inequalities",
        "Eight gentle Futoshiki. Each row and column holds every digit once, and a sign’s point faces the smaller "
        "digit. The first needs only the rows and columns; then the signs take over.",
        {
            "f148K4aKm2IHNmQ": "Rows and columns",
            "f14G2VryfLCaEBI": "One sign helps",
            "f14RwJvVvL74Nmg": "Where can it go?",
            "f14zbuWjRJQrnpB": "Less and greater",
            "f14LSsmuD3rkFw": "A chain of signs",
            "f14EggQDyDTv57": "Let the signs lead",
            "f1520HM2MNol8GY3NGY0iF": "Up to five",
            "f15GL0CbMmZV7XSn4Uyo2n": "On your own",
        },
    ),
    "first-four-winds": (
        "A first lesson in Four Winds",
        "Seven boards, from small to middling. Draw straight lines from each number to cover that many squares, until "
        "none is bare. Start with a square that only one number can reach.",
        {
            "w155b2a4c4d5c3c1": "One way in",
            "w1553c5a23e1j5": "Spend every number",
            "w166d1f4b4h3a7d7d3": "A larger board",
            "w166e69f3a5d2b3d1": "A line is a wall",
            "w177aAd45d4e3g1c2h4e7": "More walls",
            "w177c7c8d1b2d2d2g5c8i5": "Count the room",
            "w177d4b3e5a2g2g3c6c5gA": "Count it again",
        },
    ),
    "pairs-and-triples": (
        "Pairs and triples",
        "Six Futoshiki for the step from Easy to Medium. Fill in the notes, and look at two or three squares together.",
        {
            "f15s6wyOegI08LaE2zV8D": "A naked pair",
            "f16kGChKwvI6zDA8uT68QId9T5GL7F": "A naked pair among six",
            "f15kluocCPVHvQYxLl41Y": "A hidden pair",
            "f15sU7hSzV9iu7U97hdk": "One of each",
            "f16NcCtUQtWP7KtP839jyxItpVf2W": "A hidden pair among six",
            "f16m7uc2o02KvvuJCAl95kdx8l6T": "A naked triple",
        },
    ),
}


def ready_made_sets() -> dict[str, PuzzleSet]:
    """By key. They are made anew each time, so that no caller can change another's."""
    return {
        key: PuzzleSet(
            key=key,
            title=title,
            description=description,
            items=[{"code": code, "title": name} for code, name in puzzles.items()],
        )
        for key, (title, description, puzzles) in _SETS.items()
    }
