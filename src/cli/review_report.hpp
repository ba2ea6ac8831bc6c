#pragma once

#include <memory>
#include <optional>
#include <string>

#include "quarterstitch/formats/json.hpp"
#include "quarterstitch/review/review.hpp"

namespace qs::cli {

/// How a room plays with its own feel, for setting beside another.
struct OwnFeel {
  review::Rating rating;
  std::string other;  ///< The other's name.
};

struct RoomReport {
  std::string file;  ///< Printable.
  std::string chapter;
  std::unique_ptr<const world::Room> room;
  review::Review review;
  std::optional<OwnFeel> own_feel;
};

/// Several lines, each with its end.
std::string review_text(const RoomReport& report, const review::Hands& hands);

formats::Json review_json(const RoomReport& report);

}  // namespace qs::cli
