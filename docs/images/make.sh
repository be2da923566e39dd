#!/usr/bin/env bash
# Makes the manual's pictures. Usage: make.sh FOLDER-OF-PROGRAMS
set -euo pipefail
if [[ -z ${QUEENLAB_OWN_SCREEN:-} ]]; then
    QUEENLAB_OWN_SCREEN=1 exec xvfb-run --auto-servernum --server-args='-screen 0 1280x720x24 -nolisten tcp' "$0" "$@"
fi
bin=$1
cd "$(dirname "${BASH_SOURCE[0]}")"
work=$(mktemp -d)
trap 'kill $(jobs -p); rm -rf "$work"' EXIT
export XDG_CONFIG_HOME=$work XDG_DATA_HOME=$work XDG_RUNTIME_DIR=$work QT_QPA_PLATFORM=xcb

"$bin/queenlab-cli" render --position "4 3 2 5 4 3 2 3" --base 1 --seed 1 --output negotiation.gif
"$bin/queenlab-cli" render --size 8 --strategy genetic --seed 2 --step-limit 3 --show exhibit --output breeding.png

# photograph PICTURE DOCUMENT SECONDS KEYS...
photograph() {
    "$bin/queenlab" "../../resources/$2.queenlab" &
    sleep 3
    xdotool key --delay 300 "${@:4}"
    sleep "$3"
    import -window root "$1"
    kill $!
}

openbox &
sleep 1
photograph window.png lessons/07-getting-stuck 1 ctrl+Next ctrl+Next Next
photograph rules.png lessons/23-areas 1 ctrl+Next h
photograph experiment.png experiments/paper-2-thousand-seeds 3 ctrl+Return
