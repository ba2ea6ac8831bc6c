#include "pattern.hpp"

#include <array>

#include "draws.hpp"

namespace qs::generator {

namespace {

/// A stretch of columns, or of rows.
struct Span {
  int first = 0;
  int size = 0;

  int end() const { return first + size; }
};

constexpr Span all_columns{interior.column, interior.width};
constexpr Span all_rows{interior.row, interior.height};

constexpr Area area_of(Span columns, Span rows) { return {columns.first, rows.first, columns.size, rows.size}; }

constexpr Span from_to(int first, int end) { return {first, end - first}; }

/// With up to `most` taken off each end, as far as leaves it `least`.
Span trimmed(Span span, int most, int least, Random& random) {
  const int before = random.between(0, std::clamp(span.size - least, 0, most));
  const int after = random.between(0, std::clamp(span.size - before - least, 0, most));
  return {span.first + before, span.size - before - after};
}

/// Into so many parts of at least that size, with walls between them from one tile thick to `thickest`.
std::vector<Span> divided(Span span, int parts, int least, int thickest, Random& random) {
  std::vector<int> sizes(parts, least);
  std::vector<int> walls(parts, 1);
  for (int spare = span.size - parts * (least + 1) + 1; spare > 0;) {
    const int part = random.between(0, parts - 1);
    const bool thickens = part + 1 < parts && walls[part] < thickest && random.percent(40);
    const int more = thickens ? 1 : std::min(spare, random.between(1, 2));
    (thickens ? walls : sizes)[part] += more;
    spare -= more;
  }
  std::vector<Span> spans;
  for (int part = 0; part < parts; ++part)
    spans.push_back({part == 0 ? span.first : spans.back().end() + walls[part - 1], sizes[part]});
  return spans;
}

/// Joins each plot to the next, by turns near one end of the wall and the other.
void join_zigzag(Pattern& pattern, int nearest, int farthest, Random& random) {
  for (int plot = 1; plot < std::ssize(pattern.plots); ++plot) {
    const int in = random.between(nearest, farthest);
    pattern.doors.push_back({plot - 1, plot, plot % 2 == 0 ? in : 100 - in});
  }
}

/// Round chambers on a string.
Pattern beads(Random& random) {
  Pattern pattern;
  const int count = random.between(3, 4);
  for (const Span columns : divided(all_columns, count, count == 3 ? 7 : 6, 2, random))
    pattern.plots.push_back({area_of(columns, trimmed(all_rows, 4, 10, random)), random.between(65, 95)});
  join_zigzag(pattern, 10, 45, random);
  return pattern;
}

/// The columns that are left beside a head of up to that width.
Span after_a_head(int widest, Random& random) {
  const int first = all_columns.first + random.between(7, widest);
  return from_to(first, all_columns.end() - random.between(0, 2));
}

/// Puts a round chamber before the first plot, which must be at the bottom, in the columns to the left of it.
void add_head(Pattern& pattern, Random& random) {
  const Span columns = from_to(all_columns.first, pattern.plots.front().area.column - random.between(1, 2));
  const Span rows = from_to(all_rows.first + random.between(0, 9), all_rows.end());
  for (Door& door : pattern.doors) door = {door.from + 1, door.to + 1, door.place};
  pattern.plots.insert(pattern.plots.begin(),
                       Plot{area_of(trimmed(columns, 3, 6, random), rows), random.between(60, 95)});
  pattern.doors.push_back({0, 1, 0});
}

/// Galleries, one over another.
Pattern serpent(Random& random) {
  Pattern pattern{.most_roundness = 70};
  const Span body = after_a_head(14, random);
  const std::vector<Span> rows = divided(all_rows, 3, random.between(3, 4), 2, random);
  pattern.plots.push_back({area_of(from_to(body.first, body.end() - random.between(0, 4)), rows[2]), 50});
  pattern.plots.push_back({area_of(trimmed(body, 4, 14, random), rows[1]), random.between(30, 80)});
  const int reach = random.between(0, 4);
  pattern.plots.push_back({area_of(from_to(body.first, body.end() - reach), rows[0]), random.between(30, 80)});
  pattern.doors = {{0, 1, random.between(80, 100)}, {1, 2, random.between(0, 20)}};
  add_head(pattern, random);
  return pattern;
}

/// Shafts, side by side.
Pattern comb(Random& random) {
  Pattern pattern{.most_roundness = 70};
  for (const Span columns : divided(all_columns, random.between(4, 5), 4, 3, random))
    pattern.plots.push_back({area_of(columns, trimmed(all_rows, 3, 11, random)), random.between(30, 70)});
  join_zigzag(pattern, 0, 12, random);
  return pattern;
}

/// Once round, and into the middle.
Pattern snail(Random& random) {
  const std::vector<Span> rows = divided(all_rows, 3, 3, 2, random);
  const Span shell = after_a_head(13, random);
  const Span outer{shell.first, random.between(3, 5)};
  const Span turn = from_to(shell.end() - random.between(3, 6), shell.end());
  const int inner = outer.end() + random.between(1, 2);
  const Span middle = from_to(inner, std::max(inner + 4, turn.first - random.between(1, 3)));
  const int round = random.between(45, 90);
  Pattern pattern{{{area_of(shell, rows[2]), round},
                   {area_of(turn, all_rows), round},
                   {area_of(shell, rows[0]), round},
                   {area_of(outer, from_to(all_rows.first, rows[1].end())), round},
                   {area_of(middle, rows[1]), round}},
                  {{3, 4, 100}},
                  85};
  add_head(pattern, random);
  return pattern;
}

/// Six blocks, each visited once.
Pattern patchwork(Random& random) {
  constexpr auto tours =
      std::to_array<std::array<int, 6>>({{0, 1, 3, 2, 4, 5}, {0, 2, 4, 5, 3, 1}, {2, 0, 1, 3, 5, 4}});
  const int seam = random.between(8, 10);
  std::vector<Area> blocks;
  for (const Span columns : divided(all_columns, 3, 7, 3, random)) {
    const int wall = seam + random.between(-1, 1);
    for (const Span rows : {from_to(all_rows.first + random.between(0, 1), wall),
                            from_to(wall + 1, all_rows.end() - random.between(0, 1))})
      blocks.push_back(area_of(trimmed(columns, 1, 7, random), rows));
  }
  Pattern pattern{.most_roundness = 70};
  for (const int block : one_of(tours, random)) pattern.plots.push_back({blocks[block], random.between(35, 85)});
  join_zigzag(pattern, 15, 50, random);
  return pattern;
}

/// Four leaves round a hall.
Pattern clover(Random& random) {
  const int first = random.between(8, 13);
  const Span hall = from_to(first, random.between(std::max(19, first + 8), 24));
  std::vector<Plot> leaves;
  for (const bool is_left : {true, false}) {
    const int wall = random.between(1, 2);
    for (const Span rows : divided(all_rows, 2, 5, 3, random)) {
      const int in = random.between(0, 2);
      const Span columns = is_left ? from_to(all_columns.first + in, hall.first - wall)
                                   : from_to(hall.end() + wall, all_columns.end() - in);
      leaves.push_back({area_of(columns, rows), random.between(45, 90)});
    }
  }
  const Plot hub{area_of(hall, trimmed(all_rows, 3, 11, random)), random.between(50, 85)};
  return {{leaves[1], hub, leaves[0], leaves[3], leaves[2]}, {{0, 1, 20}, {1, 2, 80}, {1, 3, 20}, {1, 4, 80}}, 50};
}

/// A great hall round a core, and two closets.
Pattern bobbin(Random& random) {
  const int first = all_columns.first + random.between(0, 2);
  const Span hall = from_to(first, random.between(16, 24));
  const std::vector<Span> rows = divided(all_rows, 2, 5, 3, random);
  const auto closet = [&](Span of) {
    const Span beside = from_to(hall.end() + random.between(1, 2), all_columns.end());
    return Plot{area_of(trimmed(beside, 2, 6, random), of), random.between(40, 85)};
  };
  return {
      {closet(rows[1]), {area_of(hall, trimmed(all_rows, 2, 12, random)), random.between(55, 100)}, closet(rows[0])},
      {{0, 1, random.between(0, 50)}, {1, 2, random.between(50, 100)}},
      65};
}

}  // namespace

Pattern pattern_of(Family family, Random& random) {
  constexpr std::array families{beads, serpent, comb, snail, patchwork, clover, bobbin};
  static_assert(families.size() == family_names.size());
  return families[static_cast<std::size_t>(family)](random);
}

}  // namespace qs::generator
