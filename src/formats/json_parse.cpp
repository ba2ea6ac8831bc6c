// The only file that includes nlohmann/json, which is slow to compile.
#include <fmt/core.h>

#include <map>
#include <nlohmann/json.hpp>

#include "file_names.hpp"
#include "json_scan.hpp"
#include "json_slips.hpp"
#include "quarterstitch/base/text.hpp"
#include "quarterstitch/formats/json.hpp"

namespace qs::formats {
namespace {

/// The library's message without its code, place and echo of the input, all of which a diagnostic shows better.
std::string plain_reason(std::string message) {
  const std::size_t dash = message.find(" - ");
  message.erase(0, dash == std::string::npos ? message.find("] ") + 2 : dash + 3);
  message.erase(std::min(message.find("; last read"), message.size()));
  if (message.starts_with("number overflow")) return "this number is too large";
  if (message.find("U+000A") != std::string::npos) return "the closing quote is missing";
  if (message.find("U+0009") != std::string::npos) return "a string cannot hold a tab; use spaces";
  if (message.find("after backslash") != std::string::npos || message.find("4 hex digits") != std::string::npos) {
    return std::string(backslash_advice);
  }
  if (message.find("control character") != std::string::npos) return "there is an invisible character here; delete it";
  if (message.starts_with("invalid literal")) {
    return "expected a number, true, false, null, or text in straight double quotes (\")";
  }
  if (message.starts_with("unexpected end")) return "the file ends too soon; is a closing bracket missing?";
  if (message.ends_with("expected end of input")) return "there is more after the closing bracket";
  if (message.ends_with("expected string literal")) return "expected a key in double quotes";
  for (const std::string closer : {"']'", "'}'"}) {
    if (message.ends_with("; expected " + closer)) return fmt::format("expected a comma or {}", closer);
  }
  return message;
}

/// Builds the tree from the library's events, each of which stands for the next of the scanner's `starts`.
class TreeBuilder {
 public:
  TreeBuilder(Source& source, const StrictJson& strict) : source_(source), strict_(strict) {}

  Json take_root() { return std::move(root_); }

  bool null() { return add(placed({})); }
  bool boolean(bool value) { return add(placed(Json::of_bool(value))); }
  bool number_integer(std::int64_t value) { return add(placed(Json::of_number(static_cast<double>(value)))); }
  bool number_unsigned(std::uint64_t value) { return add(placed(Json::of_number(static_cast<double>(value)))); }
  bool number_float(double value, const std::string& /*text*/) { return add(placed(Json::of_number(value))); }
  bool string(const std::string& value) { return add(placed(Json::of_string(value))); }
  static bool binary(const nlohmann::json::binary_t& /*never in text*/) { return false; }
  bool start_object(std::size_t /*size*/) { return open(Json::object()); }
  bool start_array(std::size_t /*size*/) { return open(Json::list()); }
  bool end_object() { return close(); }
  bool end_array() { return close(); }

  bool key(const std::string& name) {
    Open& object = open_.back();
    last_value_.reset();
    object.key = name;
    object.key_offset = next_start();
    const auto [first, is_new] = object.seen.emplace(name, object.key_offset);
    object.is_repeat = !is_new;
    if (is_new) return true;
    source_.error(object.key_offset, fmt::format("the key {} is given twice; the first is on line {}", in_quotes(name),
                                                 source_.line_at(first->second)));
    return true;
  }

  bool parse_error(std::size_t bytes_read, const std::string& /*token*/, const std::exception& error) {
    const std::string_view what = error.what();
    std::size_t place = std::min(bytes_read - 1, strict_.text.find_last_not_of(" \t\n") + 1);
    const bool is_inside_string = what.find("- invalid string") != std::string_view::npos;
    const std::size_t token = used_ < strict_.starts.size() ? strict_.starts[used_] : strict_.text.size();
    if (!is_inside_string) place = std::min(place, token);
    const bool is_unclosed = what.find("U+000A") != what.npos || what.find("missing closing quote") != what.npos;
    std::optional<Slip> slip;
    if (is_unclosed && is_inside_string) slip = slip_in_string(strict_, token);
    if (!is_inside_string) slip = slip_at(strict_, place, last_value_);
    const bool is_fence = std::string_view{strict_.text}.substr(place).starts_with("```");
    if (!slip) slip = {place, is_fence ? "remove this Markdown fence" : plain_reason(error.what())};
    source_.error(slip->place, fmt::format("bad JSON: {}", slip->advice));
    return false;
  }

 private:
  struct Open {
    Json value;
    std::map<std::string, std::size_t> seen;
    std::string key;
    std::size_t key_offset = 0;
    bool is_repeat = false;
  };

  std::size_t next_start() { return used_ < strict_.starts.size() ? strict_.starts[used_++] : strict_.text.size(); }

  Json placed(Json value) {
    if (used_ < strict_.endings.size()) {
      value.end = strict_.endings[used_].end;
      value.comma = strict_.endings[used_].comma;
    }
    last_value_ = value.offset = next_start();
    return value;
  }

  bool add(Json value) {
    if (open_.empty()) {
      root_ = std::move(value);
    } else if (Open& parent = open_.back(); !parent.is_repeat) {
      value.key_offset = parent.key_offset;
      parent.value.add(parent.key, std::move(value));
    }
    return true;
  }

  bool open(Json container) {
    open_.push_back({placed(std::move(container))});
    return true;
  }

  bool close() {
    Json done = std::move(open_.back().value);
    open_.pop_back();
    return add(std::move(done));
  }

  Source& source_;
  const StrictJson& strict_;
  std::size_t used_ = 0;
  std::optional<std::size_t> last_value_;  ///< Where it starts, unless a key has come since.
  std::vector<Open> open_;
  Json root_;
};

}  // namespace

std::optional<Json> parse_json(Source& source) {
  if (source.failed()) return std::nullopt;
  const std::optional<StrictJson> strict = scan_json(source);
  if (!strict) return std::nullopt;
  if (trimmed(strict->text).empty()) {
    source.error(0, "the file is empty");
    return std::nullopt;
  }
  TreeBuilder builder(source, *strict);
  if (!nlohmann::json::sax_parse(strict->text, &builder)) return std::nullopt;
  return builder.take_root();
}

}  // namespace qs::formats
