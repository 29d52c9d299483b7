"""A long history goes out in a file and comes back in batches."""

import json

from playwright.sync_api import expect

from play.models import SolveLog
from tests.accounts.documents import log, other_puzzles, result
from tests.browser.accounts.members import export, guest_progress, import_file, module, stats, sync
from tests.cases import CASES

FUTOSHIKI = CASES["futoshiki"]
HEADING = {"orderfern": "progress", "format": 1, "games": [], "results": [], "settings": None}


def test_the_logs_of_another_device_are_exported_and_imported(signed_in, device):
    phone, laptop, guest = signed_in(), signed_in(), device()
    phone.open(FUTOSHIKI.path).play(FUTOSHIKI.moves)
    sync(phone)
    stats(laptop)
    assert not laptop.saved("log:")
    file = export(laptop)
    assert json.loads(file)["logs"] == phone.saved("log:") == [json.loads(SolveLog.objects.get().document)]
    stats(guest)
    expect(import_file(guest, file)).to_have_text("Imported 1 solve.")
    assert guest.saved("log:") == phone.saved("log:")


def test_a_file_of_several_batches_is_merged_only_when_the_last_has_passed(player):
    long_log = log(FUTOSHIKI)
    long_log["lines"] = [[10**13, 3]] * 40_000 + long_log["lines"]
    logs = [long_log | {"attempt": f"{number:032x}"} for number in range(7)]
    file, sizes = HEADING | {"results": [result(FUTOSHIKI)], "logs": logs}, []
    stats(player)
    player.page.on("request", lambda request: "/import/" in request.url and sizes.append(len(request.post_data)))
    status = import_file(player, json.dumps(file | {"logs": [*logs, log(FUTOSHIKI, lines=[])]}))
    expect(status).to_contain_text("Nothing was imported. Log 8 of this file is damaged", timeout=120_000)
    assert (len(sizes), max(sizes) < 4_100_000, guest_progress(player)) == (4, True, set())


def test_an_import_waits_out_a_rate_limit_and_counts_only_what_it_adds(player):
    one, other = [result(FUTOSHIKI, **puzzle) for puzzle in other_puzzles(FUTOSHIKI, 2)]
    stats(player)
    player.page.route("**/import/", lambda route: route.fulfill(status=429, headers={"Retry-After": "1"}), times=1)
    expect(import_file(player, json.dumps(HEADING | {"results": [one]}))).to_have_text("Imported 1 solve.")
    more = json.dumps(HEADING | {"results": [one, other, other | {"attempt": "f" * 32}]})
    expect(import_file(player, more)).to_have_text("Imported 1 solve and 1 repeat.")
    expect(import_file(player, more)).to_have_text("Nothing was added: everything in this file was already here.")


def test_a_history_too_long_for_one_file_is_split_into_files_that_each_import(player, device):
    solves, files = [result(FUTOSHIKI, **puzzle) for puzzle in other_puzzles(FUTOSHIKI, 80)], []
    stats(player)
    expect(import_file(player, json.dumps(HEADING | {"results": solves}))).to_contain_text("80 solves")
    player.page.on("download", lambda download: files.append(download))
    exported = player.page.evaluate(f"async () => (await {module('account/export')}).downloadProgress(false, 32_000)")
    player.wait_until(lambda: len(files) == exported["files"])
    texts, other = [file.path().read_text() for file in files], device()
    assert (len(texts) > 1, max(map(len, texts)) <= 32_000) == (True, True)
    for text in texts:
        stats(other)
        expect(import_file(other, text)).to_contain_text("Imported")
    assert "Solves 80" in stats(other)


def test_a_file_past_the_limit_is_refused_unread(player, tmp_path):
    with (tmp_path / "large.json").open("wb") as file:
        file.truncate(250_000_001)
    stats(player)
    player.page.locator("[type=file]").set_input_files(tmp_path / "large.json")
    expect(
        player.page.get_by_text("Nothing was imported. This file is larger than the limit of 250 MB.")
    ).to_be_visible()
