#include "quarterstitch/formats/wardrobe.hpp"

#include <fmt/core.h>

#include "quarterstitch/base/text.hpp"
#include "quarterstitch/formats/fields.hpp"

namespace qs::formats {
namespace {

std::vector<Piece> read_pieces(Object& file, const std::string& kind, const std::string& extension) {
  std::vector<Piece> pieces;
  for (const Field& item : file.require(kind).items(1)) {
    Object entry = item.object();
    const Field name = entry.require("name");
    const Field stars = entry.get("stars");
    const Piece piece{name.text().value_or(""), printable(entry.require("title").text().value_or("")),
                      stars.integer({.min = 0}).value_or(0), printable(entry.get("line").text().value_or(""))};
    const std::filesystem::path art = std::filesystem::path(kind) / (piece.name + extension);
    std::error_code ignored;
    if (name && !std::filesystem::is_regular_file(item.source().path().parent_path() / art, ignored)) {
      name.error(fmt::format("there is no file {}", in_quotes(art.generic_string())));
    }
    if (pieces.empty() && piece.stars > 0) stars.reject("0 for the first piece, which is the usual one");
    entry.warn_of_unknown_keys();
    pieces.push_back(piece);
  }
  return pieces;
}

}  // namespace

Loaded<Wardrobe> read_wardrobe(Source source) {
  const std::optional<Json> json = parse_json(source);
  Object file = Field(source, json).object();
  Wardrobe wardrobe;
  if (file.check_version(wardrobe_version)) {
    wardrobe = {read_pieces(file, "dolls", ".svg"), read_pieces(file, "trails", ".trail.json")};
    file.warn_of_unknown_keys();
  }
  return source.result(wardrobe);
}

Loaded<Wardrobe> load_wardrobe(const DataFolder& data) {
  return read_wardrobe(Source::open(data.assets() / "art" / "wardrobe.json"));
}

}  // namespace qs::formats
