# shellcheck shell=sh
# Sourced by the tests that hold the engine to the same search on every processor.

# Takes what `bench` printed on this machine, and on the emulated one.
assert_same_nodes() {
    wanted=$(echo "$1" | grep -x '[0-9]* nodes')
    echo "$2" | grep -Fx "$wanted" && return
    printf 'bench should search %s, but printed:\n%s\n' "$wanted" "$2" >&2
    return 1
}
