"""Where the app begins. `python -m webapp.desktop` runs it from source."""

import runpy
import sys

# The app is its own `sys.executable`, so it answers to `-m` for the processes that the game starts.
OWN_PROCESSES = ("webapp.cli", "webapp.browser", "webapp.live.worker")


def main(arguments: list[str]) -> None:
    if len(arguments) > 1 and arguments[0] == "-m" and arguments[1] in OWN_PROCESSES:
        del sys.argv[1:3]
        runpy.run_module(arguments[1], run_name="__main__")
        return
    from webapp import cli

    if cli.names_no_command(arguments):
        from webapp.desktop.start import start

        start(arguments, prog_name="twentyfour", obj=arguments)
    else:
        cli.main(prog_name="twentyfour")


if __name__ == "__main__":
    main(sys.argv[1:])
