"""Compiles the Go engine into the wheel, and puts the classics beside it."""

import os
import shutil
import subprocess
import sysconfig
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class EngineBuildHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        go = shutil.which("go")
        if go is None:
            raise RuntimeError(
                "Building DarwinDeck from source needs Go 1.24 or later (https://go.dev/dl) and a C compiler. "
                "A built wheel needs neither."
            )
        root = Path(self.root)
        self._scratch = tempfile.TemporaryDirectory()
        editable = version == "editable"
        folder = root / "src/darwindeck/simulation" if editable else Path(self._scratch.name)
        library = folder / "libcardsim.so"
        subprocess.run(
            [go, "build", "-trimpath", "-buildvcs=false", "-buildmode=c-shared", "-o", library, "./cmd/libcardsim"],
            cwd=root / "gosim",
            env={**os.environ, "CGO_ENABLED": "1", "GOAMD64": "v2"},
            check=True,
        )
        if not editable:
            build_data["force_include"] = {
                str(library): "darwindeck/simulation/libcardsim.so",
                str(root / "seeds"): "darwindeck/genome/classics",
            }
            # The library is loaded by cffi, so one wheel serves every Python on the platform.
            build_data["tag"] = "py3-none-" + sysconfig.get_platform().replace("-", "_").replace(".", "_")
            build_data["pure_python"] = False

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._scratch.cleanup()
