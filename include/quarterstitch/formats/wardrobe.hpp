#pragma once

#include <string>
#include <vector>

#include "quarterstitch/formats/data_folder.hpp"
#include "quarterstitch/formats/source.hpp"

namespace qs::formats {

inline constexpr int wardrobe_version = 1;

/// A doll or a trail.
struct Piece {
  std::string name;  ///< Of its art.
  std::string title;
  int stars = 0;       ///< It opens once the player has this many. They are not spent.
  std::string line{};  ///< What the wardrobe says of it. May be empty.
};

struct Wardrobe {
  std::vector<Piece> dolls;  ///< The first of each is the usual one.
  std::vector<Piece> trails;
};

/// Reads a `wardrobe.json`. Each piece's art must be in `dolls` or `trails` beside it.
Loaded<Wardrobe> read_wardrobe(Source source);
Loaded<Wardrobe> load_wardrobe(const DataFolder& data);

}  // namespace qs::formats
