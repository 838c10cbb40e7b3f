# shellcheck shell=sh
# Sourced by the scripts that build for other platforms: finds or installs Rust's library for them.

CONDA_RUST=1.94.0

has_library() {
    [ -d "$(rustc --print target-libdir --target "$1")" ]
}

# Puts conda-forge's compiler, with its libraries for the web and Arm and their source, on PATH.
use_conda_rust() {
    toolchain=${XDG_CACHE_HOME:-$HOME/.cache}/happy-gomoku/rust-$CONDA_RUST
    if [ ! -f "$toolchain/complete" ]; then
        command -v micromamba >/dev/null || {
            echo "Rust's library for $1 is missing, and neither rustup nor micromamba can add it." >&2
            return 1
        }
        rm -rf "$toolchain"
        micromamba create --yes --quiet --no-deps --prefix "$toolchain" --channel conda-forge \
            "rust=$CONDA_RUST" "rust-src=$CONDA_RUST" \
            "rust-std-$(rustc --print host-tuple)=$CONDA_RUST" \
            "rust-std-aarch64-unknown-linux-gnu=$CONDA_RUST" \
            "rust-std-wasm32-unknown-unknown=$CONDA_RUST" >&2
        touch "$toolchain/complete"
    fi
    PATH=$toolchain/bin:$PATH
}

# Makes `cargo build --target $1` work in this shell.
use_toolchain_for() {
    has_library "$1" || rustup target add "$1" >/dev/null 2>&1 || use_conda_rust "$1"
    if ! has_library "$1"; then
        # Any other library, such as that for Windows with MinGW, is built from its source.
        export RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std,panic_abort
    fi
}
