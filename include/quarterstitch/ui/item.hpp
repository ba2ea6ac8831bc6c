#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace qs::ui {

/// One row of a menu. Make one with the functions below.
struct Item {
  enum class Kind : std::uint8_t { heading, button, toggle, slider, choice };

  Kind kind = Kind::button;
  std::string label;
  std::string note;                  ///< A line of explanation, shown while it has the focus.
  std::string detail;                ///< On the right of a button.
  bool enabled = true;               ///< A disabled item takes the focus, to show its note, but does nothing.
  std::vector<std::string> options;  ///< What each value is called. Empty for a heading or a button.
  int value = 0;                     ///< An index into `options`.
  std::function<void(int)> on_change;
  std::function<void()> on_press;
  bool note_is_news = false;  ///< The note says what just happened, and stands out.
};

Item heading(std::string label);

/// `on_press` may be empty: the menu's response also says which button was chosen.
Item button(std::string label, std::function<void()> on_press = {}, std::string note = {});

Item toggle(std::string label, bool on, std::function<void(bool)> on_change, std::string note = {});

/// The values of a slider, in percent.
struct Percentages {
  int least = 0;
  int most = 100;
  int step = 10;
};

Item slider(std::string label, int percent, Percentages range, std::function<void(int)> on_change,
            std::string note = {});

/// `on_change` is given the index of the option.
Item choice(std::string label, std::vector<std::string> options, int chosen, std::function<void(int)> on_change,
            std::string note = {});

}  // namespace qs::ui
