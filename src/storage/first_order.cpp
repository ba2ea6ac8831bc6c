#include "first_order.hpp"

#include <array>
#include <string_view>

namespace qs::storage {

namespace {

// clang-format off
constexpr auto first_order = std::to_array<std::string_view>({
    "loose-end", "mind-the-pins", "up-the-wall", "head-over-heels", "the-long-drop",
    "scoop-neck", "hook-and-eye", "cross-stitch", "round-the-bobbin", "snail-trail",
    "only-tacked", "pass-the-parcel", "soft-landing", "wallflowers", "unpicking",
    "inside-leg", "cross-seam", "belt-loops", "drawstring", "five-pockets",
    "measure-twice", "wind-the-bobbin", "french-knot", "round-the-hem", "bitter-end",
    "pin-money", "hard-on-your-heels", "pour-them-out", "pins-in-the-seam", "musical-chairs",
    "net-curtains", "mothball", "holey-jumper", "one-for-the-moths", "emperor-moth",
    "flat-iron", "off-the-shelf", "sewn-in", "ballast", "double-duty",
    "washtub", "steam-iron", "u-bend", "last-one-in", "spin-cycle",
    "a-good-drying-day", "three-sheets", "up-the-flue", "windsock", "spin-dry",
    "crescent", "sleepwalker", "one-foot-in-the-day", "heavy-sleeper", "shooting-star",
    "passing-showers", "cold-feet", "toboggan", "cloudburst", "sleet",
    "home-sweet-home", "carding-comb", "christmas-stocking", "herringbone", "signed-and-dated",
    "all-year-round", "up-the-wooden-hill", "grandfather-clock", "log-cabin", "made-with-love",
});
// clang-format on

}  // namespace

std::set<std::string> opened_in_first_order(const Progress& progress) {
  std::set<std::string> opened;
  bool follows_one_passed = false;
  for (const std::string_view room : first_order) {
    const auto record = progress.rooms.find(std::string(room));
    const bool is_passed = record != progress.rooms.end() && record->second.is_passed();
    if (follows_one_passed && !is_passed) opened.emplace(room);
    follows_one_passed = is_passed;
  }
  return opened;
}

}  // namespace qs::storage
