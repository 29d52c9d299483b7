"""A room's progress as CSV: a line for each person on each puzzle."""

import csv
import io
import re

from play.rooms.overview import Cell, Row

HEADINGS = ["Name", "Puzzle", "Title", "Level", "State", "Percent done", "Seconds", "Help"]
# Also after a semicolon, where a spreadsheet that is set up for another country starts a cell.
FORMULA = re.compile(r"(^|;)(?=[\s\"]*[=+\-@])")


def write_csv(rows: list[Row]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(HEADINGS)
    for row in rows:
        for cell in row.cells:
            percent, seconds = (cell.game.percent, cell.game.clock // 1000) if cell.game else (0, 0)
            name, title = _as_text(row.person.nickname), _as_text(cell.puzzle["title"])
            writer.writerow([name, cell.number, title, cell.puzzle["label"], _state(cell), percent, seconds, cell.help])
    # Without the mark, Excel takes it for a legacy encoding.
    return text.getvalue().encode("utf-8-sig")


def _as_text(words: str) -> str:
    return FORMULA.sub(r"\1'", words)


def _state(cell: Cell) -> str:
    if cell.is_solved:
        return "Solved"
    if cell.has_mistake:
        return "Has a mistake"
    return "Started" if cell.game and (cell.game.lines or cell.game.clock) else "Not started"
