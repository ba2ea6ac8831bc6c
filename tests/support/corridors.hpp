#pragma once

#include "support/temp_folder.hpp"

namespace qs::test {

/// A room that is cleared by going right, or by turning until gravity pulls that way.
inline constexpr const char* corridor = R"({"par": 5, "tiles": ["#####", "#@.E#", "#####"]})";

/// A campaign of corridors in two chapters: a, b; and c.
inline void write_corridors(const TempFolder& levels) {
  for (const char* name : {"a.json", "b.json", "c.json"}) levels.write(name, corridor);
  levels.write("campaign.json", R"({"chapters": [{"title": "One", "rooms": ["a.json", "b.json"]},
                                                 {"title": "Two", "rooms": ["c.json"]}]})");
}

}  // namespace qs::test
