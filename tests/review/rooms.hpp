#pragma once

#include <string>
#include <vector>

#include "quarterstitch/world/room.hpp"
#include "support/rooms.hpp"

namespace qs::test {

inline world::Plan on_foot(const std::vector<std::string>& rows) {
  world::Plan plan = plan_of(rows);
  plan.turns = 0;
  return plan;
}

/// A run up to a pit of needles, under a ceiling of them if it is given a height. All are in tiles.
inline world::Plan pit(int width, int headroom = 0) {
  const auto row = [&](const char* before, char over, const char* after) {
    return before + std::string(width, over) + after;
  };
  std::vector<std::string> rows{row("########", '#', "######")};
  if (headroom > 0) rows.push_back(row("#.......", 'v', ".....#"));
  rows.resize(rows.size() + (headroom > 0 ? headroom : 5) - 1, row("#.......", '.', ".....#"));
  rows.insert(rows.end(), {row("#@......", '.', "....E#"), row("########", '.', "######"),
                           row("########", '^', "######"), rows.front()});
  return on_foot(rows);
}

/// The button is up here, and nothing leads back from below, where there may be a flower.
inline world::Plan one_way_drop(bool has_flower) {
  return on_foot({"##########", "#o.@.....#", "#####..###", "#####..###", "#####..###", "#####..###",
                  has_flower ? "#####F..E#" : "#####...E#", "##########"});
}

inline world::Plan impassable() { return on_foot({"#######", "#@.^.E#", "#######"}); }

}  // namespace qs::test
