"""The `pedro` command. This file imports nothing until it can catch Ctrl+C."""


def main(argv: list[str] | None = None) -> int:
    """Without `argv`, the process is the command's own."""
    try:
        from contextlib import nullcontext

        from .interrupts import quiet_interrupts

        with quiet_interrupts() if argv is None else nullcontext():
            from .commands import run

            return run(argv)
    except KeyboardInterrupt:
        return 130
