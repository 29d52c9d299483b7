"""Kombu's filesystem broker, with each message put and taken by one rename.

Kombu's own writes a message in place, and a worker that polls at that moment dies of reading half of it.
"""

import json
import time
import uuid
from functools import cached_property
from pathlib import Path
from queue import Empty
from typing import Any

from kombu.transport import filesystem


class Channel(filesystem.Channel):
    @cached_property
    def data_folder_in(self) -> Path:
        folder = Path(self.transport_options["folder"])
        folder.mkdir(parents=True, exist_ok=True)
        return folder

    @property
    def control_folder(self) -> Path:
        return self.data_folder_in

    def _put(self, queue: str, payload: dict[str, Any], **kwargs: Any) -> None:  # type: ignore[override]
        draft = self.data_folder_in / f"{time.time_ns()}_{uuid.uuid4()}.draft"
        draft.write_text(json.dumps(payload))
        draft.rename(draft.with_suffix(f".{queue}.msg"))

    def _get(self, queue: str, timeout: float | None = None) -> Any:
        for message in sorted(self.data_folder_in.glob(f"*.{queue}.msg")):
            try:
                taken = message.rename(message.with_suffix(".taken"))
            except FileNotFoundError:
                continue  # Another worker was quicker.
            text = taken.read_text()
            taken.unlink()
            return json.loads(text)
        raise Empty


class Transport(filesystem.Transport):
    Channel = Channel
