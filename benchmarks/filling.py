"""1,440 puzzles generated, proved in every version and stored, beside Unequal: python -m benchmarks.filling"""

from random import Random

from benchmarks.catalogue import scratch_catalogue
from benchmarks.timing import cpu_seconds, unequal_seconds
from puzzles.kinds.registry import KINDS

KIND = KINDS["futoshiki"]
# Unequal's `dx` is about as hard as Hard.
PRESETS = [slug for slug, preset in KIND.presets.items() if preset.level != "expert"]
FOR_EACH_BANK = 80
THEIR_COUNT = 240


def fill_every_bank() -> None:
    from puzzles.jobs.filling import start_fill
    from puzzles.jobs.running import run_here
    from puzzles.models import Bank

    for bank in Bank.objects.filter(kind=KIND.slug, preset__in=PRESETS, purpose=Bank.Purpose.ORDINARY):
        *_, job = run_here(start_fill(bank, FOR_EACH_BANK))
        assert bank.puzzles.count() == FOR_EACH_BANK, job.message


def main() -> None:
    warm_up = cpu_seconds(lambda: KIND.generate(KIND.presets["4-easy"], Random(0)))
    print(f"Seconds of CPU. Compiling or loading the kernel took {warm_up:.1f}, and is left out.")
    with scratch_catalogue() as database:
        ours = cpu_seconds(fill_every_bank)
    theirs = unequal_seconds("9dx", THEIR_COUNT) * THEIR_COUNT
    print(f"{len(PRESETS) * FOR_EACH_BANK:,} puzzles into {database}: {ours:.1f}")
    print(f"{THEIR_COUNT} of Unequal's 9dx: {theirs:.1f}")
    print(f"Ratio: {ours / theirs:.2f} (at most 1)")


if __name__ == "__main__":
    main()
