"""What the workers' tests have them do."""

import os
import time

from pedro_widget.base.slow import spend


def endless():
    """It tells its process as its share."""
    while True:
        spend(done=os.getpid())
        time.sleep(0.01)


def die():
    os._exit(1)
