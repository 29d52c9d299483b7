"""The site as `orderfern serve` runs it. Granian's workers would outlive a killed granian, and keep its port."""

import multiprocessing
import os
import threading

from orderfern_site.wsgi import application

__all__ = ["application"]


def _exit_with_granian() -> None:
    if granian := multiprocessing.parent_process():
        granian.join()
        os._exit(1)


threading.Thread(target=_exit_with_granian, daemon=True).start()
