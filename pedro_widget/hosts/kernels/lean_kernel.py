"""ipykernel without the debugger and the completer, which cost each visitor time and memory."""

import sys

if __name__ == "__main__":
    # Both are optional to ipykernel, and None makes their import fail.
    sys.modules.update(dict.fromkeys(["debugpy", "jedi"]))  # type: ignore[arg-type]

    from ipykernel.kernelapp import launch_new_instance

    launch_new_instance()
