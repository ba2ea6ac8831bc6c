#pragma once

#include <string>

#include "quarterstitch/formats/text.hpp"

namespace qs::cli {

/// Why `-o` cannot take this name, or nothing. Insisting on `.png` keeps a slip from overwriting a room or a route.
inline std::string complaint_about_picture_name(const std::string& file) {
  if (formats::lower_case(file).ends_with(".png")) return "";
  return "-o writes a PNG, so it takes a name that ends in .png, not " + formats::in_quotes(file);
}

}  // namespace qs::cli
