"""JupyterLite, IPython and the widget libraries: pinned, and fetched as the runtime is."""

import re

from ..archives import Files, unzipped
from ..runtime import Pin, all_fetched, for_the_browser

# Each file, and its SHA-256. IPython also asks for jedi and prompt_toolkit, and runs without them.
_WHEELS = """
anywidget-0.11.0-py3-none-any.whl
    c574d9acc6503ad27b37a9acea48f957a8ba7c9c9876cfcb37898931c098ce9d
asttokens-3.0.2-py3-none-any.whl
    9da13157f5b28becde0bd374fc677dcd3c290614264eff096f167c469cd9f933
comm-0.2.3-py3-none-any.whl
    c615d91d75f7f04f095b30d1c1711babd43bdc6419c1be9886a85f2f4e489417
executing-2.3.0-py3-none-any.whl
    736e859c9f8701f11fcf516856f26f562e04776387824b43a35a1dfe21c84122
ipycanvas-0.14.3-py2.py3-none-any.whl
    8a2f48e1e079355d3e7d5683e5c6e7684a87c15c3750c8d8cd2289c95383ee3e
ipython-9.19.1-py3-none-any.whl
    06158707d8bb83f0bb0f03cc358de185dcf2fe99187bbce03e9971c22616a7c5
ipython_pygments_lexers-1.2.0-py3-none-any.whl
    6e3bff09c54a4f39050fcf99b4da5e07442831ba14cd1d1537728adf5222ad1f
ipywidgets-8.1.9-py3-none-any.whl
    f2b8cbcaae10252b809fbe4d7470db75c09b769a32cbf816d20e5ca6d3c5a79d
jupyterlab_widgets-3.0.17-py3-none-any.whl
    40ac1e9955acf116c4d995d9bfa082d86ad9ec6d91c4f134827cf5e0a5eb75e0
jupyterlite_core-0.8.8-py3-none-any.whl
    9dfea354dcada28b34142388ab6d7183bef816dfe2dc431b4b8174586e7f8434
jupyterlite_pyodide_kernel-0.8.8-py3-none-any.whl
    9a5815b7ca169e963f811e6262f0e4c1f4add1eca02e47607f58b5b07b370ea9
psygnal-0.17.0-py3-none-any.whl
    65ccbeffccd958cf83790bb1f91756affff644d94fd66a214c080f2bd27d4d85
pure_eval-0.2.4-py3-none-any.whl
    96cae060a313cfaad51bb761278bfb0e62dc0248d9315a81173752dc546cd37a
pygments-2.21.1-py3-none-any.whl
    25abec17e464ad42ce80606a0f2f9d9097c59868e168ec41f28620c1d74f15e6
stack_data-0.6.3-py3-none-any.whl
    d5558e0c25a4cb0853cddad3d77da9891a08cb85dd9f9f91b9f8cd66e511e695
traitlets-5.16.1-py3-none-any.whl
    f775618166caa0396c8e337099240f2bd3e5e917d203b2e6fbe21a58d3cb1f6b
typing_extensions-4.16.0-py3-none-any.whl
    481caa481374e813c1b176ada14e97f1f67a4539ce9cfeb3f350d78d6370c2e8
"""
_SUMS = dict(re.findall(r"(\S+)\s+(\S+)", _WHEELS))
PINS = [
    Pin(
        "JupyterLite and IPython (19 MB) with pip",
        file,
        checksum,
        lambda: for_the_browser(*("==".join(one.split("-")[:2]) for one in _SUMS)),
    )
    for file, checksum in _SUMS.items()
]


def wheels() -> Files:
    """What they all hold. No two have a path in common."""
    return {name: data for wheel in all_fetched(PINS) for name, data in unzipped(wheel).items()}
