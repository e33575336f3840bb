"""How much of the machine the page's visitors may take."""

from dataclasses import dataclass

from ...base.errors import whole_number


@dataclass(frozen=True)
class Limits:
    max_kernels: int = 20
    """Kernels in all, preheated ones included."""

    preheat: int = 2
    """Kernels that have started and wait for a visitor."""

    grace: float = 120
    """Seconds that a kernel waits for a browser that went silent without saying goodbye."""

    arrival: float = 15
    """Seconds that a browser has to connect, before a full house may give its place away."""

    ping: float = 3
    """Seconds between pings. A browser that misses three is disconnected."""

    startup: float = 120
    """Seconds that a kernel has to start and run the page."""

    lull: float = 3
    """Seconds without a new visitor before preheating resumes."""

    def __post_init__(self) -> None:
        whole_number("--max-kernels", self.max_kernels, 1, 1000)
        whole_number("--preheat", self.preheat, 0, 1000)
