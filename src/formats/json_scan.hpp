#pragma once

#include "quarterstitch/formats/source.hpp"

namespace qs::formats {

inline constexpr std::size_t nowhere = std::string::npos;

/// As in `Json`.
struct Ending {
  std::size_t end = 0;
  std::size_t comma = 0;
};

/// JSON as people write it, made fit for a strict parser without moving anything.
struct StrictJson {
  std::string text;                  ///< Comments and trailing commas are blanked out.
  std::vector<std::size_t> starts;   ///< Of each key and value, in order.
  std::vector<Ending> endings;       ///< One for each of `starts`.
  std::vector<std::size_t> members;  ///< Those of `starts` that are keys of the outermost object.
  bool is_closed = false;            ///< The text ends with that object's closing brace.
};

/// Reports missing commas and mends them. Gives nothing after an unclosed comment, or nesting past the limit.
std::optional<StrictJson> scan_json(Source& source);

}  // namespace qs::formats
