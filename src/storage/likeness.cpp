#include "quarterstitch/storage/likeness.hpp"

#include <algorithm>
#include <vector>

#include "quarterstitch/base/text.hpp"
#include "quarterstitch/formats/source.hpp"
#include "quarterstitch/world/fingerprint.hpp"

namespace qs::storage {
namespace {

/// Saves hold these digests, so they must not change: FNV-1a, folded to 16 bits.
class LineDigest {
 public:
  void add(char symbol) { value_ = (value_ ^ static_cast<unsigned char>(symbol)) * 0x01000193; }
  std::uint16_t value() const { return static_cast<std::uint16_t>(value_ ^ (value_ >> 16)); }

 private:
  std::uint32_t value_ = 0x811c9dc5;
};

bool share_most(const LineDigests& a, const LineDigests& b) {
  const auto shared = std::ranges::count_if(a, [&](std::uint16_t digest) { return b.contains(digest); });
  return 2 * shared > std::max(std::ssize(a), std::ssize(b));
}

}  // namespace

Likeness likeness_of(std::string place, const std::filesystem::path& file, const world::Plan& plan) {
  std::error_code unknown;
  const std::uintmax_t bytes = std::filesystem::file_size(file, unknown);
  Likeness likeness{.place = std::move(place),
                    .title = plan.name == printable(file.stem().string()) ? "" : plan.name,
                    .fingerprint = world::fingerprint(plan),
                    .bytes = unknown ? 0 : static_cast<int>(std::min<std::uintmax_t>(bytes, max_file_size))};
  std::vector<LineDigest> rows(plan.tiles.rows());
  std::vector<LineDigest> columns(plan.tiles.columns());
  plan.tiles.for_each([&](world::Cell cell, world::Tile tile) {
    rows[cell.row].add(kind_of(in_play(tile)).symbol);
    columns[cell.column].add(kind_of(in_play(tile)).symbol);
  });
  for (const LineDigest& row : rows) likeness.rows.insert(row.value());
  for (const LineDigest& column : columns) likeness.columns.insert(column.value());
  return likeness;
}

bool have_like_tiles(const Likeness& a, const Likeness& b) {
  return share_most(a.rows, b.rows) || share_most(a.columns, b.columns);
}

}  // namespace qs::storage
