# shellcheck shell=bash
# The system packages that the project needs, by their names in Debian 12, and how to get them.
# Sourced by the other scripts.

# shellcheck disable=SC2034  # The lists are read by the scripts that source this one.
{
  build_packages=(g++ cmake ninja-build)
  physics_packages=("${build_packages[@]}" libgtest-dev)
  core_libraries=(pkg-config libfmt-dev libutfcpp-dev libutf8proc-dev nlohmann-json3-dev libfontconfig-dev zlib1g-dev
    libzip-dev libfast-float-dev)
  core_packages=("${physics_packages[@]}" "${core_libraries[@]}")
  game_packages=("${build_packages[@]}" "${core_libraries[@]}" libsdl2-dev libsdl2-image-dev
    libsdl2-mixer-dev libsdl2-ttf-dev libharfbuzz-dev libvorbis-dev libpugixml-dev libcli11-dev fonts-comfortaa
    fonts-dejavu-core)
  test_packages=("${game_packages[@]}" make libgtest-dev xvfb xauth xdotool fonts-wqy-microhei fonts-lohit-deva
    dpkg-dev file)
  packaging_packages=("${game_packages[@]}" dpkg-dev file git)
  bench_packages=(libbenchmark-dev libbox2d-dev libx11-dev libxdamage-dev)
  peer_packages=(supertux)
  lint_packages=(git clang clang-format clang-tidy shellcheck g++-mingw-w64-x86-64-posix "${bench_packages[@]}")
  determinism_packages=(g++ clang libgtest-dev googletest g++-mingw-w64-x86-64-posix wine wine64 g++-aarch64-linux-gnu
    qemu-user)
  sound_packages=(vorbis-tools)
  picture_packages=(imagemagick librsvg2-bin)
  capture_packages=(ffmpeg xvfb xauth xdotool)
}

has_command() { command -v "$1" >/dev/null; }
has_library() { pkg-config --exists "$1" 2>/dev/null; }
has_header() { "${CXX:-c++}" -std=c++20 -E -x c++ - <<<"#include <$1>" &>/dev/null; }

# Whether what a package provides is here by other means: built by hand, or from another system's packages.
is_provided() {
  case $1 in
    g++) has_command "${CXX:-c++}" ;;
    ninja-build) has_command ninja ;;
    clang) has_command clang++ ;;
    dpkg-dev) has_command dpkg-shlibdeps ;;
    xvfb) has_command Xvfb ;;
    imagemagick) has_command convert ;;
    librsvg2-bin) has_command rsvg-convert ;;
    g++-mingw-w64-x86-64-posix) has_command x86_64-w64-mingw32-g++-posix ;;
    g++-aarch64-linux-gnu) has_command aarch64-linux-gnu-g++ ;;
    qemu-user) has_command qemu-aarch64 ;;
    googletest) [[ -d /usr/src/googletest ]] ;;
    libfast-float-dev) has_header fast_float/fast_float.h ;;
    vorbis-tools) has_command oggenc ;;
    libsdl2-dev) has_library 'sdl2 >= 2.0.22' ;;
    libsdl2-image-dev) has_library SDL2_image ;;
    libsdl2-mixer-dev) has_library SDL2_mixer ;;
    libsdl2-ttf-dev) has_library SDL2_ttf ;;
    nlohmann-json3-dev) has_library nlohmann_json || has_header nlohmann/json_fwd.hpp ;;
    libutfcpp-dev) has_header utf8.h || has_header utf8cpp/utf8.h ;;
    libfmt-dev) has_library fmt || has_header fmt/core.h ;;
    libpugixml-dev) has_library pugixml ;;
    libutf8proc-dev) has_library libutf8proc ;;
    zlib1g-dev) has_library zlib ;;
    libzip-dev) has_library libzip ;;
    libfontconfig-dev) has_library fontconfig ;;
    libharfbuzz-dev) has_library harfbuzz ;;
    libvorbis-dev) has_library vorbisfile ;;
    libcli11-dev) has_library CLI11 || has_header CLI/Version.hpp ;;
    libgtest-dev) has_library gtest || has_header gtest/gtest.h ;;
    libbenchmark-dev) has_library benchmark ;;
    libbox2d-dev) has_header box2d/box2d.h ;;
    libx11-dev) has_library x11 ;;
    libxdamage-dev) has_library xdamage ;;
    fonts-*) ! has_command apt-get ;; # Elsewhere CMake takes the platform's font, or says that there is none.
    *) has_command "$1" ;;
  esac
}

# missing_packages PACKAGE... prints those that are needed, one a line.
missing_packages() {
  local statuses package
  statuses=$(dpkg-query --show --showformat '${Package} ${db:Status-Status}\n' "$@" 2>/dev/null) || true
  for package in "$@"; do
    [[ $'\n'$statuses$'\n' == *$'\n'"$package installed"$'\n'* ]] || is_provided "$package" || echo "$package"
  done | sort -u
}

# fail LINE... prints a message and ends the script.
fail() {
  printf '%s\n' "$@" >&2
  exit 1
}

# install_packages PACKAGE... installs those that are missing, or ends the script saying what to install.
install_packages() {
  local missing apt=(env DEBIAN_FRONTEND=noninteractive apt-get)
  read -r -a missing <<<"$(missing_packages "$@" | tr '\n' ' ')"
  ((${#missing[@]} > 0)) || return 0

  has_command apt-get || fail "These packages are missing (by their Debian names): ${missing[*]}" \
    "There is no apt here. Install them with this system's package manager, and run this again."

  if [[ $(id -u) != 0 ]]; then
    has_command sudo || fail "Some packages are missing, and there is no sudo here. As root, run:" \
      "  apt-get update && apt-get install ${missing[*]}"
    apt=(sudo "${apt[@]}")
  fi

  echo "Installing missing packages: ${missing[*]}" >&2
  # One unreachable source fails the update, though the packages may well be in another.
  "${apt[@]}" update -qq >&2 </dev/null || echo "The package lists could not be updated; trying with the old ones." >&2
  "${apt[@]}" install -y -q --no-install-recommends "${missing[@]}" >&2 </dev/null ||
    fail "Could not install: ${missing[*]}" "Install them yourself, and run this again."
}

# Clang, with its sanitizers and libFuzzer.
install_sanitizers() {
  install_packages clang
  clang++ -fsanitize=fuzzer,address -x c++ - -o /dev/null &>/dev/null \
    <<<'extern "C" int LLVMFuzzerTestOneInput(const char*, unsigned long) { return 0; }' ||
    install_packages "libclang-rt-$(clang++ -dumpversion | cut -d. -f1)-dev" # Named after each system's own Clang.
}
