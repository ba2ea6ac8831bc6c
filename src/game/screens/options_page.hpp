#pragma once

#include <utility>

#include "button_screen.hpp"

namespace qs::game {

/// A page that is one menu, whose items change the settings.
class OptionsPage : public MenuPage {
 public:
  using MenuPage::MenuPage;

 protected:
  /// Saves one setting, and puts it into effect.
  template <class Value>
  void set(Value storage::Settings::*setting, Value value) const {
    storage::Settings settings = context().profile.settings();
    settings.*setting = std::move(value);
    context().profile.set_settings(std::move(settings));
    context().apply_settings();
  }
};

}  // namespace qs::game
