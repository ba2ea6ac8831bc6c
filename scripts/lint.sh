#!/usr/bin/env bash
# Runs clang-format's check, clang-tidy and the check of includes on C++, and ShellCheck on scripts. Reports every
# finding before it fails.
#
# Usage: scripts/lint.sh [--quick | FILE...]    With no files, the whole project. Headers are tidied with their includers.
# --quick checks the includes only of the files that the last ten commits changed.
set -euo pipefail

# shellcheck source=scripts/build.sh
source "$(dirname -- "$0")/build.sh"

install_packages "${lint_packages[@]}"

quick=false
if [[ $* == --quick ]]; then
  quick=true
  shift
fi

files=()
for file in "$@"; do
  [[ -f $file ]] || fail "lint.sh: no such file: $file"
  files+=("$(readlink -f -- "$file")")
done
cd "$root"
if (($# == 0)); then
  mapfile -d '' files < <(git ls-files -z --cached --others --exclude-standard)
  ((${#files[@]} > 0)) || fail "lint.sh: git lists no files here; name the files to check."
fi

code=() units=() windows=() scripts=()
for file in "${files[@]}"; do
  [[ -f $file ]] || continue # Deleted, but not yet committed.
  case $file in
    */windows/*.cpp) code+=("$file") windows+=("$file") ;;
    *.cpp) code+=("$file") units+=("$file") ;;
    *.hpp) code+=("$file") ;;
    *.sh | .ci/run | */.ci/run) scripts+=("$file") ;;
  esac
done

failed=()
if ((${#code[@]} > 0)); then
  echo "clang-format: ${#code[@]} files"
  clang-format --dry-run --Werror "${code[@]}" || failed+=(clang-format)
fi
if ((${#scripts[@]} > 0)); then
  echo "shellcheck: ${#scripts[@]} files"
  shellcheck --external-sources "${scripts[@]}" || failed+=(shellcheck)
fi
if ((${#windows[@]} > 0)); then
  echo "for Windows: ${#windows[@]} files"
  scripts/check-windows.sh "${windows[@]}" || failed+=(windows)
fi
if ((${#units[@]} > 0)); then
  alone=("${units[@]}")
  if $quick; then
    mapfile -t alone < <(git log -10 --format= --name-only | sort -u | grep -Fxf <(printf '%s\n' "${units[@]}"))
  fi
  echo "includes: ${#alone[@]} files"
  ((${#alone[@]} == 0)) || scripts/check-includes.sh "${alone[@]}" || failed+=(includes)

  # The whole project is tidied in the units that it is built in.
  preset=lint
  if (($# == 0)); then
    preset=tidy
    configure tidy
    cmake --build build/tidy --target build.ninja >/dev/null
    mapfile -t units < <(sed -nE 's/^ *"file": "(.*)",?$/\1/p' build/tidy/compile_commands.json | sort -u)
    cp tests/.clang-tidy build/tidy/tests/
  fi
  echo "clang-tidy: ${#units[@]} units"
  # The compile commands may be g++'s, with warning options that clang does not know.
  tidy=(clang-tidy -p "build/$preset" --quiet --extra-arg=-Wno-unknown-warning-option)
  printf '%s\0' "${units[@]}" | with_huge_pages xargs -0 -n 1 -P "$(core_count)" "${tidy[@]}" 2>&1 |
    sed -E '/^[0-9]+ warnings? generated\.$/d' || failed+=(clang-tidy)
fi
((${#failed[@]} == 0)) || fail "Failed: ${failed[*]}"
