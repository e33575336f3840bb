"""The Python that runs us: whether it is a browser's, and where its libraries are."""

import os
import random
import site
import sys
import sysconfig
from pathlib import Path

# Then there are no processes, threads or signals, and no packages that paint pixels.
IN_BROWSER = sys.platform == "emscripten"

# Ours comes first. Code from anywhere else is the user's own.
LIBRARIES = (
    f"{Path(__file__).parents[1]}{os.sep}",
    str(Path(random.__file__).parent),  # the standard library, which is a zip in a browser
    *(sysconfig.get_path(name) for name in ("purelib", "platlib")),
    *(folder for folder in site.getsitepackages() if folder != sys.prefix),
    *filter(None, [site.getusersitepackages()]),
)
