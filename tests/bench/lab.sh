#!/usr/bin/env bash
# The waits in the page, against the same work in a terminal. The steps are in tests/browser/.
set -euo pipefail
# shellcheck source=tests/bench/common.bash
. tests/bench/common.bash
root=$PWD
enter_scratch_copy
make html >/dev/null
node "$root/tests/browser/lab-bench.js" "$root/tests/sketches/breakout.c"
