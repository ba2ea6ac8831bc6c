#pragma once

#include "quarterstitch/ui/item.hpp"
#include "quarterstitch/ui/pieces.hpp"
#include "quarterstitch/ui/repeater.hpp"

namespace qs::ui {

/// What a menu did with some input.
enum class Response : std::uint8_t {
  none,
  moved,    ///< The focus moved, or the list scrolled.
  changed,  ///< The focused item has a new value, and its `on_change` has been called.
  chosen,   ///< The focused button was pressed, and its `on_press` has been called.
  back,     ///< The player asked to leave.
};

/// From one row of a menu to the next, in design units.
inline constexpr double row_pitch = 54;

/// A column of items, one of which has the focus. It scrolls when they do not all fit.
class Menu {
 public:
  explicit Menu(std::vector<Item> items = {}, std::size_t focus = 0);

  Response react(const input::Change& change, input::Time at);

  /// The items are where they were last placed or drawn.
  Response point(const input::Pointer& pointer);

  /// Repeats a held direction. Call it on every frame unless `is_still`.
  Response update(input::Time now);
  bool is_still() const { return repeater_.is_still(); }

  void place(const Box& box);

  /// Places the rows in the box, and draws them. The note and the hints are for the caller to draw.
  void draw(Graphics& graphics, const Box& box);

  /// What it takes to show every row.
  double height() const { return row_pitch * static_cast<double>(column_length()); }

  /// For a menu of buttons, which then never scrolls. Down goes through each column in turn; left and right go across.
  void set_columns(std::size_t columns) { columns_ = columns; }

  const std::vector<Item>& items() const { return items_; }

  /// Keeps the focus and the scrolling where they are. An item's own callback may call it.
  void set_items(std::vector<Item> items);

  std::size_t focus() const { return focus_; }

  /// Scrolls to the item; from a heading, the focus goes on to the next.
  void set_focus(std::size_t index);

  /// The focused item's note.
  std::string_view note() const;

  /// What confirming and going back do just now. With no `back`, that hint is left out.
  Hints hints(std::string back = "back") const;

  /// Where an item is, or nothing if it is scrolled out of view.
  std::optional<Box> box_of(std::size_t index) const;

 private:
  Response move(input::Action direction, bool wrap);
  Response activate();
  Response set_value(int value);
  Response step_value(int step);
  Response hover(Vec2 at);
  Response click(Vec2 at);
  Response drag(Vec2 at);
  Response scroll(int rows);
  Response move_across(bool right);
  std::size_t column_length() const { return (items_.size() + columns_ - 1) / columns_; }
  bool scrolls() const { return rows_ < items_.size(); }

  enum class Grip : std::uint8_t { none, slider, scroll_bar };

  std::vector<Item> items_;
  std::size_t columns_ = 1;
  std::size_t focus_ = 0;
  std::size_t first_ = 0;  ///< The top row in view.

  std::size_t rows_ = 0;  ///< How many are in view.
  Box box_;
  Grip grip_ = Grip::none;
  Repeater repeater_;
};

/// A menu as a whole page (see `draw_page`), with the focused item's note at its foot.
void draw_menu_page(Graphics& graphics, Menu& menu, std::string_view title, std::string_view hints, double width = 760);

/// A menu on a panel over whatever has been drawn, under a title and perhaps a subtitle, with its note and hints.
void draw_menu_card(Graphics& graphics, Menu& menu, std::string_view title, std::string_view subtitle,
                    std::string_view hints, double width = 460);

/// The same under a text of any length, which may be empty. It has a page's "Back" label.
void draw_message_card(Graphics& graphics, Menu& menu, std::string_view title, std::string_view text,
                       std::string_view hints, double width);

}  // namespace qs::ui
