"""Seeded damage to real text and real documents."""

import copy
import json

MARKUP = '"><img src=x>'
ODD_VALUES = [
    *(None, True, False, 0, 1, -1, 2, 99, 0.5, 1.0, 1e300, 2**31, 10**14 - 1, 2**63, 10**400),
    *("", "0", "86400", "\0", "\ud800", "²", "__proto__", MARKUP, "x" * 3000),
    *("0000-00-00", "1969-01-01", "2026-02-30", "8999-12-31", "9999-12-31", "2026-03-10T00:00:00", "level:", "daily:x"),
    *([], [[]], [None], [-1, -1, -1], {}, {"length": 3}, {"toString": 0}),
]
ODD_TEXT = [*'019azAZ_-.,;:<>^v"[]{}#/% \t\n\r\0²٣\ufeff\u2028', "", "99999999999999999999", "-1", "null", MARKUP]


def mutated_text(text, random):
    for _ in range(random.choice([1, 1, 2, 4])):
        start = random.randrange(len(text) + 1)
        end = start + random.choice([0, 1, 1, 1, 3, 20, len(text)])
        piece = random.choice([random.choice(ODD_TEXT), random.choice(text or " "), text[start:end] * 2, ""])
        text = text[:start] + piece + text[end:]
    return text


def mutated(document, random):
    """One part replaced, dropped or doubled. The walk down gives a field the same chance as a long list beside it."""
    part = document = copy.deepcopy(document)
    while True:
        key = random.choice(list(part) if isinstance(part, dict) else range(len(part)))
        if not (isinstance(part[key], dict | list) and part[key] and random.random() < 0.9):
            break
        part = part[key]
    value, choice = part[key], random.random()
    if choice < 0.1:
        del part[key]
    elif choice < 0.2 and isinstance(part, list):
        part.insert(key, value)
    elif choice < 0.4 and isinstance(value, str):
        part[key] = mutated_text(value, random)
    elif choice < 0.4 and isinstance(value, int):
        part[key] = value + random.choice([-1, 1, 1000])
    else:
        part[key] = copy.deepcopy(random.choice(ODD_VALUES))
    return document


def exactly(value):
    """For comparing, since Python holds 1, 1.0 and True to be equal."""
    return json.dumps(value, sort_keys=True)
