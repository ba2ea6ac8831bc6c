#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "quarterstitch/formats/source.hpp"

namespace qs::formats {

inline constexpr std::size_t max_nesting = 32;

/// A JSON value that knows where it was written. To read one with checks, see `fields.hpp`.
struct Json {
  enum class Kind : std::uint8_t { null, boolean, number, string, list, object };

  Kind kind = Kind::null;
  bool boolean = false;
  double number = 0;
  std::string string;
  std::vector<Json> children;  ///< A list's items or an object's members, in file order.
  std::string key;             ///< Of an object's member.
  std::size_t offset = 0;      ///< Where it starts in the source.
  std::size_t key_offset = 0;
  std::size_t end = 0;    ///< Just past it.
  std::size_t comma = 0;  ///< Where the comma after it is; 0 if there is none.

  static Json of_bool(bool value);
  static Json of_number(double value);
  static Json of_string(std::string_view value);
  static Json of_numbers(std::initializer_list<double> numbers);  ///< A list.
  static Json list();
  static Json object();

  /// Appends to a list.
  Json& add(Json item);

  /// Appends to an object.
  Json& add(std::string_view name, Json member);
};

/// Parses JSON with comments and trailing commas. Reports mistakes to the source, and gives nothing when they leave
/// the rest unreadable, or when the source has failed already. Of a key given twice, the first is kept.
std::optional<Json> parse_json(Source& source);

/// For an object that does not parse: the same object, line for line, with each value that is not JSON taken as a
/// string of what was typed. Nothing if it is cut off, or no object.
std::optional<Source> salvage_object(const Source& source);

/// Where each character of a string value was written, escapes allowed for, and last its closing quote.
std::vector<std::size_t> character_offsets(const Source& source, const Json& string);

enum class Layout : std::uint8_t {
  open,     ///< A line to each value.
  compact,  ///< Below the second level, what fits on one line has one.
};

/// Strict JSON, indented, with a final line break.
std::string write_json(const Json& value, Layout layout = Layout::open);

/// Strict JSON on one line, with no line break.
std::string json_line(const Json& value);

}  // namespace qs::formats
