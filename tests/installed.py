"""`python -m tests.installed ORDERFERN` serves an installed copy from an empty folder, and plays on it."""

import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import expect

from benchmarks.browser import chromium
from benchmarks.installation import new_installation
from puzzles.kinds.registry import KINDS
from tests.browser.player import DESKTOP, Player
from tests.processes import first_line, running, wait_for


def main(orderfern):
    # Without its font, an image would still be drawn, but with no digits.
    fonts = Path(orderfern).parents[1].glob("lib/*/site-packages/play/sharing/font/*")
    assert {path.name for path in fonts} == {"Inter-Bold-ASCII.otf", "licence.txt"}
    environment = new_installation("")
    environment.pop("PYTHONPATH", None)
    with (
        tempfile.TemporaryDirectory() as empty,
        running([orderfern, "serve", "--port", "0"], environment, empty, stdout=subprocess.PIPE) as serve,
        chromium() as browser,
    ):
        url = first_line(serve).split()[-1]
        play(browser.new_context(base_url=url, **DESKTOP))
        serve.terminate()
        assert serve.wait(60) == 0
    print("The installed site served every kind of page, and a puzzle was solved on it.")


def play(context):
    faults = []
    context.on("weberror", lambda event: faults.append(event.error.stack))
    context.on("response", lambda reply: reply.status >= 400 and faults.append(f"{reply.status} {reply.url}"))
    expect.set_options(timeout=30_000)
    player = Player(context.new_page())

    for path in ["/", "/learn/", "/enter/", "/print/", "/stats/", "/accounts/signup/", "/admin/"]:
        player.page.goto(path)
        expect(player.page.get_by_role("heading", level=1)).to_be_visible()
    for kind in KINDS.values():
        for preset in kind.presets:
            assert context.request.get(f"/{kind.slug}/deal/{preset}/").ok
        code = player.open(f"/daily/{kind.slug}/").data["code"]
        assert context.request.get(f"/p/{code}/preview.png").body().startswith(b"\x89PNG")
        player.open(f"/embed/{code}/")
    # The title needs both bundled fonts.
    assert context.request.get("/print/booklet/", params={"title": "Łódź ★"}).body().startswith(b"%PDF")

    player.page.goto("/futoshiki/")
    player.swap(player.button("Start"))
    with player.page.expect_response("**/finish/"):
        player.solve_by_digits()

    wait_for(lambda: context.request.get("/healthz").json()["worker"])
    assert not faults, faults


if __name__ == "__main__":
    main(sys.argv[1])
