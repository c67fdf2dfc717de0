# Builds a wheel for each system, as pyproject.toml's tool.cibuildwheel says. The runners have the C compilers.
name: wheels
on:
  workflow_dispatch:
  push:
    tags: ["v*"]
jobs:
  wheels:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, ubuntu-24.04-arm, macos-latest, macos-15-intel, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-go@v5
        with:
          go-version-file: gosim/go.mod
          cache-dependency-path: gosim/go.sum
      - run: pipx run cibuildwheel --output-dir dist
      - uses: actions/upload-artifact@v4
        with:
          name: wheel-${{ matrix.os }}
          path: dist/*.whl
