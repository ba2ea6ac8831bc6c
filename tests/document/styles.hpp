#pragma once

#include <cctype>
#include <string>
#include <vector>

#include "quarterstitch/formats/json.hpp"
#include "quarterstitch/world/random.hpp"

namespace qs::document {

/// Writes JSON as some author might: each has habits, and scatters comments about.
class Author {
  world::Random& random_;

 public:
  explicit Author(world::Random& random) : random_(random) {}

  std::string write(const formats::Json& room) { return value(room, 0) + line_break; }

  /// How many were written. Each says "note".
  int comments = 0;

  const std::string line_break = one_of({"\n", "\r\n", "\r"});

 private:
  std::string one_of(const std::vector<std::string>& choices) {
    return choices[random_.between(0, static_cast<int>(choices.size()) - 1)];
  }

  std::string new_line(int depth) {
    std::string text = line_break;
    while (depth-- > 0) text += indent_;
    return text;
  }

  /// None is put inside a value that an edit may take out.
  std::string gap(bool is_open, int depth, bool may_remark) {
    if (!may_remark || !random_.percent(30)) return is_open ? new_line(depth) : one_of({"", " "});
    ++comments;
    if (random_.percent(50)) return " // note: \"], é" + new_line(depth);
    return "/* note, } */" + (is_open ? new_line(depth) : "");
  }

  std::string value(const formats::Json& json, int depth) {
    const bool is_object = json.kind == formats::Json::Kind::object;
    if (!is_object && json.kind != formats::Json::Kind::list) return json_line(json);
    const bool is_open = random_.percent(depth < 2 ? 80 : 20);
    const bool may_remark = depth < 2;
    std::string text = is_object ? "{" : "[";
    for (const formats::Json& child : json.children) {
      text += gap(is_open, depth + 1, may_remark);
      if (is_object)
        text += '"' + std::string(1, static_cast<char>(capitals_ ? std::toupper(child.key[0]) : child.key[0])) +
                child.key.substr(1) + "\": ";
      text += value(child, depth + 1);
      if (&child != &json.children.back() || trailing_commas_)
        text += (random_.percent(10) ? gap(false, depth + 1, may_remark) : "") + ',';
    }
    return text + gap(is_open, depth, may_remark) + (is_object ? '}' : ']');
  }

  std::string indent_ = one_of({"  ", "    ", "\t", ""});
  bool trailing_commas_ = random_.percent(40);
  bool capitals_ = random_.percent(20);
};

}  // namespace qs::document
