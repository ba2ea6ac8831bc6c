#include "json_edit.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "quarterstitch/base/text.hpp"

namespace qs::document {

namespace {

using formats::Json;

constexpr std::string_view spaces = " \t";
constexpr std::string_view line_ends = "\r\n";

std::size_t start_of(const Json& parent, const Json& child) {
  return parent.kind == Json::Kind::object ? child.key_offset : child.offset;
}

}  // namespace

std::size_t JsonEdit::line_start(std::size_t at) const { return text_.substr(0, at).find_last_of(line_ends) + 1; }

std::string_view JsonEdit::indent_of_line(std::size_t at) const {
  const std::string_view line = text_.substr(line_start(at));
  return line.substr(0, line.find_first_not_of(spaces));
}

/// The one that ends the line before, or else the first.
std::string_view JsonEdit::line_break_near(std::size_t at) const {
  const std::size_t end = line_start(at) > 0 ? line_start(at) - 1 : text_.find_first_of(line_ends);
  if (end == std::string_view::npos) return "\n";
  const bool is_pair = text_.substr(end, 2) == "\r\n" || (end > 0 && text_.substr(end - 1, 2) == "\r\n");
  return is_pair ? "\r\n" : text_.substr(end, 1);
}

/// The end of the line, if it has nothing more than comments; and otherwise `at`.
std::size_t JsonEdit::end_of_remarks(std::size_t at) const {
  std::size_t next = text_.find_first_not_of(spaces, at);
  while (text_.substr(next).starts_with("/*")) next = text_.find_first_not_of(spaces, text_.find("*/", next + 2) + 2);
  const std::size_t end = text_.find_first_of(line_ends, next);
  return end == next || text_.substr(next).starts_with("//") ? end : at;
}

/// On one line, but for a list of objects in a text that has several.
std::string JsonEdit::written(const Json& value, std::size_t at) const {
  const bool has_objects = !value.children.empty() && value.children.front().kind == Json::Kind::object;
  if (value.kind != Json::Kind::list || !has_objects || indent_of_line(at).empty()) return json_line(value);
  std::string items;
  for (const Json& item : value.children) {
    items += fmt::format("{0}{1}{2}{2}{3}", items.empty() ? "" : ",", line_break_near(at), indent_of_line(at),
                         json_line(item));
  }
  return fmt::format("[{}{}{}]", items, line_break_near(at), indent_of_line(at));
}

void JsonEdit::replace(const Json& old, const Json& value) {
  if (old.kind != Json::Kind::list || value.kind != Json::Kind::list) {
    if (json_line(old) != json_line(value))
      splices_.push_back({old.offset, old.end - old.offset, written(value, old.offset)});
    return;
  }
  const std::size_t shared = std::min(old.children.size(), value.children.size());
  for (std::size_t index = 0; index < shared; ++index) replace(old.children[index], value.children[index]);
  insert(old, shared, {value.children.begin() + static_cast<std::ptrdiff_t>(shared), value.children.end()});
  remove(old, shared, old.children.size());
}

void JsonEdit::insert(const Json& parent, std::size_t count, const std::vector<Json>& children) {
  if (children.empty()) return;
  if (parent.children.empty()) {
    Json whole{.kind = parent.kind, .children = children};
    const std::string text = written(whole, parent.offset);
    // Where the brackets are on two lines already, the closing one needs no new line.
    const bool is_open = line_start(parent.end - 1) > parent.offset;
    const std::size_t end = is_open ? text.find_last_not_of(" \t\r\n", text.size() - 2) : text.size() - 2;
    return splices_.push_back({parent.offset + 1, 0, text.substr(1, end)});
  }

  const Json& before = parent.children[std::max<std::size_t>(count, 1) - 1];
  const std::size_t start = start_of(parent, before);
  const bool has_own_line = line_start(start) + indent_of_line(start).size() == start;
  const std::string gap = has_own_line ? fmt::format("{}{}", line_break_near(start), indent_of_line(start)) : " ";
  std::string text;
  for (const Json& child : children) {
    const std::string label = parent.kind == Json::Kind::object ? json_line(Json::of_string(child.key)) + ": " : "";
    text += fmt::format("{}{}{},", gap, label, has_own_line ? written(child, start) : json_line(child));
  }
  if (count == 0) return splices_.push_back({start, 0, text.substr(gap.size()) + gap});
  if (before.comma == 0) {
    text.pop_back();
    splices_.push_back({before.end, 0, ","});
  }
  const std::size_t after = before.comma == 0 ? before.end : before.comma + 1;
  splices_.push_back({has_own_line ? end_of_remarks(after) : after, 0, text});
}

void JsonEdit::remove(const Json& parent, std::size_t first, std::size_t end) {
  if (first == end) return;
  const bool leaves_a_comma = first > 0 && parent.children[end - 1].comma == 0;
  if (leaves_a_comma) splices_.push_back({parent.children[first - 1].comma, 1});
  for (std::size_t index = first; index < end; ++index) {
    const Json& child = parent.children[index];
    std::size_t from = start_of(parent, child);
    const std::size_t to = child.comma == child.end ? child.end + 1 : child.end;
    if (child.comma > child.end) splices_.push_back({child.comma, 1});

    const std::size_t gap = text_.find_last_not_of(spaces, from - 1) + 1;
    const bool ends_line = line_ends.find(text_[text_.find_first_not_of(spaces, to)]) != std::string_view::npos;
    if (gap != line_start(from)) {
      from = gap;
    } else if (ends_line) {
      from = gap - line_break_near(from).size();
    }
    splices_.push_back({from, to - from});
  }
}

}  // namespace qs::document
