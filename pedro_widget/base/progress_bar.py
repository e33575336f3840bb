"""The bar that every long job shows."""

from threading import RLock

from tqdm import tqdm


class ProgressBar(tqdm):  # type: ignore[type-arg]  # generic only in its stubs
    # Except where processes fork, tqdm's own lock starts a helper process that stays behind.
    _lock = RLock()
    monitor_interval = 0  # no thread, which a browser could not start
