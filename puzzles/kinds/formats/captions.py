"""Tells a title or a footer from a row with a slip in it. A doubtful line counts as a row, so that it is named."""

import re
from collections.abc import Sequence
from itertools import groupby
from string import ascii_uppercase

from puzzles.kinds.formats.lines import Line

FENCE = "```"
LONGEST_SAMPLE = 300
LONGEST_QUOTE = 40

LETTERS = re.compile(r"[^\W\d_ˆˇ]{2,}")
NOT_A_WORD = re.compile("[A-Z]{2}|[AVv]+")
"""Letters also stand for large numbers and for signs."""
DATE = re.compile(r"\b(\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{4}|\d\d?/\d\d?|\d\d?:\d\d)\b")
SEPARATORS = re.compile(r'[\s,;|"]+')
MARKS = "._·•-–—0<>^«»∧∨ˆˇ"
WORDLESS_COMMENT = re.compile(r" *#+ ?(\d+|\d+ ?[x×] ?\d+|[-=*~#]{3,} ?#*)? ?")
SHEET_ERROR = re.compile(r"#(N/A|DIV/0!|VALUE!|REF!|NUM!|NAME\?)")
NUMBER = re.compile(r"\d\d?")
JOINED_SQUARES = re.compile(r"[\d._·][<>][\d._·]|^[0-9A-Z.]*\.\.[0-9A-Z.]*$(?<!^\.\.\.)")


def is_comment(text: str) -> bool:
    """A chat's code fence counts as one. Some programs write a blocked square as `#`, and that is a row."""
    text = text[:LONGEST_SAMPLE]
    if text.lstrip().startswith("#"):
        return bool(_words(text) or DATE.search(text) or WORDLESS_COMMENT.fullmatch(text))
    return text.lstrip().startswith(FENCE)


def is_caption(text: str) -> bool:
    text = text[:LONGEST_SAMPLE]
    if SHEET_ERROR.search(text):
        return False
    if is_comment(text) or re.fullmatch(r"sep=.", text):
        return True
    tokens = SEPARATORS.sub(" ", text).split()
    if len(tokens) > 2 and ascii_uppercase.startswith("".join(tokens).upper()):
        return True  # The letters above a spreadsheet's columns.
    letters = sum(map(len, _words(text))) + 4 * len(DATE.findall(text))
    if not letters or letters < sum(map(_is_square, tokens)):
        return False
    if letters < 5 and re.search("[<>|│]", text):
        return False
    return not (_has_run_of_squares(tokens) or _is_row_of_cells(text) or _is_packed_row(text.strip(), letters))


def _words(text: str) -> list[str]:
    return [word for word in LETTERS.findall(text) if not NOT_A_WORD.fullmatch(word)]


def _is_square(token: str) -> bool:
    return (len(token) == 1 and token in MARKS) or bool(NUMBER.fullmatch(token))


def _has_run_of_squares(tokens: list[str]) -> bool:
    """Prose has single dashes and numbers, but seldom several empty squares or signs together."""
    for is_run, run in groupby(tokens, _is_square):
        shape = "".join("m" if token in MARKS else "n" for token in run)
        if is_run and ("mm" in shape or shape.count("m") > 2):
            return True
    return any(map(JOINED_SQUARES.search, tokens))


def _is_row_of_cells(text: str) -> bool:
    """A sheet's title is long, or stands alone at the left."""
    cells = [cell.strip(' "') for cell in re.split("[,;\t|│]", text)]
    has_short_cells = len(cells) > 2 and "" in cells and all(len(cell) < 5 for cell in cells)
    return has_short_cells and (not any(cells[:2]) or any(map(_is_square, cells)))


def _is_packed_row(text: str, letters: int) -> bool:
    is_decorated = re.fullmatch(r"([-_]+)\w+\1", text)
    has_empty_squares = " " not in text and re.search("[._·-]{2}", text) and not is_decorated
    return bool(has_empty_squares) and len(text) >= 2 * letters


def quoted(text: str) -> str:
    text = " ".join(text[:LONGEST_SAMPLE].strip(' \t,;"').split())
    text = "".join(character if character.isprintable() else "\ufffd" for character in text)
    return f"“{text[:LONGEST_QUOTE]}…”" if len(text) > LONGEST_QUOTE else f"“{text}”"


def passed_over(captions: Sequence[Line]) -> list[str]:
    """A note on lines that stand together, if there are any."""
    lines = [line for line in captions if not (line.is_ruled or line.text.lstrip().startswith(FENCE))]
    if len(lines) > 1:
        first, last = lines[0], lines[-1]
        return [f"Lines {first.number} to {last.number} were passed over. They start with {quoted(first.text)}."]
    return [f"Line {line.number} was passed over: {quoted(line.text)}." for line in lines]
