"""Addresses and steps for the desk's tests."""

DESK = "/admin/puzzles/"
PUZZLES = f"{DESK}storedpuzzle/"


def act(desk, url, action, rows):
    return desk.post(url, {"action": action, "_selected_action": [row.pk for row in rows]}, follow=True)


def set_status(desk, stored, change):
    return desk.post(f"{PUZZLES}{stored.pk}/status/", {"change": change}, follow=True)
