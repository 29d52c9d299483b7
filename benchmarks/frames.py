"""Main-thread work from a key or a drag to its painted frame, with the CPU slowed: python -m benchmarks.frames

Chromium's trace gives the tasks from the one that hears the input to the one that commits the next frame.
"""

import json
from collections.abc import Callable
from random import Random
from statistics import median, quantiles
from typing import Any

from playwright.sync_api import Browser, CDPSession, Page

from benchmarks.browser import PHONE, chromium, dealt_code, new_site
from puzzles.kinds.registry import decode, kind_of

SLOWED = 4
FRAME = 16
PAUSE = 80
KEYS = 150
HEARD = {"keydown", "pointermove", "pointerup"}

Playing = Callable[[Page, CDPSession, Any], None]


def write_digits(page: Page, devtools: CDPSession, puzzle: Any) -> None:
    """At random on a board full of notes, so that notes are struck and conflicts come and go."""
    random = Random(1)
    page.locator("[data-action=fillNotes]").dispatch_event("click")
    page.get_by_role("gridcell").first.focus()
    for _ in range(KEYS):
        for key in (
            random.choice(["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"]),
            random.choice([*"123456789u", "Shift+Digit5"]),
        ):
            page.keyboard.press(key)
            page.wait_for_timeout(PAUSE)


def drag_lines(page: Page, devtools: CDPSession, puzzle: Any) -> None:
    """The whole solution with a finger, half a square at a time, so the finish counts too."""
    centres = page.get_by_role("gridcell").evaluate_all(
        "cells => cells.map(cell => cell.getBoundingClientRect()).map(b => [b.x + b.width / 2, b.y + b.height / 2])"
    )

    def touch(phase: str, *points: tuple[float, float]) -> None:
        devtools.send("Input.dispatchTouchEvent", {"type": phase, "touchPoints": [{"x": x, "y": y} for x, y in points]})
        page.wait_for_timeout(PAUSE)

    for slot, length in enumerate(kind_of(puzzle).prove(puzzle).solutions[0]):
        if length:
            (x, y), (to_x, to_y) = centres[puzzle.numbers[slot // 4]], centres[puzzle.rays[slot][length - 1]]
            touch("touchStart", (x, y))
            for share in (step / (2 * length) for step in range(1, 2 * length + 1)):
                touch("touchMove", (x + share * (to_x - x), y + share * (to_y - y)))
            touch("touchEnd")
    page.get_by_role("heading", name="Solved", exact=True).wait_for()


def work_for_each_input(trace: list[dict[str, Any]]) -> list[float]:
    """In milliseconds. An input that changed nothing on the screen has no frame, and is left out."""
    heard = [event for event in trace if event["name"] == "EventDispatch" and event["args"]["data"]["type"] in HEARD]
    main = [event for event in trace if (event["pid"], event["tid"]) == (heard[0]["pid"], heard[0]["tid"])]
    tasks = [
        (event["ts"], event["ts"] + event["dur"]) for event in main if event["name"] == "RunTask" and "dur" in event
    ]
    commits = sorted(event["ts"] for event in main if event["name"] == "Commit")
    starts = sorted(event["ts"] for event in heard)
    work = []
    for start, next_start in zip(starts, [*starts[1:], float("inf")], strict=True):
        if painted := next((commit for commit in commits if start <= commit < next_start), None):
            work.append(sum(end - begin for begin, end in tasks if start <= end and begin <= painted) / 1000)
    return work


def measure(browser: Browser, site: str, kind: str, play: Playing) -> list[float]:
    code = dealt_code(site, kind)
    with browser.new_context(**PHONE) as context:
        page = context.new_page()
        page.goto(f"{site}/p/{code}/")
        page.wait_for_selector(".game[data-ready]")
        devtools = context.new_cdp_session(page)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWED})
        browser.start_tracing(page=page, categories=["devtools.timeline", "disabled-by-default-devtools.timeline"])
        play(page, devtools, decode(code))
        return work_for_each_input(json.loads(browser.stop_tracing())["traceEvents"])


def main() -> None:
    with new_site() as site, chromium() as browser:
        for name, kind, play in (("9×9 key", "futoshiki", write_digits), ("10×10 drag", "four-winds", drag_lines)):
            work = measure(browser, site, kind, play)
            slow = quantiles(work, n=20)[-1]
            print(
                f"{name}: median {median(work):.1f} ms, 95th percentile {slow:.1f} ms, "
                f"{slow / FRAME:.2f} of a {FRAME} ms frame; {len(work)} inputs"
            )


if __name__ == "__main__":
    main()
