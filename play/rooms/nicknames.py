import secrets
from collections.abc import Iterable

# None that a child would mind being called.
NICKNAMES = """
Alpaca Antelope Avocet Badger Bison Bluebird Caribou Cheetah Chinchilla Condor Coyote Crane Cricket Curlew Dolphin Dove
Dragonfly Eagle Egret Elk Falcon Finch Firefly Flamingo Fox Gazelle Gecko Giraffe Hare Hawk Hedgehog Heron Ibis Impala
Jaguar Jay Kestrel Kingfisher Kiwi Koala Lapwing Lark Lemur Leopard Lion Lynx Marlin Meerkat Merlin Narwhal Ocelot Orca
Osprey Otter Owl Panda Panther Pelican Penguin Puffin Puma Raven Reindeer Robin Salmon Seahorse Sparrow Squirrel
Starling Swallow Swan Swift Tiger Toucan Wallaby Wolf Wren Zebra
""".split()  # noqa: SIM905


def new_nickname(taken: Iterable[str]) -> str:
    folded = {name.casefold() for name in taken}
    return secrets.choice([name for name in NICKNAMES if name.casefold() not in folded])
