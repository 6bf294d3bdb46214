"""Installs Parlour from the lock into this folder and starts it: `python3 play.py [ARGUMENTS]`.

`python3 play.py kwan ...` and `python3 play.py twardowski ...` start a game, and `python3 play.py test ...` the tests.
It needs nothing but Python, on any system.
"""

import os
import platform
import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
SCRIPTS = "Scripts" if os.name == "nt" else "bin"
PROGRAMS = {"test": "pytest", "kwan": "kwan", "twardowski": "twardowski"}


def sync_flags(testing, libc):
    """Morfeusz's wheel for Linux needs glibc 2.28, which no marker in pyproject.toml can ask for."""
    name, version = libc
    has_wheel = name == "glibc" and tuple(map(int, version.split(".")[:2])) >= (2, 28)
    groups = ["--group=dev", *["--group=browser"] * bool(shutil.which("chromium") and has_wheel)]
    return ["--no-default-groups", *groups * testing, *["--extra=polish"] * has_wheel]


def find_uv():
    if found := shutil.which("uv") or shutil.which("uv", path=ROOT / ".uv" / SCRIPTS):
        return found
    subprocess.run([sys.executable, "-m", "venv", ROOT / ".uv"], check=True)
    subprocess.run([ROOT / ".uv" / SCRIPTS / "python", "-m", "pip", "install", "--quiet", "uv"], check=True)
    return ROOT / ".uv" / SCRIPTS / "uv"


def main(arguments):
    if sys.version_info < (3, 11):  # noqa: UP036 - any Python may be asked to run this
        sys.exit(f"Parlour needs Python 3.11 or later. This is {platform.python_version()}.")
    program = PROGRAMS[arguments.pop(0)] if arguments and arguments[0] in PROGRAMS else "parlour"
    testing, venv = program == "pytest", ROOT / ".venv"
    sync = ["sync", "--locked", "--inexact", "--compile-bytecode", *sync_flags(testing, platform.libc_ver())]
    sync += ["--quiet"] if venv.exists() else ["--python", sys.executable]
    try:
        subprocess.run(
            [find_uv(), *sync], cwd=ROOT, env={**os.environ, "UV_PROJECT_ENVIRONMENT": str(venv)}, check=True
        )
    except subprocess.CalledProcessError:
        sys.exit("Parlour could not be installed. The cause is above.")
    if testing:
        os.chdir(ROOT)
    command = [str(venv / SCRIPTS / program), *arguments]
    if os.name == "posix":
        os.execv(command[0], command)
    signal.signal(signal.SIGINT, lambda *_: None)  # Windows has no exec, and Ctrl+C is for the program
    sys.exit(subprocess.run(command).returncode)


if __name__ == "__main__":
    main(sys.argv[1:])
