#include "quarterstitch/ui/menu.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "row.hpp"

namespace qs::ui {
namespace {

using input::Action;

// In design units.
constexpr double row_gap = 10;
constexpr double column_gap = 14;
constexpr double scroll_bar_room = 34;
constexpr double scroll_bar_end = 30;  // Room for its arrows.
constexpr double grab_margin = 18;     // A slider's knob overhangs its tape.

constexpr std::uint32_t scroll_tape = 0xcdb891;
constexpr std::uint32_t scroll_knob = 0x3f9a8e;

/// The line that the scroll bar's knob runs along.
Box scroll_track(const Box& menu) {
  const double x = menu.max.x - scroll_bar_room / 4;
  return {{x, menu.min.y + scroll_bar_end}, {x, menu.max.y - scroll_bar_end}};
}

/// The nearest of `steps` equal steps from `from` to `to`.
int step_at(double place, double from, double to, std::size_t steps) {
  return static_cast<int>(std::lround(std::clamp((place - from) / (to - from), 0.0, 1.0) * static_cast<double>(steps)));
}

void draw_scroll_bar(Graphics& graphics, const Box& track, double share) {
  constexpr Vec2 half{4, 4};
  constexpr Vec2 to_arrow{0, 20};
  render::draw_tape(graphics, {track.min - half, track.max + half}, scroll_tape);
  if (share > 0) render::draw_chevron(graphics, track.min - to_arrow, {0, -1}, render::accent_ink);
  if (share < 1) render::draw_chevron(graphics, track.max + to_arrow, {0, 1}, render::accent_ink);
  render::draw_knob(graphics, lerp(track.min, track.max, share), 22, scroll_knob);
}

}  // namespace

Menu::Menu(std::vector<Item> items, std::size_t focus) : items_(std::move(items)) { set_focus(focus); }

Response Menu::react(const input::Change& change, input::Time at) {
  const std::optional<Action> direction = repeater_.react(change, at);
  if (change.interrupted) grip_ = Grip::none;
  if (change.pressed.has(Action::back)) return Response::back;
  if (items_.empty()) return Response::none;
  if (change.pressed.has(Action::confirm)) return activate();
  return direction ? move(*direction, true) : Response::none;
}

Response Menu::update(input::Time now) {
  const std::optional<Action> direction = repeater_.update(now);
  return direction && !items_.empty() ? move(*direction, false) : Response::none;
}

Response Menu::point(const input::Pointer& pointer) {
  using Event = input::Pointer::Kind;
  switch (pointer.kind) {
    case Event::move: return grip_ == Grip::none ? hover(pointer.at) : drag(pointer.at);
    case Event::press: return click(pointer.at);
    case Event::release: grip_ = Grip::none; break;
    case Event::wheel: return grip_ == Grip::none ? scroll(pointer.notches) : Response::none;
    case Event::back: return Response::back;
  }
  return Response::none;
}

void Menu::place(const Box& box) {
  if (box == box_) return;
  box_ = box;
  const double fitting = std::max(1.0, (box.max.y - box.min.y + row_gap / 2) / row_pitch);
  rows_ = columns_ > 1 ? items_.size() : std::min(items_.size(), static_cast<std::size_t>(fitting));
  first_ = std::min(first_, items_.size() - rows_);
  set_focus(focus_);
}

void Menu::draw(Graphics& graphics, const Box& box) {
  place(box);
  const bool listed = std::any_of(items_.begin(), items_.end(),
                                  [](const Item& item) { return !item.options.empty() || !item.detail.empty(); });
  for (std::size_t index = 0; index < items_.size(); ++index) {
    if (const auto row = box_of(index)) draw_row(graphics, items_[index], *row, index == focus_, listed);
  }
  if (!scrolls()) return;
  const double share = static_cast<double>(first_) / static_cast<double>(items_.size() - rows_);
  draw_scroll_bar(graphics, scroll_track(box_), share);
}

void Menu::set_items(std::vector<Item> items) {
  items_ = std::move(items);
  grip_ = Grip::none;
  if (rows_ > 0) place(std::exchange(box_, {}));
  set_focus(focus_);
}

void Menu::set_focus(std::size_t index) {
  if (items_.empty()) return;
  focus_ = std::min(index, items_.size() - 1);
  while (items_[focus_].kind == Item::Kind::heading && focus_ + 1 < items_.size()) ++focus_;
  if (rows_ == 0) return;
  const bool under_heading = focus_ > 0 && items_[focus_ - 1].kind == Item::Kind::heading;
  first_ = std::min(first_, under_heading ? focus_ - 1 : focus_);
  if (focus_ >= first_ + rows_) first_ = focus_ + 1 - rows_;
}

std::string_view Menu::note() const { return items_.empty() ? std::string_view() : items_[focus_].note; }

Hints Menu::hints(std::string back) const {
  Hints hints;
  if (!items_.empty() && items_[focus_].enabled) {
    const Item::Kind kind = items_[focus_].kind;
    if (kind == Item::Kind::slider) {
      hints = {{Action::left, "less"}, {Action::right, "more"}};
    } else {
      hints = {{Action::confirm, kind == Item::Kind::button ? "choose" : "change"}};
    }
  }
  if (!back.empty()) hints.push_back({Action::back, std::move(back)});
  return hints;
}

std::optional<Box> Menu::box_of(std::size_t index) const {
  if (index < first_ || index >= first_ + rows_) return std::nullopt;
  const std::size_t column = (index - first_) / column_length();
  const std::size_t row = (index - first_) % column_length();
  const double pitch = (box_.max.x - box_.min.x + column_gap) / static_cast<double>(columns_);
  const Vec2 corner =
      box_.min + Vec2{pitch * static_cast<double>(column), row_pitch * static_cast<double>(row) + row_gap / 2};
  return Box{corner, corner + Vec2{pitch - column_gap - (scrolls() ? scroll_bar_room : 0), row_pitch - row_gap}};
}

Response Menu::move_across(bool right) {
  const std::size_t column = focus_ / column_length();
  if (column == (right ? (items_.size() - 1) / column_length() : 0)) return Response::none;
  set_focus(right ? focus_ + column_length() : focus_ - column_length());
  return Response::moved;
}

Response Menu::move(Action direction, bool wrap) {
  grip_ = Grip::none;
  if (direction == Action::left || direction == Action::right) {
    if (columns_ > 1) return move_across(direction == Action::right);
    const int step = direction == Action::left ? -1 : 1;
    return wrap && items_[focus_].kind != Item::Kind::slider ? step_value(step)
                                                             : set_value(items_[focus_].value + step);
  }
  const std::size_t count = items_.size();
  const bool down = direction == Action::down;
  for (std::size_t distance = 1; distance < count; ++distance) {
    const std::size_t index = (down ? focus_ + distance : focus_ + count - distance) % count;
    if (!wrap && (index > focus_) != down) break;
    if (items_[index].kind == Item::Kind::heading) continue;
    set_focus(index);
    return Response::moved;
  }
  return Response::none;
}

Response Menu::activate() {
  const Item& item = items_[focus_];
  if (!item.enabled || item.kind == Item::Kind::slider) return Response::none;
  if (item.kind != Item::Kind::button) return step_value(1);
  if (const auto on_press = item.on_press) on_press();  // A copy, since it may replace the menu.
  return Response::chosen;
}

Response Menu::set_value(int value) {
  Item& item = items_[focus_];
  if (!item.enabled || value == item.value || value < 0 || value >= std::ssize(item.options)) return Response::none;
  item.value = value;
  if (const auto on_change = item.on_change) on_change(value);
  return Response::changed;
}

Response Menu::step_value(int step) {
  const int count = static_cast<int>(items_[focus_].options.size());
  return count == 0 ? Response::none : set_value((items_[focus_].value + step + count) % count);
}

Response Menu::hover(Vec2 at) {
  for (std::size_t index = 0; index < items_.size(); ++index) {
    const std::optional<Box> row = box_of(index);
    if (!row || !contains(*row, at) || items_[index].kind == Item::Kind::heading) continue;
    return std::exchange(focus_, index) == index ? Response::none : Response::moved;
  }
  return Response::none;
}

Response Menu::click(Vec2 at) {
  if (scrolls() && contains(box_, at) && at.x > box_.max.x - scroll_bar_room) {
    grip_ = Grip::scroll_bar;
    return drag(at);
  }
  const Response hovered = hover(at);
  const std::optional<Box> row = box_of(focus_);
  if (!row || !contains(*row, at)) return hovered;

  const Box control = control_of(*row);
  const bool on_control = at.x > control.min.x - grab_margin;
  if (on_control && items_[focus_].kind == Item::Kind::slider) {
    grip_ = Grip::slider;
    return drag(at);
  }
  if (on_control && items_[focus_].kind == Item::Kind::choice && at.x < centre_of(control).x) return step_value(-1);
  return activate();
}

Response Menu::drag(Vec2 at) {
  if (grip_ == Grip::scroll_bar) {
    const Box track = scroll_track(box_);
    return scroll(step_at(at.y, track.min.y, track.max.y, items_.size() - rows_) - static_cast<int>(first_));
  }
  const Box control = control_of(box_of(focus_).value_or(box_));
  return set_value(step_at(at.x, control.min.x, control.max.x, items_[focus_].options.size() - 1));
}

Response Menu::scroll(int rows) {
  if (rows_ == 0) return Response::none;
  const auto last = static_cast<int>(items_.size() - rows_);
  const auto first = static_cast<std::size_t>(std::clamp(static_cast<int>(first_) + rows, 0, last));
  if (std::exchange(first_, first) == first) return Response::none;
  const std::size_t bottom = first_ + rows_ - 1;
  focus_ = std::clamp(focus_, first_, bottom);
  if (items_[focus_].kind == Item::Kind::heading && rows_ > 1) focus_ = focus_ == bottom ? focus_ - 1 : focus_ + 1;
  return Response::moved;
}

}  // namespace qs::ui
