#include "quarterstitch/document/document.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <stdexcept>

#include "json_edit.hpp"
#include "quarterstitch/base/text.hpp"
#include "quarterstitch/base/unicode.hpp"
#include "quarterstitch/world/plan.hpp"

namespace qs::document {

namespace {

/// A source drops byte-order marks and carriage returns, which would move all that follows. Spaces hold their places.
std::string with_places_kept(std::string text) {
  constexpr std::string_view mark = "\xef\xbb\xbf";
  for (std::size_t at = 0; text.compare(at, mark.size(), mark) == 0; at += mark.size())
    text.replace(at, mark.size(), mark.size(), ' ');
  for (auto at = text.find("\r\n"); at != std::string::npos; at = text.find("\r\n", at)) text[at] = ' ';
  return text;
}

}  // namespace

Loaded<Document> Document::open(const std::filesystem::path& path, std::string_view bytes) {
  formats::Source source(path, bytes);
  const std::optional<Json> json = parse_json(source);
  if (json && json->kind != Json::Kind::object) source.error(json->offset, "a room must be an object in { }");
  if (source.failed()) return {std::nullopt, source.diagnostics()};
  return source.result(Document(to_utf8(bytes), encoding_of(bytes)));
}

Document::Document(std::string text, Encoding encoding) : text_(std::move(text)), encoding_(encoding) { parse(); }

void Document::parse() {
  ++revision_;
  source_ = {{}, with_places_kept(text_.string()), text_.string().size()};
  root_ = parse_json(source_).value();
}

void Document::apply(std::vector<Splice> splices) {
  if (splices.empty()) return;
  text_.apply(std::move(splices));
  parse();
}

bool Document::undo() {
  const bool has_moved = text_.undo();
  if (has_moved) parse();
  return has_moved;
}

bool Document::redo() {
  const bool has_moved = text_.redo();
  if (has_moved) parse();
  return has_moved;
}

const formats::Json& Document::list_at(std::string_view key) const {
  const Json* const list = member_of(root_, key);
  if (list == nullptr || list->kind != Json::Kind::list)
    throw std::out_of_range(fmt::format("the room has no list of {}", key));
  return *list;
}

std::optional<world::Grid<world::Tile>> Document::tiles() const {
  const Json* const rows = member_of(root_, "tiles");
  if (rows == nullptr || rows->kind != Json::Kind::list || rows->children.empty()) return std::nullopt;
  const std::size_t columns = character_count(rows->children.front().string);
  if (columns == 0 || std::max(columns, rows->children.size()) > world::max_room_side) return std::nullopt;
  world::Grid<world::Tile> grid(static_cast<int>(columns), static_cast<int>(rows->children.size()));
  for (int row = 0; row < grid.rows(); ++row) {
    const std::vector<std::optional<world::Tile>> read = tiles_in(rows->children[row].string);
    if (read.size() != columns || std::ranges::count(read, std::optional<world::Tile>()) > 0) return std::nullopt;
    for (int column = 0; column < grid.columns(); ++column) grid[{column, row}] = *read[column];
  }
  return grid;
}

std::span<const formats::Json> Document::parts() const {
  const Json* const list = member_of(root_, "parts");
  return list != nullptr && list->kind == Json::Kind::list ? std::span(list->children) : std::span<const Json>();
}

void Document::splice_columns(int column, int count, std::span<const std::string> texts) {
  std::vector<Splice> splices;
  for (const Json& row : list_at("tiles").children) {
    const std::vector<std::size_t> offsets = character_offsets(source_, row);
    splices.push_back({offsets.at(column), offsets.at(column + count) - offsets[column], texts[splices.size()]});
  }
  apply(std::move(splices));
}

void Document::insert_items(const Json& list, std::size_t at, const std::vector<Json>& items) {
  JsonEdit edit(text_.string());
  edit.insert(list, at, items);
  apply(edit.take());
}

void Document::remove_items(const Json& list, std::size_t first, std::size_t count) {
  if (first + count > list.children.size()) throw std::out_of_range("the list has no such item");
  JsonEdit edit(text_.string());
  edit.remove(list, first, first + count);
  apply(edit.take());
}

void Document::replace_value(const Json& old, const Json& value) {
  JsonEdit edit(text_.string());
  edit.replace(old, value);
  apply(edit.take());
}

void Document::become(const Document& other) {
  encoding_ = other.encoding_;
  const std::string& ours = text_.string();
  const std::string& theirs = other.text_.string();
  if (ours == theirs) return;
  const auto head = std::ranges::mismatch(ours, theirs).in1 - ours.begin();
  const auto tail =
      std::mismatch(ours.rbegin(), ours.rend() - head, theirs.rbegin(), theirs.rend() - head).first - ours.rbegin();
  apply(
      {{static_cast<std::size_t>(head), ours.size() - head - tail, theirs.substr(head, theirs.size() - head - tail)}});
}

void Document::set_tiles(std::span<const TileEdit> edits) {
  std::map<int, std::map<int, world::Tile>> by_row;
  for (const auto& [cell, tile] : edits) by_row[cell.row][cell.column] = tile;

  std::vector<Splice> splices;
  for (const auto& [row, changes] : by_row) {
    const Json& text = list_at("tiles").children.at(row);
    const std::vector<std::optional<world::Tile>> tiles = tiles_in(text.string);
    const std::vector<std::size_t> offsets = character_offsets(source_, text);
    for (const auto& [column, tile] : changes) {
      if (tiles.at(column) != tile)
        splices.push_back({offsets[column], offsets[column + 1] - offsets[column], {kind_of(tile).symbol}});
    }
  }
  apply(std::move(splices));
}

void Document::set_member(const Json& object, std::string_view key, const Json& value) {
  if (object.kind != Json::Kind::object) throw std::out_of_range("this part is not an object");
  JsonEdit edit(text_.string());
  const std::vector<Json>& members = object.children;
  const auto place_of = [&](const Json* member) { return static_cast<std::size_t>(member - members.data()); };
  const Json* const old = member_of(object, key);
  if (value.kind == Json::Kind::null) {
    if (old != nullptr) edit.remove(object, place_of(old), place_of(old) + 1);
  } else if (old != nullptr) {
    edit.replace(*old, value);
  } else {
    // Authors keep a room's short keys above its tiles.
    const Json* const tiles = value.kind == Json::Kind::list ? nullptr : member_of(object, "tiles");
    const bool goes_above = tiles != nullptr && place_of(tiles) > 0;
    edit.insert(object, goes_above ? place_of(tiles) : members.size(), Json::object().add(key, value).children);
  }
  apply(edit.take());
}

void Document::set_key(std::string_view key, const Json& value) { set_member(root_, key, value); }

void Document::set_part_key(std::size_t part, std::string_view key, const Json& value) {
  set_member(list_at("parts").children.at(part), key, value);
}

void Document::add_part(const Json& part) {
  const Json* const parts = member_of(root_, "parts");
  if (parts == nullptr || parts->kind == Json::Kind::null) return set_key("parts", Json::list().add(part));
  insert_items(list_at("parts"), parts->children.size(), {part});
}

void Document::remove_part(std::size_t part) { remove_items(list_at("parts"), part); }

}  // namespace qs::document
