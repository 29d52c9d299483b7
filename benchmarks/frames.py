"""What an input costs the browser's main thread: python -m benchmarks.frames [drags | keys]

Drags are compared with the same ones in pzpr, puzz.link's engine. It stops their events, so the browser's own count of
CPU time is used for both. A key's work is its handlers, and the next frame's style, layout and paint. The page times
those itself, since tracing would add to them.
"""

import sys
from collections.abc import Callable
from pathlib import Path
from random import Random
from statistics import median, quantiles

from playwright.sync_api import Browser, Page

from benchmarks.browser import PHONE, chromium, cpu_seconds, dealt_code, new_site
from puzzles.kinds.four_winds.puzzle import FourWinds, number_of
from puzzles.kinds.registry import decode, kind_of

ROUNDS = 5
TOUCH_PAUSE = 40
WARM_UP = 3000
PZPR = Path(__file__).parent.parent / "node_modules" / "pzpr" / "dist"
PZPR_PAGE = """<!doctype html><meta name="viewport" content="width=device-width">
<body style="margin: 0"><div style="width: 360px; height: 360px; touch-action: none"></div>"""
OPEN_IN_PZPR = """address => new Promise(resolve => {
  window.puzzle = new pzpr.Puzzle(document.querySelector("div"), {type: "player"});
  puzzle.on("canvasReady", () => resolve());
  puzzle.open(address);
})"""
PZPR_CENTRES = """() => {
  const {x0, y0, bw, bh} = puzzle.painter, {left, top} = puzzle.canvas.getBoundingClientRect();
  return Array.from(puzzle.board.cell, ({bx, by}) => [left + x0 + bx * bw, top + y0 + by * bh]);
}"""
CENTRES = "cells => cells.map(cell => cell.getBoundingClientRect()).map(b => [b.x + b.width / 2, b.y + b.height / 2])"

SLOWED = 4
PAUSE = 80
KEYS = 150
BARE_PAGE = "<p>0</p><script>onkeydown = ({key}) => document.querySelector('p').textContent = key</script>"
TIME_KEYS = """() => {
  window.work = [];
  // A message waits for the frame to be painted.
  const {port1, port2} = new MessageChannel(), waiting = [];
  port1.onmessage = () => work.push(waiting.shift() + performance.now());
  let heard;
  addEventListener("keydown", () => { heard = performance.now() }, true);
  addEventListener("keydown", () => {
    const handling = performance.now() - heard;
    requestAnimationFrame(() => {
      waiting.push(handling - performance.now());
      port2.postMessage(null);
    });
  });
}"""

Point = tuple[float, float]


def lines_to_drag(puzzle: FourWinds) -> list[list[int]]:
    """The squares of each line, from its number on. The last line is left out, since pzpr has no finish to show."""
    lengths = enumerate(kind_of(puzzle).prove(puzzle).solutions[0])
    return [[puzzle.numbers[number_of(slot)], *puzzle.rays[slot][:length]] for slot, length in lengths if length][:-1]


def cost_of_dragging(page: Page, centres: list[Point], lines: list[list[int]]) -> float:
    """In milliseconds for each line, with a finger that moves half a square at a time."""
    devtools = page.context.new_cdp_session(page)

    def touch(phase: str, *points: Point) -> None:
        devtools.send("Input.dispatchTouchEvent", {"type": phase, "touchPoints": [{"x": x, "y": y} for x, y in points]})
        page.wait_for_timeout(TOUCH_PAUSE)

    def drag(some: list[list[int]]) -> None:
        for squares in some:
            (x, y), (to_x, to_y), steps = centres[squares[0]], centres[squares[-1]], 2 * (len(squares) - 1)
            touch("touchStart", (x, y))
            for share in (step / steps for step in range(1, steps + 1)):
                touch("touchMove", (x + share * (to_x - x), y + share * (to_y - y)))
            touch("touchEnd")

    # A first move fetches htmx and the boards for offline play, which is part of loading the page.
    drag(lines[:1])
    page.wait_for_timeout(WARM_UP)
    return 1000 * cpu_seconds(page, lambda: drag(lines[1:])) / len(lines[1:])


def drag_here(page: Page, address: str, lines: list[list[int]]) -> float:
    page.goto(address)
    page.wait_for_selector(".game[data-ready]")
    cost = cost_of_dragging(page, page.get_by_role("gridcell").evaluate_all(CENTRES), lines)
    check_covered(page.get_by_role("gridcell", name="covered by").count(), lines)
    return cost


def drag_in_pzpr(page: Page, puzzle: FourWinds, lines: list[list[int]]) -> float:
    page.set_content(PZPR_PAGE)
    for script in ("pzpr.js", "pzpr-variety/walllogic.js"):
        page.add_script_tag(path=PZPR / script)
    squares = "".join("g" if clue is None else f"{clue:x}" if clue < 16 else f"-{clue:x}" for clue in puzzle.clues)
    page.evaluate(OPEN_IN_PZPR, f"walllogic/{puzzle.columns}/{puzzle.rows}/{squares}")
    cost = cost_of_dragging(page, page.evaluate(PZPR_CENTRES), lines)
    check_covered(page.evaluate("Array.from(puzzle.board.cell).filter(cell => cell.anum > 0).length"), lines)
    return cost


def check_covered(covered: int, lines: list[list[int]]) -> None:
    if covered != (dragged := sum(len(squares) - 1 for squares in lines)):
        raise SystemExit(f"The drags covered {covered} squares, not {dragged}.")


def compare_drags(browser: Browser, site: str) -> None:
    """The two take turns, on a new board in each round."""
    ratios = []
    for _ in range(ROUNDS):
        code = dealt_code(site, "four-winds")
        puzzle = decode(code)
        assert isinstance(puzzle, FourWinds)
        lines = lines_to_drag(puzzle)
        with browser.new_context(**PHONE) as context:
            ours = drag_here(context.new_page(), f"{site}/p/{code}/", lines)
        with browser.new_context(**PHONE) as context:
            theirs = drag_in_pzpr(context.new_page(), puzzle, lines)
        ratios.append(ours / theirs)
        print(f"A drag on a 10×10: {ours:.1f} ms, and {theirs:.1f} ms in pzpr; {ratios[-1]:.2f} times", flush=True)
    print(f"Drags cost {median(ratios):.2f} times as much as in pzpr, at the median. The aim is at most 1.5.")


def write_digits(page: Page) -> None:
    """At random on a board full of notes, so that notes are struck and conflicts come and go."""
    random = Random(1)
    page.locator("[data-action=fillNotes]").dispatch_event("click")
    page.get_by_role("gridcell").first.focus()
    for _ in range(KEYS):
        for key in (
            random.choice(["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"]),
            random.choice([*"123456789", "Backspace", "Shift+Digit5"]),
        ):
            page.keyboard.press(key)
            page.wait_for_timeout(PAUSE)


def change_a_letter(page: Page) -> None:
    for key in "ab" * KEYS:
        page.keyboard.press(key)
        page.wait_for_timeout(PAUSE)


def time_keys(browser: Browser, address: str | None, play: Callable[[Page], None], slowed: int) -> list[float]:
    """In milliseconds, for each key. With no address, on the bare page."""
    with browser.new_context(**PHONE) as context:
        page = context.new_page()
        if address:
            page.goto(address)
            page.wait_for_selector(".game[data-ready]")
        else:
            page.set_content(BARE_PAGE)
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowed})
        page.evaluate(TIME_KEYS)
        play(page)
        return list(page.evaluate("work"))


def compare_keys(browser: Browser, site: str) -> None:
    board = f"{site}/p/{dealt_code(site, 'futoshiki')}/"
    for slowed in (1, SLOWED):
        bare = 0.0
        for name, address, play in [("bare page", None, change_a_letter), ("9×9 key", board, write_digits)]:
            work = time_keys(browser, address, play, slowed)
            slow = quantiles(work, n=20)[-1]
            bare = bare or slow
            print(
                f"CPU slowed {slowed}×, {name}: median {median(work):.1f} ms, 95th percentile {slow:.1f} ms, "
                f"{slow / bare:.1f} times the bare page's; {len(work)} inputs"
            )


def main() -> None:
    comparisons = {"drags": compare_drags, "keys": compare_keys}
    with new_site() as site, chromium() as browser:
        for name in sys.argv[1:] or comparisons:
            comparisons[name](browser, site)


if __name__ == "__main__":
    main()
