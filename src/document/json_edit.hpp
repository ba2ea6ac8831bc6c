#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "quarterstitch/document/text.hpp"
#include "quarterstitch/document/values.hpp"
#include "quarterstitch/formats/json.hpp"

namespace qs::document {

/// Gathers the splices for one change to a JSON text, in that text's own style. The values that it is given to change
/// must have been parsed from it.
class JsonEdit {
 public:
  using Json = formats::Json;

  explicit JsonEdit(std::string_view text) : text_(text) {}

  /// Changes only what differs: in a list, item by item.
  void replace(const Json& old, const Json& value);

  /// Into a list or an object, after the first `count` children. Each goes on a line of its own if its neighbour has
  /// one.
  void insert(const Json& parent, std::size_t count, const std::vector<Json>& children);

  /// Children from `first` up to `end`, with their commas, and any line that leaves blank. Comments between them stay.
  void remove(const Json& parent, std::size_t first, std::size_t end);

  std::vector<Splice> take() { return std::move(splices_); }

 private:
  std::size_t line_start(std::size_t at) const;
  std::string_view indent_of_line(std::size_t at) const;
  std::string_view line_break_near(std::size_t at) const;
  std::size_t end_of_remarks(std::size_t at) const;
  std::string written(const Json& value, std::size_t at) const;

  std::string_view text_;
  std::vector<Splice> splices_;
};

}  // namespace qs::document
