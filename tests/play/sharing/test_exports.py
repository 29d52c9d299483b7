import html
import re
from io import BytesIO
from xml.etree import ElementTree

import pytest
from django.template.loader import render_to_string
from PIL import Image, ImageChops

from play.sharing import images
from puzzles.kinds.registry import KINDS
from tests.bad_input.mutating import MARKUP
from tests.cases import CASES
from tests.play.rooms.classroom import Pupil, host_of

pytestmark = pytest.mark.django_db
FILES = ["board.svg", "board.png", "preview.png"]
FUTOSHIKI, FOUR_WINDS = CASES["futoshiki"], KINDS["four-winds"]


def tags(page):
    return {name: html.unescape(value) for name, value in re.findall(r'property="og:(\S+)" content="(.*?)">', page)}


def image(content):
    return Image.open(BytesIO(content)).convert("RGB")


def test_a_board_previews_with_its_title_and_a_picture_of_the_stated_size(client, cases):
    preview = tags(client.get(cases.path + "?beat=5s").text)
    assert preview["title"].startswith(cases.kind.name)
    assert preview["url"] == f"http://testserver{cases.path}"
    reply = client.get(preview["image"])
    assert (reply["Content-Type"], reply["Cache-Control"]) == ("image/png", "public, max-age=604800")
    assert image(reply.content).size == (int(preview["image:width"]), int(preview["image:height"]))
    assert not client.cookies


@pytest.mark.parametrize(("rows", "columns"), [(2, 20), (20, 2), (7, 7), (11, 13), (19, 17), (20, 20)])
def test_a_board_of_any_shape_gives_images_of_exact_sizes(rows, columns):
    code = FOUR_WINDS.encode(FOUR_WINDS.from_json({"clues": [[1] + [None] * (columns - 1)] * rows}))
    assert image(images.preview_png(code)).size == (1200, 630)
    assert max(image(images.board_png(code)).size) == 1200


def test_a_rooms_board_offers_no_sharing(client):
    pupil = Pupil(host_of(FUTOSHIKI.code)[1])
    ways = {'data-action="share"', 'data-action="link"', 'id="export"', "/export/", "og:title"}
    in_room, outside = pupil.client.get(pupil.path + "1/").text, client.get(FUTOSHIKI.path).text
    assert 'role="grid"' in in_room
    assert {way for way in ways if way in outside} == ways
    assert not {way for way in ways if way in in_room}


def test_a_daily_previews_its_own_days_board_and_a_future_one_has_no_preview(client, settings):
    settings.PUBLIC_URL = "https://puzzles.example.com:8443"
    for path in ("/daily/", "/daily/4x4/2020-02-03/"):
        reply = client.get(path)
        board = reply.context["board"]
        assert tags(reply.text)["title"] == board.title
        assert tags(reply.text)["image"] == f"https://puzzles.example.com:8443/p/{board.code}/preview.png"
    assert tags(client.get("/daily/4x4/2999-01-01/").text) == tags(client.get("/").text) == {}


def test_a_preview_keeps_a_title_as_text_and_needs_no_board(rf):
    page = render_to_string("sharing/preview.html", {"title": MARKUP, "description": MARKUP, "code": ""}, rf.get("/"))
    assert MARKUP not in page
    assert tags(page)["title"] == tags(page)["description"] == MARKUP
    assert "image" not in page


def test_robots_may_fetch_a_board_and_its_preview(client):
    rules = re.findall("Disallow: (.*)", client.get("/robots.txt").text)

    def is_allowed(path):
        return not any(re.match(re.escape(rule).replace(r"\*", ".*"), path) for rule in rules)

    assert is_allowed(FUTOSHIKI.path)
    assert is_allowed(FUTOSHIKI.path + "preview.png")
    assert not is_allowed(FUTOSHIKI.path + "export/")


def test_an_svg_stands_alone_and_holds_only_the_clues(client, cases):
    reply = client.get(cases.path + "board.svg", {"entries": ".".join(map(str, cases.solution))})
    assert re.fullmatch(rf'attachment; filename="{cases.kind.slug}-\d+x\d+-\w{{6}}.svg"', reply["Content-Disposition"])
    assert not re.search("class=|style|href|var\\(", reply.text)
    texts = [each.text for each in ElementTree.fromstring(reply.content).iter("{http://www.w3.org/2000/svg}text")]
    clues = getattr(cases.puzzle, "counts", None) or [given for given in cases.puzzle.givens if given]
    assert texts == [str(clue) for clue in clues]


def test_a_png_draws_its_digits_with_no_font_on_the_machine(client):
    one, two = (FOUR_WINDS.encode(FOUR_WINDS.from_json({"clues": [[n, None], [None, None]]})) for n in (1, 2))
    first, second = (image(client.get(f"/p/{code}/board.png").content) for code in (one, two))
    assert first.size == (1200, 1200)
    left, top, right, bottom = ImageChops.difference(first, second).getbbox()
    # The first square's centre is at 350.
    assert (top + bottom) / 2 == pytest.approx(350, abs=5)
    assert 250 < left < 350 < right < 450


@pytest.mark.parametrize("name", [*FILES, "export/"])
def test_a_damaged_code_or_too_large_a_board_is_refused(client, name):
    large = FOUR_WINDS.encode(FOUR_WINDS.from_json({"clues": [[1, None]] * 21}))
    for code, cause in [("w1!", "holds no puzzle"), (large, "played up to 20×20")]:
        reply = client.get(f"/p/{code}/{name}")
        assert reply.status_code == 400
        assert cause in reply.text


@pytest.mark.parametrize("name", FILES)
def test_an_image_is_drawn_once_and_asked_for_at_a_limited_rate(client, name, monkeypatch):
    assert client.get(FUTOSHIKI.path + name).status_code == 200
    monkeypatch.setattr(images.resvg_py, "svg_to_bytes", None)
    statuses = [client.get(FUTOSHIKI.path + name).status_code for _ in range(240)]
    assert statuses == [200] * 239 + [429]


def test_the_dialog_gives_frames_at_the_public_address(client, settings):
    settings.PUBLIC_URL = "https://puzzles.example.com"

    def frames(query):
        page = html.unescape(client.get(f"{FUTOSHIKI.path}export/?{query}").text)
        return set(re.findall('<iframe src="https://puzzles.example.com(.*?)"', page))

    assert frames("") == frames("series=nonsense") == {f"/embed/{FUTOSHIKI.code}/"}
    assert frames("series=4x4") == {f"/embed/{FUTOSHIKI.code}/", "/embed/daily/4x4/"}


def test_the_dialog_says_when_no_other_program_can_hold_the_puzzle(client, monkeypatch):
    monkeypatch.setattr(type(FUTOSHIKI.kind), "write_line", lambda self, puzzle: None)
    page = client.get(FUTOSHIKI.path + "export/").text
    assert "cannot be written in a form that another program opens" in page
    assert "Unequal" not in page
