#pragma once

#include <functional>
#include <stop_token>
#include <string>
#include <vector>

#include "quarterstitch/base/diagnostic.hpp"
#include "quarterstitch/game/context.hpp"
#include "quarterstitch/game/screen.hpp"
#include "quarterstitch/game/screen_menu.hpp"

// Cards that go over any screen.

namespace qs::game {

struct Card {
  std::string title;
  std::string text{};
  std::vector<Choice> choices{};
  double width = 620;  ///< In design units.
  std::size_t columns = 1;
};

/// `make` is asked again after each choice, so that the card shows what is so. Going back pops it.
ScreenPtr card_screen(Context& context, std::function<Card()> make);
ScreenPtr card_screen(Context& context, Card card);

/// Tells the first few errors, and prints them all. `remedies` go above the way back.
ScreenPtr errors_screen(Context& context, std::string title, const Diagnostics& diagnostics,
                        std::vector<Choice> remedies = {});

/// A button that leads where its deed says.
Choice choice_of(std::string label, Deed deed, std::string note = {}, bool enabled = true);

struct Question {
  std::string title;
  std::string note{};
  std::string text{};  ///< To begin with.
  bool has_lines = false;

  /// Says why an answer will not do, or nothing.
  std::function<std::string(const std::string&)> refusal = [](const std::string&) { return std::string(); };

  /// For one that will. It should take the screen off the stack.
  std::function<Transition(const std::string&)> then = [](const std::string&) { return pop(); };
};

/// Takes a text from the keyboard, or from keys on the screen for a mouse or a pad.
ScreenPtr text_entry_screen(Context& context, Question question);

/// Runs `work` on another thread, and then on this one the deed that it gives, which should take the screen off the
/// stack. Going back cancels it.
ScreenPtr errand_screen(Context& context, std::string doing, std::function<Deed(const std::stop_token&)> work);

}  // namespace qs::game
