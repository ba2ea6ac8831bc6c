#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "quarterstitch/base/encoding.hpp"
#include "quarterstitch/document/text.hpp"
#include "quarterstitch/formats/json.hpp"
#include "quarterstitch/world/geometry.hpp"
#include "quarterstitch/world/grid.hpp"
#include "quarterstitch/world/tile.hpp"

namespace qs::document {

struct TileEdit {
  world::Cell cell;
  world::Tile tile = world::Tile::air;
};

/// A room's text, edited in place. An edit changes only the characters that it must: comments, the order of keys,
/// unknown keys, indentation, line endings and the encoding all stay. Each edit that changes anything is one step to
/// undo.
///
/// It need not be a sound room: `formats::read_room` says what its `bytes` mean. An edit of a cell or a part that is
/// not there throws `std::out_of_range`, and changes nothing.
class Document {
 public:
  using Json = formats::Json;

  /// Anything that parses as a JSON object. The path is only for the diagnostics.
  static Loaded<Document> open(const std::filesystem::path& path, std::string_view bytes);

  /// As they would be saved.
  std::string bytes() const { return encode(text_.string(), encoding_); }

  /// It changes with every edit, and whatever points into it is then stale.
  const Json& root() const { return root_; }

  /// Rises with every change, undoing included.
  std::uint64_t revision() const { return revision_; }

  /// Nothing unless `tiles` is rows of one length, and of known tiles.
  std::optional<world::Grid<world::Tile>> tiles() const;

  /// The items of `parts`.
  std::span<const Json> parts() const;

  void set_tile(world::Cell cell, world::Tile tile) { set_tiles(std::array{TileEdit{cell, tile}}); }

  /// Of two for one cell, the later counts.
  void set_tiles(std::span<const TileEdit> edits);

  /// In every row, puts that row's text in place of `count` tiles from `column` on.
  void splice_columns(int column, int count, std::span<const std::string> texts);

  /// One of the room's own keys. A null value takes it out.
  void set_key(std::string_view key, const Json& value);

  // A part is named by its place in `parts`. `formats::part_items` makes their values.

  void add_part(const Json& part);
  void remove_part(std::size_t part);
  void set_part_key(std::size_t part, std::string_view key, const Json& value);

  // Any object or list in `root()`, for other files than rooms too.

  /// A null value takes it out.
  void set_member(const Json& object, std::string_view key, const Json& value);
  void insert_items(const Json& list, std::size_t at, const std::vector<Json>& items);
  void remove_items(const Json& list, std::size_t first, std::size_t count = 1);
  void replace_value(const Json& old, const Json& value);

  /// Takes on another's text, as one more step.
  void become(const Document& other);

  /// Makes one step of all the edits in `edit`.
  template <class Edit>
  void in_one_step(Edit&& edit) {
    const std::size_t before = steps();
    edit();
    merge_since(before);
  }

  /// False if there is no step to take.
  bool undo();
  bool redo();
  bool can_redo() const { return text_.can_redo(); }

  /// To make one step of a drag: note `steps()` as it begins, and merge since then as it ends.
  std::size_t steps() const { return text_.steps(); }
  void merge_since(std::size_t steps) { text_.merge_since(steps); }

  /// Takes back those steps, as if they had never been made.
  void drop_since(std::size_t steps) {
    if (text_.drop_since(steps)) parse();
  }

 private:
  Document(std::string text, Encoding encoding);

  const Json& list_at(std::string_view key) const;
  void apply(std::vector<Splice> splices);
  void parse();

  Text text_;
  Encoding encoding_;
  formats::Source source_{{}, ""};  ///< The text, with its places the same as in `text_`.
  Json root_;
  std::uint64_t revision_ = 0;
};

}  // namespace qs::document
