"""Keeps the page's server and its kernels apart from the user's own Jupyter settings."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager

from jupyter_core.paths import jupyter_config_dir


@contextmanager
def no_user_settings(scratch: str) -> Iterator[None]:
    """Jupyter's libraries find settings by the environment, each for itself, so change that."""
    before = dict(os.environ)
    for name in before:
        # Some installations keep Voilà's own files on JUPYTER_PATH.
        if name.startswith(("JUPYTER_", "PYTHONSTARTUP")) and name != "JUPYTER_PATH":
            del os.environ[name]
    os.environ.update(
        JUPYTER_NO_CONFIG="1",
        JUPYTER_PREFER_ENV_PATH="1",
        JUPYTER_DATA_DIR=scratch,
        IPYTHONDIR=scratch,
    )
    # Jupyter makes a blank folder for the occasion, and would leave it behind anywhere else.
    usual, tempfile.tempdir = tempfile.tempdir, scratch
    jupyter_config_dir()
    tempfile.tempdir = usual
    try:
        yield
    finally:
        os.environ.clear()
        os.environ.update(before)
