import signal
import sys
import tempfile
from pathlib import Path

from tests.stress import backups, faults, load, rooms, school

RUNS = {"load": load.run, "school": school.run, "rooms": rooms.run, "faults": faults.run, "backups": backups.run}
MOST_SECONDS_A_RUN = 20 * 60


def main(names):
    if not set(names) <= RUNS.keys():
        sys.exit(f"Choose from {', '.join(RUNS)}.")
    sys.stdout.reconfigure(line_buffering=True)
    for number in (signal.SIGTERM, signal.SIGALRM):
        signal.signal(number, signal.default_int_handler)
    for name in names or RUNS:
        signal.alarm(MOST_SECONDS_A_RUN)
        with tempfile.TemporaryDirectory(prefix="orderfern-stress-") as folder:
            try:
                RUNS[name](Path(folder))
            except BaseException:
                for log in sorted(Path(folder).rglob("*.log")):
                    print(f"--- {log.relative_to(folder)}\n{log.read_text()[-1500:]}", file=sys.stderr)
                raise
    print("Passed.")


main(sys.argv[1:])
