"""Writes puzzles in the ways that people do, and reads them back."""

from puzzles.kinds.reading import read_puzzles
from puzzles.kinds.registry import kind_of


def read(text, kind=None):
    """Each puzzle, or the message in its place."""
    return [reading.puzzle or str(reading.error) for reading in read_puzzles(text, kind)]


def notes(text, kind=None):
    return " ".join(note for reading in read_puzzles(text, kind) for note in reading.notes)


def cells(puzzle, empty):
    return puzzle.in_rows([empty if clue is None else str(clue) for clue in puzzle.clues])


def joined(rows, separator, before="", after=""):
    return [before + separator.join(row) + after for row in rows]


def packed(puzzle, empty):
    return joined(
        puzzle.in_rows([empty if clue is None else "0123456789ABCDEFGHIJ"[clue] for clue in puzzle.clues]), ""
    )


def barred(puzzle, bar="|"):
    return joined([[cell.rjust(2) for cell in row] for row in cells(puzzle, "")], f" {bar}", bar, f" {bar}")


def boxed(puzzle, corner="+", stroke="-", bar="|"):
    rule = corner + (stroke * 3 + corner) * puzzle.columns
    return [rule, *(line for row in barred(puzzle, bar) for line in (row, rule))]


def markdown(puzzle, rule):
    first, *rest = barred(puzzle)
    return [first, "|" + f"{rule}|" * puzzle.columns, *rest]


TABLES = {
    "spaces": lambda puzzle: joined(cells(puzzle, "."), " "),
    "dashes": lambda puzzle: joined(cells(puzzle, "-"), " "),
    "commas": lambda puzzle: joined(cells(puzzle, ""), ","),
    "tabs": lambda puzzle: joined(cells(puzzle, ""), "\t"),
    "bars": lambda puzzle: joined(cells(puzzle, "."), " | "),
    "framed": lambda puzzle: ["+-----+", *joined(cells(puzzle, "."), " ", "| ", " |"), "+-----+"],
    "packed dots": lambda puzzle: packed(puzzle, "."),
    "packed dashes": lambda puzzle: packed(puzzle, "-"),
    "packed blanks": lambda puzzle: packed(puzzle, " "),
    "boxed": boxed,
    "drawn boxes": lambda puzzle: boxed(puzzle, "┼", "─", "│"),
    "markdown": lambda puzzle: markdown(puzzle, "---"),
    "short markdown": lambda puzzle: markdown(puzzle, "-"),
    "centred markdown": lambda puzzle: markdown(puzzle, " :-: "),
}


def picture(puzzle, empty=".", no_sign=" "):
    """A Futoshiki with a character to each square and each gap."""
    lines = [
        line.ljust(4 * puzzle.size)[: 4 * puzzle.size - 3 : 2]
        for line in kind_of(puzzle).write_grid(puzzle).split("\n")
    ]
    return [
        "".join(
            empty if mark == "." else no_sign if mark == " " and (x + y) % 2 else mark for x, mark in enumerate(line)
        )
        for y, line in enumerate(lines)
    ]


def framed(lines, padding=""):
    rule = "+" + "-" * (len(lines[0]) + 2 * len(padding)) + "+"
    return [rule, *(f"|{padding}{line}{padding}|" for line in lines), rule]


PICTURES = {
    "dots": picture,
    "zeros": lambda puzzle: picture(puzzle, "0"),
    "blanks": lambda puzzle: picture(puzzle, " "),
    "guillemets": lambda puzzle: [line.translate(str.maketrans("<>^v", "«»ˆˇ")) for line in picture(puzzle, "-", "-")],
    "letters": lambda puzzle: [line.translate(str.maketrans("^v", "AV")) for line in picture(puzzle, "_", "_")],
    "framed": lambda puzzle: framed(picture(puzzle, "_")),
    "framed blanks": lambda puzzle: framed(picture(puzzle, " "), " "),
    "table": lambda puzzle: joined(picture(puzzle), " | ", "| ", " |"),
    "spreadsheet": lambda puzzle: [line.replace(" ", "") for line in joined(picture(puzzle), ",")],
}
