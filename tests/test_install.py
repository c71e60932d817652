"""Installing, with the development set's own build tools and no network."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import barnyard

ROOT = Path(__file__).parent.parent


def test_without_a_c_compiler_the_install_succeeds_and_plays(tmp_path):
    source, site = tmp_path / "source", tmp_path / "site"
    shutil.copytree(ROOT / "src", source / "src", ignore=shutil.ignore_patterns("__pycache__", "*.egg-info"))
    for name in ("pyproject.toml", "setup.py", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, source)
    environment = os.environ | {"CC": str(tmp_path / "no-compiler"), "BARNYARD_COMPILE": ""}
    install = [sys.executable, "-m", "pip", "install", "-q", "--no-index", "--no-deps", "--no-build-isolation"]
    subprocess.run([*install, "--target", site, source], env=environment, check=True)
    assert (site / "barnyard" / "py.typed").exists()
    assert not list(site.rglob("*.so"))

    def run(*arguments):
        return subprocess.check_output([sys.executable, "-m", "barnyard", *arguments], cwd=site, text=True)

    assert "(uncompiled engine)" in run("--version")
    assert "wins!" in run("play", "battle", "--seats", "normal,easy", "--seed", "1")


def test_the_development_install_runs_the_sources_themselves():
    assert Path(barnyard.__file__).parent == ROOT / "src" / "barnyard"
    assert not list((ROOT / "src").rglob("*.so"))


def test_importing_the_library_loads_no_front_end():
    code = "from barnyard import *; import sys; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"rich", "typer", "fastapi", "numpy"} & set(loaded)
