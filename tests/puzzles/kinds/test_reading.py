import json
from io import BytesIO

import pytest

from puzzles.kinds.reading import LARGEST_INPUT, read_puzzles, text_of
from puzzles.kinds.registry import KINDS, encode
from puzzles.kinds.terms import Unreadable
from tests.puzzles.kinds.four_winds.boards import OBLONG, board
from tests.puzzles.kinds.futoshiki.samples import KIND, bank

ONE, OTHER = bank("4-easy")[:2]
CODE, OTHER_CODE = encode(ONE), encode(OTHER)
OBJECT, OTHER_OBJECT = ({"kind": "futoshiki", **KIND.to_json(puzzle), "note": [1.5]} for puzzle in (ONE, OTHER))
WINDS = "2 . .\n. . 2\n2 . ."


def read(text, kind=None):
    return [(reading.line, reading.puzzle or reading.error.cause) for reading in read_puzzles(text, kind)]


@pytest.mark.parametrize(
    "text",
    [
        f"{CODE}\n{OTHER_CODE}",
        f"\ufeffMy puzzles\r\n\r\n# the first\r\n  {CODE}  \r\n{OTHER_CODE}\r\n",
        f'"{CODE}",\n{OTHER_CODE};;',
        f"https://puzzles.example/p/{CODE}/?from=share\n/p/{OTHER_CODE}",
        f"{json.dumps(OBJECT)}\n{OTHER_CODE}",
        f"{json.dumps(OBJECT)},\n\n{json.dumps(OTHER_OBJECT)}",
        json.dumps([OBJECT, OTHER_OBJECT]),
        json.dumps([OBJECT, OTHER_OBJECT], indent=0),
        f"A title\n```json\n{json.dumps([OBJECT, OTHER_OBJECT], indent=2)}\n```",
        f"{json.dumps(OBJECT, indent=2)}\n{json.dumps(OTHER_OBJECT, indent=2)}",
        json.dumps(json.loads(json.dumps([OBJECT, OTHER_OBJECT]), parse_int=float), indent=2),
    ],
    ids=range(11),
)
def test_a_file_may_hold_many_puzzles(text):
    assert [puzzle for _, puzzle in read(text)] == [ONE, OTHER]


def test_a_bad_line_is_named_and_hides_no_other():
    lines = [CODE, CODE[:-2], "not a puzzle", json.dumps(OBJECT)[:30], json.dumps(OTHER_OBJECT), '{"kind": "go"}', CODE]
    found = read("\n".join(lines))
    assert [line for line, _ in found] == [1, 2, 3, 4, 5, 6, 7]
    assert [found[index][1] for index in (0, 4, 6)] == [ONE, OTHER, ONE]
    assert "damaged" in found[1][1]
    assert "not a puzzle code" in found[2][1]
    assert "JSON is faulty" in found[3][1]
    assert found[5][1] == '"kind" must be "futoshiki" or "four-winds"'


def test_a_bad_item_of_a_list_is_named_and_hides_no_other():
    readings = list(read_puzzles(json.dumps([OBJECT, 7, OTHER_OBJECT])))
    assert [reading.place for reading in readings] == ["line 1, item 1", "line 1, item 2", "line 1, item 3"]
    assert [reading.puzzle for reading in readings] == [ONE, None, OTHER]
    assert readings[1].error.cause == "a puzzle in JSON must be an object"


def test_each_item_of_a_list_has_its_own_line():
    text = f"Title\n\n{json.dumps([OBJECT, OTHER_OBJECT, OBJECT], indent=2)}\n{CODE}"
    lines = text.splitlines()
    starts = [number for number, line in enumerate(lines, 1) if line == "  {"]
    assert [reading.place for reading in read_puzzles(text)] == [f"line {line}" for line in (*starts, len(lines))]


def test_faulty_json_is_reported_at_its_own_line():
    ((line, cause),) = read('Title\n{\n "kind": "futoshiki",\n "givens": [1 2]\n}')
    assert (line, cause) == (4, "the JSON is faulty at character 15: Expecting ',' delimiter")


def test_a_grid_with_no_sign_is_four_winds_unless_the_kind_is_named():
    assert read(WINDS)[0][1].kind == "four-winds"
    assert read(WINDS, KIND)[0][1].givens == (2, 0, 0, 0, 0, 2, 2, 0, 0)


def test_a_puzzle_of_another_kind_than_the_named_one_is_refused():
    assert read(CODE, KINDS["four-winds"]) == [(1, "this is Futoshiki, not Four Winds")]


@pytest.mark.parametrize(("named", "puzzle"), [("four-winds", ONE), ("futoshiki", board(OBLONG))], ids=["f", "w"])
def test_a_sound_puzzle_of_another_kind_is_known_for_what_it_is(named, puzzle):
    kind = KINDS[puzzle.kind]
    for text in (encode(puzzle), kind.write_grid(puzzle), json.dumps({"kind": kind.slug, **kind.to_json(puzzle)})):
        assert read(text, KINDS[named]) == [(1, f"this is {kind.name}, not {KINDS[named].name}")]
        assert [reading.puzzle for reading in read_puzzles(text, KINDS[named], any_kind=True)] == [puzzle]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "there is no puzzle here"),
        ("# only a comment\n\n", "there is no puzzle here"),
        ("[]", "the JSON list is empty"),
        ("[" * 100_000, "nested too deeply"),
        ('{"kind": ' + "9" * 10_000 + "}", "enormous number"),
        ("https://example.org/towers.html#4:1,2", "this link holds no puzzle"),
        ("x" * (LARGEST_INPUT + 1), "larger than 10 MB"),
        ("Orderfern Daily 4×4\nhttps://example.org/daily/4x4/2026-12-25/", "this link holds no puzzle"),
        ('{"kind": "four-winds", "clues": [[1, null]], "clues": [[null, 1]]}', 'the key "clues" twice'),
        ("Nothing but words", "no form of puzzle"),
    ],
    ids=range(10),
)
def test_text_with_no_puzzle_gets_one_clear_refusal(text, cause):
    ((line, found),) = read(text)
    assert line == (2 if "daily" in text else 1)
    assert cause in found


@pytest.mark.parametrize(
    ("data", "line"),
    [
        (CODE.encode("utf-16"), 1),
        (CODE.encode("utf-16-le"), 1),
        (b"# one\r\n\r\n\xe9t\xe9\r\n", 3),
        (b"# one\r4 \xb7 2\r", 2),
    ],
)
def test_bytes_that_are_not_utf_8_are_refused_by_their_line(data, line):
    with pytest.raises(Unreadable, match=f"line {line}: this is not UTF-8"):
        text_of(BytesIO(data))
