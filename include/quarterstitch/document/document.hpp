#pragma once

#include <array>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>

#include "quarterstitch/base/encoding.hpp"
#include "quarterstitch/document/text.hpp"
#include "quarterstitch/formats/json.hpp"
#include "quarterstitch/world/geometry.hpp"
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

  void set_tile(world::Cell cell, world::Tile tile) { set_tiles(std::array{TileEdit{cell, tile}}); }

  /// Of two for one cell, the later counts.
  void set_tiles(std::span<const TileEdit> edits);

  /// One of the room's own keys. A null value takes it out.
  void set_key(std::string_view key, const Json& value);

  // A part is named by its place in `parts`. `formats::part_items` makes their values.

  void add_part(const Json& part);
  void remove_part(std::size_t part);
  void set_part_key(std::size_t part, std::string_view key, const Json& value);

  /// False if there is no step to take.
  bool undo();
  bool redo();

  /// To make one step of a drag: note `steps()` as it begins, and merge since then as it ends.
  std::size_t steps() const { return text_.steps(); }
  void merge_since(std::size_t steps) { text_.merge_since(steps); }

 private:
  Document(std::string text, Encoding encoding);

  const Json& list_at(std::string_view key) const;
  void set_member(const Json& object, std::string_view key, const Json& value);
  void apply(std::vector<Splice> splices);
  void parse();

  Text text_;
  Encoding encoding_;
  formats::Source source_{{}, ""};  ///< The text, with its places the same as in `text_`.
  Json root_;
};

}  // namespace qs::document
