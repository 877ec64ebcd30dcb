#!/usr/bin/env bash
# Runs each fuzz target briefly.
set -euo pipefail
exec "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/../fuzz" 15
