import os
import sys

import pytest
from hypothesis import HealthCheck, settings

pytest_plugins = ["tests.quick"]

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # its idle threads would spin against other test processes
sys.modules.setdefault("rfc3987_syntax", None)  # seconds to import, and Jupyter can do without it

_common = {"deadline": None, "database": None, "suppress_health_check": [HealthCheck.too_slow]}
settings.register_profile("quick", max_examples=50, derandomize=True, **_common)
# For a longer hunt: pytest --hypothesis-profile=thorough
settings.register_profile("thorough", max_examples=1_000, derandomize=False, **_common)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def progress_file(tmp_path, monkeypatch):
    """No test touches the stars or the tables of whoever runs it."""
    monkeypatch.setenv("PEDRO_PROGRESS", str(path := tmp_path / "progress.json"))
    monkeypatch.setenv("PEDRO_FRIENDS", str(tmp_path / "friends.sqlite"))
    return path


@pytest.fixture(autouse=True, scope="session")
def ipython_folder(tmp_path_factory):
    """Any shell or kernel would make a profile in the home folder, and keep its history there."""
    os.environ["IPYTHONDIR"] = str(tmp_path_factory.mktemp("ipython"))
