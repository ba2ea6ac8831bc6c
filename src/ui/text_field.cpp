#include "quarterstitch/ui/text_field.hpp"

#include <algorithm>
#include <string>
#include <string_view>

#include "quarterstitch/base/text.hpp"
#include "quarterstitch/render/wording.hpp"

namespace qs::ui {

std::size_t TextField::beside(std::size_t at, bool forwards) const {
  constexpr int continuation = 0x80;
  if (at == (forwards ? text_.size() : 0)) return at;
  do {
    forwards ? ++at : --at;
  } while (at > 0 && at < text_.size() && (text_[at] & 0xc0) == continuation);
  return at;
}

void TextField::type(std::string_view typed) {
  if (is_selected_) erase(false);
  const std::string clean = render::without_controls(typed);
  if (character_count(text_) + character_count(clean) > longest) return;
  text_.insert(caret_, clean);
  caret_ += clean.size();
}

void TextField::erase(bool forwards) {
  if (is_selected_) return void(*this = TextField(""));
  const std::size_t other = beside(caret_, forwards);
  text_.erase(std::min(caret_, other), std::max(caret_, other) - std::min(caret_, other));
  caret_ = std::min(caret_, other);
}

void TextField::move(bool forwards) {
  if (is_selected_) return move_to_end(forwards);
  caret_ = beside(caret_, forwards);
}

void TextField::move_to_end(bool forwards) {
  is_selected_ = false;
  caret_ = forwards ? text_.size() : 0;
}

std::string TextField::shown(std::size_t length) const {
  std::size_t first = caret_;
  std::size_t end = caret_;
  for (std::size_t count = 0; count < length; ++count) {
    const bool goes_on = first == 0 || (count % 3 == 2 && end < text_.size());
    goes_on ? end = beside(end, true) : first = beside(first, false);
  }
  std::string window = text_.substr(first, end - first);
  if (!is_selected_) window.insert(caret_ - first, "|");
  for (std::size_t at = window.find('\n'); at != std::string::npos; at = window.find('\n', at))
    window.replace(at, 1, "¶");
  return (first > 0 ? "…" : "") + window + (end < text_.size() ? "…" : "");
}

}  // namespace qs::ui
