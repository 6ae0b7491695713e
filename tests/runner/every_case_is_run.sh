#!/usr/bin/env bash
# every_case_is_run.sh UNIT_TESTS FOUND: the cases that CMake found in the sources, and gave to ctest, are the
# ones in the program, and no two have one name.
set -euo pipefail
held=$("$1" --list | sort)
diff <(echo "$held") <(sort -u "$2") || {
    echo "FAILED: a case marked < is not run, or has another's name. TEST( must start its line."
    exit 1
}
