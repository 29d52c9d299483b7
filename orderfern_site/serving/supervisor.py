"""Keeps a few child processes running, and stops them together."""

import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

RESTART_PAUSE = 2.0
GRACE = 3.0


@dataclass
class Child:
    name: str
    arguments: Sequence[str]
    """Python's."""
    environment: Mapping[str, str] = field(default_factory=dict)
    niceness: int = 0
    stop_signal: signal.Signals = signal.SIGTERM
    prints_to_log: bool = False
    process: subprocess.Popen[bytes] = field(init=False)
    started_at: float = field(init=False)

    def start(self) -> None:
        self.started_at = time.monotonic()
        self.process = subprocess.Popen(
            [sys.executable, *self.arguments],
            env={**os.environ, **self.environment},
            stdin=subprocess.DEVNULL,
            stdout=sys.__stderr__ if self.prints_to_log else subprocess.DEVNULL,
            preexec_fn=self._settle_in,
        )

    def _settle_in(self) -> None:
        os.nice(self.niceness)
        # Until the child has handlers of its own, these would print a traceback or dump a core.
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        signal.signal(signal.SIGQUIT, signal.SIG_IGN)

    @property
    def running(self) -> bool:
        return self.process.poll() is None


class Supervisor:
    """The children share this process's group, so whatever ends the group ends them too."""

    def __init__(self, say: Callable[[str], None]) -> None:
        self.say = say
        self.children: list[Child] = []
        self.stopping = False

    def __enter__(self) -> "Supervisor":
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            signal.signal(number, self._ask_to_stop)
        return self

    def __exit__(self, *_: object) -> None:
        for child in self.children:
            child.process.send_signal(child.stop_signal)
        deadline = time.monotonic() + GRACE
        for child in self.children:
            with suppress(subprocess.TimeoutExpired):
                child.process.wait(deadline - time.monotonic())
            child.process.kill()
            child.process.wait()

    def start(self, child: Child) -> None:
        child.start()
        self.children.append(child)

    def watch(self) -> None:
        while not self.stopping:
            for child in self.children:
                if not child.running and time.monotonic() > child.started_at + RESTART_PAUSE and not self.stopping:
                    self.say(f"The {child.name} stopped (exit status {child.process.returncode}); starting it again.")
                    child.start()
            time.sleep(0.2)

    def _ask_to_stop(self, *_: object) -> None:
        self.stopping = True
