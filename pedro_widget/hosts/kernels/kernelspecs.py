"""Kernels run on the server's own Python, the one that is sure to have this package."""

import sys

from ipykernel.kernelspec import RESOURCES, get_kernel_dict
from jupyter_client.kernelspec import KernelSpec, KernelSpecManager


class OwnPython(KernelSpecManager):
    """One kernel under any name, whatever PATH and the installed kernelspecs say."""

    launcher = "ipykernel_launcher"
    options: tuple[str, ...] = ()

    def find_kernel_specs(self) -> dict[str, str]:
        return {"python3": str(RESOURCES)}

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        ciphers = get_kernel_dict()["metadata"].get("supported_encryption", [])
        return KernelSpec(
            argv=[sys.executable, "-m", self.launcher, "-f", "{connection_file}", *self.options],
            display_name="Python 3",
            language="python",
            metadata={"supported_encryption": ciphers},
            resource_dir=self.find_kernel_specs()["python3"],
        )


class PupilsPython(OwnPython):
    options = ("--ext=pedro_widget.ui.beginners",)


class OwnLeanPython(OwnPython):
    launcher = "pedro_widget.hosts.kernels.lean_kernel"
    # Windows cannot remove the folder of a history file that a dying kernel still has open.
    options = ("--HistoryManager.enabled=False",)
