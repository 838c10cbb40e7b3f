# shellcheck shell=sh
# Runs Firefox in the folder $1 until standard input ends, and then removes that folder.
export HOME="$1"

# Without a speaker, Firefox never starts a page's sound.
export XDG_RUNTIME_DIR="$HOME" PULSE_SERVER="unix:$HOME/speaker"
pulseaudio -n --exit-idle-time=-1 --realtime=no --high-priority=no --load=module-null-sink \
    --load="module-native-protocol-unix auth-anonymous=1 socket=$HOME/speaker" &
speaker=$!

# With the first of these, a connection beyond this machine ends Firefox, and so fails the test.
export MOZ_DISABLE_NONLOCAL_CONNECTIONS=1 MOZ_CRASHREPORTER_DISABLE=1
"$(command -v firefox-esr || echo firefox)" --headless --no-remote --remote-debugging-port=0 \
    --profile "$HOME/profile" &
firefox=$!

read -r _
# Nothing in the profile is worth an orderly exit.
kill -KILL $firefox $speaker
wait
rm -rf "$1"
