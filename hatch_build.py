"""Compiles the Go engine into the wheel, for this machine and for browsers, and puts the classics beside it."""

import os
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

_LIBRARY = "darwindeck/simulation/libcardsim.so"  # every system's loader takes this name
_OLDEST_GLIBC, _OLDEST_MACOS = 17, "12.0"  # the first of manylinux2014, and the second of Go
_ENGINES = {
    _LIBRARY: (["./cmd/libcardsim"], {"CGO_ENABLED": "1", "GOAMD64": "v2"}),
    "darwindeck/table/engine.wasm": (
        ["-ldflags=-s", "./cmd/wasm"],
        {"CGO_ENABLED": "0", "GOOS": "wasip1", "GOARCH": "wasm"},
    ),
}


def _platform_tag(library: Path) -> str:
    """The oldest system that can load it. On Linux it needs only glibc, in the newest version that it names."""
    if sys.platform == "darwin":
        return (
            f"macosx_{os.environ.get('MACOSX_DEPLOYMENT_TARGET', _OLDEST_MACOS).split('.')[0]}_0_{platform.machine()}"
        )
    own = sysconfig.get_platform().replace("-", "_").replace(".", "_")
    needs = [int(minor) for minor in re.findall(rb"GLIBC_2\.(\d+)", library.read_bytes())]
    return own.replace("linux", f"manylinux_2_{max(_OLDEST_GLIBC, *needs)}") if needs else own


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
        built = {name: (root / "src" if editable else Path(self._scratch.name)) / name for name in _ENGINES}
        for name, (arguments, environment) in _ENGINES.items():
            command = [go, "build", "-trimpath", "-buildvcs=false", "-buildmode=c-shared", "-o", str(built[name])]
            subprocess.run([*command, *arguments], cwd=root / "gosim", env=os.environ | environment, check=True)
        if not editable:
            build_data["force_include"] = {
                **{str(path): name for name, path in built.items()},
                str(root / "seeds"): "darwindeck/genome/classics",
            }
            # The library is loaded by cffi, so one wheel serves every Python on the platform.
            build_data["tag"] = f"py3-none-{_platform_tag(built[_LIBRARY])}"
            build_data["pure_python"] = False

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._scratch.cleanup()
