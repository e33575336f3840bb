# How the scripts beside this get their programs. Source it from the project's folder.
PATH="$PATH:$PWD/.venv/conda/bin"

apt_install() {
    if ! command -v apt-get >/dev/null; then
        echo "Install these, and run this again: $*" >&2
        exit 1
    fi
    as_root=$([ "$(id -u)" = 0 ] || echo sudo)
    $as_root apt-get update -qq
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq "$@"
}

conda_forge() {
    if ! command -v micromamba >/dev/null; then
        echo "Install micromamba, and run this again." >&2
        exit 1
    fi
    micromamba create --quiet --yes -c conda-forge "$@"
}

# Debian has neither, and their makers put them on neither PyPI nor npm.
command -v actionlint >/dev/null && command -v geckodriver >/dev/null ||
    conda_forge --prefix "$PWD/.venv/conda" actionlint geckodriver
