# Sourced by ./run and ./check, with $root set. `set_up NAME` installs that set of packages.
set_up() {
    for python in "$root/.venv/bin/python" python3 python3.14 python3.13 python3.12 python3.11 python; do
        if "$python" -S -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            "$python" "$root/scripts/environment.py" "$1"
            return
        fi
    done
    echo "Minogram needs Python 3.11 or later, and none is on the PATH." >&2
    return 1
}
