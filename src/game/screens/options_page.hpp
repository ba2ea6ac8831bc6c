#pragma once

#include <utility>

#include "quarterstitch/game/screens.hpp"
#include "quarterstitch/ui/menu.hpp"

namespace qs::game {

/// A page that is one menu, whose items change the settings.
class OptionsPage : public Screen {
 public:
  Successor react(const input::Change& change, Time at) override { return answer(menu_.react(change, at), at); }
  Successor update(Time now) override { return answer(menu_.update(now), now); }
  bool is_still() const override { return menu_.is_still(); }

  Successor point(const input::Pointer& pointer, Time at) override {
    return answer(ui::asks_to_go_back(pointer, context_.graphics) ? ui::Response::back : menu_.point(pointer), at);
  }

 protected:
  OptionsPage(Context& context, Return back) : context_(context), back_(std::move(back)) {}

  Context& context() const { return context_; }
  const Return& back() const { return back_; }
  ui::Menu& menu() { return menu_; }

  /// The focused button was pressed.
  virtual Successor choose(Time at) = 0;

  /// Saves one setting, and puts it into effect.
  template <class Value>
  void set(Value storage::Settings::*setting, Value value) const {
    storage::Settings settings = context_.profile.settings();
    settings.*setting = std::move(value);
    context_.profile.set_settings(std::move(settings));
    context_.apply_settings();
  }

 private:
  Successor answer(ui::Response response, Time at) {
    using audio::MenuSound;
    switch (response) {
      case ui::Response::none: break;
      case ui::Response::moved:
      case ui::Response::changed: context_.sounds.play(MenuSound::move); break;
      case ui::Response::chosen: context_.sounds.play(MenuSound::confirm); return choose(at);
      case ui::Response::back: context_.sounds.play(MenuSound::back); return back_(at);
    }
    return nullptr;
  }

  Context& context_;
  Return back_;
  ui::Menu menu_;
};

}  // namespace qs::game
