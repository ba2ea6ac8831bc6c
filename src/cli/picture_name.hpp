#pragma once

#include <ostream>
#include <string>

#include "quarterstitch/formats/text.hpp"

namespace qs::cli {

/// Whether `-o` can take this name; if not, says why. Insisting on `.png` keeps a slip from overwriting a room.
inline bool is_picture_name(const std::string& file, std::ostream& err) {
  if (formats::lower_case(file).ends_with(".png")) return true;
  err << "quarterstitch: -o writes a PNG, so it takes a name that ends in .png, not " << formats::in_quotes(file)
      << '\n';
  return false;
}

}  // namespace qs::cli
