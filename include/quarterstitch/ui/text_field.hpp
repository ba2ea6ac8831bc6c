#pragma once

#include <string>
#include <string_view>
#include <utility>

namespace qs::ui {

/// A text that is being typed, in UTF-8. It begins selected, so that the first letter takes its place.
class TextField {
 public:
  static constexpr std::size_t longest = 1000;  ///< characters

  explicit TextField(std::string text) : text_(std::move(text)), caret_(text_.size()), is_selected_(!text_.empty()) {}

  const std::string& text() const { return text_; }
  bool is_selected() const { return is_selected_; }

  /// Control characters are left out, but for line feeds.
  void type(std::string_view typed);
  void erase(bool forwards);
  void move(bool forwards);
  void move_to_end(bool forwards);
  void select_all() { *this = TextField(text_); }

  /// At most that many characters round the caret, which is a bar. A line feed is a pilcrow.
  std::string shown(std::size_t length) const;

 private:
  /// Where the next character starts, or the last one.
  std::size_t beside(std::size_t at, bool forwards) const;

  std::string text_;
  std::size_t caret_;
  bool is_selected_;
};

}  // namespace qs::ui
