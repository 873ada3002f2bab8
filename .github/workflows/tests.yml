# Runs every check on Linux, and tries each wheel on its own system.
name: Tests

on:
  push:
    branches-ignore: [main] # there, Pages calls this
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    container: python:3.11-bookworm # ./check installs Debian's browsers and servers
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          package-manager-cache: false
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: git config --global --add safe.directory "$PWD"
      - run: .ci/run

  wheels:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: ./run --version
      - run: .venv/bin/python -m scripts.wheels
      - uses: actions/upload-artifact@v4
        with:
          name: dist
          path: dist

  try:
    needs: wheels
    strategy:
      fail-fast: false
      matrix:
        python: ["3.11", "3.14"]
        platform:
          - { system: ubuntu-latest, tag: manylinux_2_17_x86_64 }
          - { system: ubuntu-24.04-arm, tag: manylinux_2_17_aarch64 }
          - { system: windows-latest, tag: win_amd64 }
          - { system: macos-15-intel, tag: macosx_11_0_x86_64 }
          - { system: macos-latest, tag: macosx_11_0_arm64 }
    runs-on: ${{ matrix.platform.system }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - uses: actions/download-artifact@v5
        with:
          name: dist
          path: dist
      - run: python -m pip install dist/*-${{ matrix.platform.tag }}.whl
        shell: bash
      - run: python scripts/try_wheel.py
