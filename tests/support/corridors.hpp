#pragma once

#include "quarterstitch/generator/generate.hpp"
#include "support/rooms.hpp"
#include "support/temp_folder.hpp"

namespace qs::test {

/// A room that is cleared by going right, or by turning until gravity pulls that way.
inline constexpr const char* corridor = R"({"par": 5, "tiles": ["#####", "#@.E#", "#####"]})";

/// In place of the generator, which takes seconds: a corridor with a thimble, whose name and length go by the seed.
inline std::optional<generator::MadeRoom> corridor_for(const generator::Order& order,
                                                       const generator::Workshop& /*shop*/) {
  const std::string middle = "#@T" + std::string(order.seed % 5, '.') + "E#";
  const std::string wall(middle.size(), '#');
  world::Plan plan = plan_of({wall, middle, wall});
  plan.name = "Corridor " + std::to_string(order.seed);
  plan.par = 5;
  const world::Route right{{0, {world::Key::right}}};
  return generator::MadeRoom{plan, right, right};
}

/// A campaign of corridors in two chapters: a, b; and c.
inline void write_corridors(const TempFolder& levels) {
  for (const char* name : {"a.json", "b.json", "c.json"}) levels.write(name, corridor);
  levels.write("campaign.json", R"({"chapters": [{"title": "One", "rooms": ["a.json", "b.json"]},
                                                 {"title": "Two", "rooms": ["c.json"]}]})");
}

}  // namespace qs::test
