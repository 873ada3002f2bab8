#!/bin/sh
# Rewrite requirements/ from pyproject.toml. Pass --upgrade to move to the newest versions.
set -eu
cd "$(dirname "$0")/.."
[ -x .venv/uv/bin/uv ] || python3 scripts/environment.py game
build_requirements() { # a clone builds its own kernels
    .venv/bin/python -c 'import tomllib
print(*tomllib.load(open("pyproject.toml", "rb"))["build-system"]["requires"], sep="\n")'
}
pin() {
    build_requirements | .venv/uv/bin/uv pip compile -q --universal --python-version 3.11 \
        --no-header --no-annotate pyproject.toml - "$@"
}
pin --extra lab --group dev -o requirements/dev.txt "$@"
pin --extra lab -c requirements/dev.txt -o requirements/lab.txt
pin -c requirements/dev.txt -o requirements/game.txt
