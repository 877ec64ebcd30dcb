#!/usr/bin/env bash
# Runs the benchmark that ./check has built. It fails if a case did not do its work, and never for
# being slow.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
exec build/check/bin/hawser-bench
