"""What a notebook's kernel downloads on top of the page's own Python."""

from ....base.shipped import shipped_notebooks, typeface_file
from ....lessons.editions import lesson_files
from ..archives import Files, unzipped, zipped
from ..compiling import compiled
from ..contents import (
    UNUSED_NUMPY,
    UNUSED_STANDARD,
    bare_cells,
    files_of,
    installed,
    ours,
    within,
    without,
)
from ..runtime import NUMPY, fetched, pyodide

KERNEL_LIBRARIES = ("cloudpickle", "platformdirs", "tqdm")  # as they are installed here
UNUSED_STANDARD_HERE = "_pyrepl/* _pydecimal.py _pydatetime.py _pyio.py encodings/* xmlrpc/*"
UNUSED_OWN = """
    cli/* classroom/* hosts/export/* hosts/kernels/* hosts/lab/* hosts/socket/* hosts/voila/*
    notebooks/* screens/pupil/* screens/teacher/* text/catalogues/* web/templates/*
"""
UNUSED_WHEELS = """
    *.data/* jupyterlite_* jupyterlab_widgets/* */labextension/* */nbextension/* */tests/* *.pyi
    IPython/testing/plugin/* IPython/sphinxext/* pygments/lexers/[!_p]* pygments/lexers/p[!y]*
    pygments/lexers/_[!_m]* pygments/lexers/_m[!a]* *.dist-info/[!M]*
"""
# JupyterLite's worker sets up its installer, which could only ask another host.
NO_INSTALLER = {
    "piplite/__init__.py": b"",
    "piplite/piplite.py": b"",
    "piplite/cli.py": b"async def get_transformed_code(_):\n"
    b"    return 'raise ImportError(\"No package can be installed here.\")\\n'\n",
}


def kernel_downloads(wheels: Files) -> Files:
    """Our own code is apart from the libraries, which seldom change."""
    runtime, on_the_page = pyodide(), installed()
    standard = within(UNUSED_STANDARD, unzipped(runtime["python_stdlib.zip"]))
    own = files_of("pedro_widget", but=f"*/__pycache__/* */.* {ours(UNUSED_OWN)}")
    numpy = within(UNUSED_NUMPY, unzipped(fetched(NUMPY)))
    lites = within("*/pypi/ipykernel-* */pypi/pyodide_kernel-*", wheels)
    libraries = {
        **without(UNUSED_STANDARD_HERE, standard),
        **without(UNUSED_WHEELS, wheels),
        **{name: data for wheel in lites.values() for name, data in unzipped(wheel).items()},
        **NO_INSTALLER,
        **within("numpy/random/*.so numpy/random/__init__.py numpy/random/_pickle.py", numpy),
        **files_of(*KERNEL_LIBRARIES),
    }
    rest = {name: data for name, data in own.items() if name not in on_the_page}
    archives = compiled({"kernel.zip": libraries, "lessons.zip": {**rest, **_data()}}, runtime)
    return {name: zipped(files) for name, files in archives.items()}


def _data() -> Files:
    """The typeface, and what each lesson asks."""
    folder, font = shipped_notebooks(), typeface_file()
    notebooks = (name for name in lesson_files(folder) if name.endswith(".ipynb"))
    return {
        **{f"pedro_widget/notebooks/{name}": bare_cells(folder / name) for name in notebooks},
        "fontpkg_fredoka/__init__.py": b"",
        f"fontpkg_fredoka/files/{font.name}": font.read_bytes(),
    }
