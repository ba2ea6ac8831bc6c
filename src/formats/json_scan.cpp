#include "json_scan.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "quarterstitch/base/text.hpp"
#include "quarterstitch/base/unicode.hpp"
#include "quarterstitch/formats/json.hpp"

namespace qs::formats {
namespace {

/// Keys and values together. In the tree each takes sixty times the two bytes that it can be written in.
constexpr std::size_t max_values = 500'000;

class Scanner {
 public:
  explicit Scanner(Source& source) : source_(source), strict_{source.text()} {}

  std::optional<StrictJson> scan() {
    while (at_ < strict_.text.size()) {
      if (!advance()) return std::nullopt;
      if (strict_.starts.size() > max_values) {
        source_.error(strict_.starts.back(),
                      fmt::format("there are more keys and values than the limit of {}", max_values));
        return std::nullopt;
      }
    }
    return std::move(strict_);
  }

 private:
  bool advance() {
    const std::string_view rest = std::string_view{strict_.text}.substr(at_);
    if (rest.starts_with("/*")) {
      const std::size_t close = rest.find("*/", 2);
      if (close == nowhere) return fail("this comment is never closed; end it with */");
      blank(close + 2);
    } else if (rest.starts_with("//")) {
      blank(std::min(rest.find('\n'), rest.size()));
    } else if (const Character next = first_character(rest); is_special_space(next.code)) {
      blank(next.size);
    } else if (rest.front() == ' ' || rest.front() == '\t' || rest.front() == '\n') {
      if (rest.front() == '\n') line_break_ = at_;
      ++at_;
    } else {
      return token(rest);
    }
    return true;
  }

  bool token(std::string_view rest) {
    const char first = rest.front();
    std::size_t length = 1;
    bool ends_value = false;
    if (first == '}' || first == ']') {
      if (comma_ != nowhere) strict_.text[comma_] = ' ';
      if (!open_.empty()) {
        latest_ = open_.back();
        open_.pop_back();
      }
      ends_value = true;
    } else if (first == '{' || first == '[') {
      start_value(first);
      open_.push_back(latest_);
      if (open_.size() > max_nesting) return fail(fmt::format("nesting is deeper than the limit of {}", max_nesting));
    } else if (first != ',' && first != ':') {
      start_value(first);
      length = first == '"' ? string_length(rest) : word_length(rest);
      ends_value = true;
    }
    note_member(first);
    strict_.is_closed = first == '}' && open_.empty();
    comma_ = first == ',' && value_end_ != nowhere ? at_ : nowhere;
    if (comma_ != nowhere && latest_ != nowhere) strict_.endings[latest_].comma = comma_;
    at_ += length;
    if (ends_value && latest_ != nowhere) strict_.endings[latest_].end = at_;
    value_end_ = ends_value ? at_ : nowhere;
    line_break_ = nowhere;
    return true;
  }

  void start_value(char first) {
    latest_ = strict_.starts.size();
    strict_.starts.push_back(at_);
    strict_.endings.emplace_back();
    const bool is_entry = first == '"' || first == '{' || first == '[';
    if (!is_entry || open_.empty() || value_end_ == nowhere || line_break_ == nowhere || unclosed_string_) return;
    source_.error(value_end_, "a comma is missing here");
    strict_.text[line_break_] = ',';
  }

  static std::size_t word_length(std::string_view rest) {
    constexpr std::string_view stops = " \t\n,:[]{}\"/";
    std::size_t end = first_character(rest).size;
    while (end < rest.size() && stops.find(rest[end]) == nowhere) {
      const Character next = first_character(rest.substr(end));
      if (is_special_space(next.code)) break;
      end += next.size;
    }
    return end;
  }

  /// A key of the outermost object shows by the comma before it or the colon after it, so one slip hides none.
  void note_member(char first) {
    const bool is_key = (first == '"' && comma_ != nowhere) || (first == ':' && value_end_ != nowhere);
    if (!is_key || open_.size() != 1) return;
    const std::size_t start = strict_.starts.back();
    if (strict_.members.empty() || strict_.members.back() != start) strict_.members.push_back(start);
  }

  std::size_t string_length(std::string_view rest) {
    std::size_t end = 1;
    while (end < rest.size() && rest[end] != '"' && rest[end] != '\n') end += rest[end] == '\\' ? 2 : 1;
    if (end < rest.size() && rest[end] == '"') return end + 1;
    unclosed_string_ = true;
    return std::min(end, rest.size());
  }

  void blank(std::size_t length) {
    strict_.text.replace(at_, length, length, ' ');
    at_ += length;
  }

  bool fail(const std::string& message) {
    source_.error(at_, message);
    return false;
  }

  Source& source_;
  StrictJson strict_;
  std::size_t at_ = 0;
  std::vector<std::size_t> open_;     // The lists and objects not yet closed, as places in `starts`.
  std::size_t latest_ = nowhere;      // The value last begun or closed, likewise.
  std::size_t value_end_ = nowhere;   // If the last token ended a value.
  std::size_t comma_ = nowhere;       // If the last token was a comma after a value.
  std::size_t line_break_ = nowhere;  // Since the last token.
  bool unclosed_string_ = false;      // The parser will report it; what follows it means little.
};

}  // namespace

std::optional<StrictJson> scan_json(Source& source) { return Scanner(source).scan(); }

}  // namespace qs::formats
