# shellcheck shell=sh
# Sourced, from the project's root, by the scripts that build for Linux on any processor.
. tools/toolchain.sh

ARMV6_CPU=arm1176jzf_s
ZIG_VERSION=0.14.1
ZIG_HOME=${XDG_CACHE_HOME:-$HOME/.cache}/happy-gomoku/zig-$ZIG_VERSION
ZIG_CC=$PWD/tools/packaging/linux/zig-cc
# A folder of its own, since the compiler may be another version than the usual one.
CROSS_BUILDS=$(realpath -m "${CARGO_TARGET_DIR:-target}/cross")

# Debian's armhf start files and libgcc need ARMv7. Zig builds its own, for system $1 and processor $2.
use_zig_for() {
    if [ ! -f "$ZIG_HOME/complete" ]; then
        python3 -m pip --version >/dev/null 2>&1 || install_missing python3-pip
        rm -rf "$ZIG_HOME"
        python3 -m pip install --quiet --only-binary :all: --target "$ZIG_HOME" \
            "ziglang==$ZIG_VERSION" >&2
        touch "$ZIG_HOME/complete"
    fi
    export ZIG_HOME ZIG_TARGET="$1" ZIG_CPU="$2"
    linker=$ZIG_CC
}

# Takes a processor, and Debian's name for it.
use_gcc_for() {
    install_missing "gcc-$(echo "$1" | tr _ -)-linux-gnu libc6-dev-$2-cross"
    linker=$1-linux-gnu-gcc
}

# Any target that is not named here keeps the linker of the caller's own settings.
use_linker_for() {
    case $1 in
    x86_64-unknown-linux-gnu) use_gcc_for x86_64 amd64 ;;
    aarch64-unknown-linux-gnu) use_gcc_for aarch64 arm64 ;;
    arm-unknown-linux-gnueabihf)
        # The glibc of Debian 11, and of the Raspberry Pi OS made from it.
        use_zig_for arm-linux-gnueabihf.2.31 $ARMV6_CPU
        # minifb has a file of C, and Zig refuses the flags that would be chosen for it.
        export TARGET_CC="$ZIG_CC" TARGET_AR=ar TARGET_CFLAGS='-O2 -fPIC' CRATE_CC_NO_DEFAULTS=1
        ;;
    arm-unknown-linux-musleabihf)
        use_zig_for arm-linux-musleabihf $ARMV6_CPU
        export RUSTFLAGS="${RUSTFLAGS:-} -Clink-self-contained=no"
        ;;
    x86_64-unknown-linux-musl)
        use_zig_for x86_64-linux-musl baseline
        export RUSTFLAGS="${RUSTFLAGS:-} -Clink-self-contained=no"
        ;;
    *) return 0 ;;
    esac
    export "CARGO_TARGET_$(echo "$1" | tr a-z- A-Z_)_LINKER=$linker"
}

# Runs Cargo's command $2 for target $1, with any further arguments, in CROSS_BUILDS.
cross_cargo() (
    target=$1 action=$2
    shift 2
    install_missing 'gcc libc6-dev'
    use_toolchain_for "$target"
    use_linker_for "$target"
    cargo "$action" --locked --target "$target" --target-dir "$CROSS_BUILDS" "$@"
)
