#!/usr/bin/env bash
# The long forms of two tests: a rollback at every step of each scene and level, and each level's
# whole demo recorded, rewound and replayed.
set -euo pipefail
cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/../.."
root=$PWD
source scripts/build.sh

configure build/check >/dev/null
build build/check --target test_game_rollback test_recording_timeline
build/check/test/test_game_rollback --every-step
build/check/test/test_recording_timeline --whole-demos
