# shellcheck shell=bash
# What a package, or a build for a browser or for Windows, needs besides system packages. Sourced by the other scripts.

cache=${XDG_CACHE_HOME:-$HOME/.cache}/xiangqi
target=$(mkdir -p "${CARGO_TARGET_DIR:-target}" && realpath "${CARGO_TARGET_DIR:-target}")
# The first Rust that conda-forge has with a standard library for browsers.
CONDA_RUST=1.96.0

# Usage: use_rust_for TUPLE FOLDER
# From then on, `cargo` builds for that system, in that folder of the target directory.
use_rust_for() {
    export CARGO_BUILD_TARGET=$1 CARGO_TARGET_DIR=$target/$2
    [[ -d $(rustc --print target-libdir --target "$1") ]] && return
    rustup target add "$1" &>/dev/null && return

    local rust=$cache/cross
    if [[ ! -x $rust/bin/cargo ]]; then
        echo "rustup cannot add $1, so Rust $CONDA_RUST is taken from conda-forge, with micromamba." >&2
        micromamba create --yes --quiet --no-deps --prefix "$rust" --channel conda-forge \
            {rust,rust-src,"rust-std-$(rustc --print host-tuple)",rust-std-wasm32-unknown-unknown}"=$CONDA_RUST"
    fi
    PATH=$rust/bin:$PATH
    [[ -d $rust/lib/rustlib/$1/lib && ! -e $rust/lib/rustlib/$1/lib/rsbegin.o ]] || build_standard_library "$1" "$rust"
}

# conda-forge has none for MinGW. Cargo can build it, all but the two objects that every program starts and ends with.
build_standard_library() {
    export RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std,panic_unwind
    local name folder=$2/lib/rustlib/$1/lib
    mkdir -p "$folder"
    for name in rsbegin rsend; do
        [[ -e $folder/$name.o ]] || rustc --target "$1" --emit obj -C opt-level=2 -o "$folder/$name.o" \
            "$2/lib/rustlib/src/rust/library/rtstartup/$name.rs"
    done
}

# Puts a Python with the packages of scripts/requirements.txt first on the PATH.
use_python() {
    python3 -m venv "$cache/python"
    "$cache/python/bin/pip" install --quiet --disable-pip-version-check --requirement scripts/requirements.txt
    PATH=$cache/python/bin:$PATH
}

# Usage: build_whole PACKAGE CARGO_FLAGS... -- RUSTC_FLAGS...
# Optimises the program and all its crates as one, which takes minutes and makes it much smaller.
# XIANGQI_QUICK_BUILD=1 leaves that out.
build_whole() {
    [[ -n ${XIANGQI_QUICK_BUILD:-} ]] || set -- "$@" -C lto=fat -C strip=symbols
    cargo rustc --release --locked --package "$@"
}
