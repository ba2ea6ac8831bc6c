#pragma once

#include <array>
#include <vector>

#include "quarterstitch/world/parts/bodies.hpp"
#include "quarterstitch/world/parts/moth.hpp"
#include "quarterstitch/world/parts/patch.hpp"
#include "quarterstitch/world/parts/popup.hpp"
#include "quarterstitch/world/parts/sign.hpp"
#include "quarterstitch/world/parts/zipper.hpp"
#include "quarterstitch/world/parts/zone.hpp"

// The one list of the parts that have rules of their own.

namespace qs::world {

/// What a plan says of its parts. Bodies and patches are in its tiles.
struct PlannedParts {
  std::vector<Sign> signs;
  std::vector<Moth> moths;
  std::vector<Popup> popups;
  std::vector<Zone> zones;
  ZipperTrack track;

  friend bool operator==(const PlannedParts&, const PlannedParts&) = default;
};

/// What changes in them.
struct PartStates {
  std::vector<Fuse> patches;
  std::vector<Fuse> popups;
  std::vector<LooseBody> bodies;
  MothClock moths;
  ZipperState zipper;

  friend bool operator==(const PartStates&, const PartStates&) = default;
};

/// In the order in which they move on a tick. A new one goes last: its place is in fingerprints.
inline constexpr std::array all_parts{body_rules,   patch_rules, popup_rules, moth_rules,
                                      zipper_rules, zone_rules,  sign_rules};

// Saved ghosts and published hashes hold these orders, so neither list ever changes. Parts after `sign_rules` follow
// them, and count only where there are any.
inline constexpr std::array first_hashed{patch_rules, popup_rules, body_rules, moth_rules, zipper_rules};
inline constexpr std::array first_fingerprinted{moth_rules, popup_rules, zone_rules, zipper_rules};
inline constexpr std::size_t first_later_part = 7;

}  // namespace qs::world
