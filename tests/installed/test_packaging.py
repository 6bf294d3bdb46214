"""Installed outside the checkout, the commands run from any folder."""

import subprocess
from pathlib import Path

import pytest

from tests.support.pty import Pty, installed

ROOT = Path(__file__).parents[2]


def uv(*arguments):
    subprocess.run([installed("uv"), "--quiet", *map(str, arguments)], check=True)


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_the_commands_run_beside_somebody_elses_core(source, tmp_path):
    if source == "wheel":
        uv("build", "--wheel", "--out-dir", tmp_path, ROOT)
        (requirement,) = tmp_path.glob("*.whl")
    elif (ROOT / ".git").exists():
        requirement = f"git+{ROOT.as_uri()}"
    else:
        pytest.skip("this is not a git checkout")
    uv("venv", "--python", installed("python"), tmp_path / "venv")
    uv("pip", "install", "--python", tmp_path / "venv", requirement)
    assert list(tmp_path.glob("venv/lib/*/site-packages/core/net/web/page/index.html"))
    (folder := tmp_path / "work").mkdir()
    (folder / "core.py").write_text("raise SystemExit('the wrong core')")
    for command, arguments, first, second in (
        ("parlour", [], "Pan Twardowski", "Teach me"),
        ("kwan", ["--players", "Ann", "--lang", "pl"], "Runda 1", r"\d+ s"),
        ("twardowski", ["--players", "Ann,Bob"], "Look closely", "Masks on"),
    ):
        with Pty(str(tmp_path / "venv" / "bin" / command), *arguments, cwd=folder) as term:
            term.expect(first)
            term.step("enter", until=second)
            assert term.press("ctrl+q").finish() == 0
