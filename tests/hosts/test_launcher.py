import socket
import subprocess
import sys
from pathlib import Path

import pytest

from pedro_widget.hosts.kernels.transport import scratch_folder
from pedro_widget.hosts.lab.launcher import UnixAddress


def test_the_entry_loads_nothing_heavy():
    script = (
        "import sys; from pedro_widget.hosts.lab.launcher import entry; entry(); "
        "assert not {'voila', 'tornado', 'numpy', 'ipywidgets'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


@pytest.mark.skipif(sys.platform == "win32", reason="needs Unix sockets")
def test_a_restarted_server_takes_over_the_old_socket():
    with scratch_folder() as folder:
        address = UnixAddress(path=Path(folder, "socket"))
        address.listen()[0].close()
        with address.listen()[0], socket.socket(socket.AF_UNIX) as client:
            assert client.connect_ex(str(address.path)) == 0
