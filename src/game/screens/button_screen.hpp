#pragma once

#include <utility>

#include "quarterstitch/game/room_screen.hpp"
#include "quarterstitch/ui/menu.hpp"

namespace qs::game {

/// A menu item, and where choosing it leads.
struct Way {
  ui::Item item;
  Return leads_to = nullptr;  ///< Left out, or giving null, the screen stays.
};

/// A menu over the room, whose buttons lead to other screens.
class ButtonScreen : public RoomScreen {
 public:
  using RoomScreen::RoomScreen;

  input::Mode controls_mode() const override { return input::Mode::menu; }
  bool is_still() const override { return menu_.is_still(); }
  Successor react(const input::Change& change, Time at) override { return follow(menu_.react(change, at), at); }
  Successor point(const input::Pointer& pointer, Time at) override { return follow(menu_.point(pointer), at); }
  Successor update(Time now) override { return follow(menu_.update(now), now); }

 protected:
  /// `focus` is the label to start on; by default, the first.
  void offer(const std::vector<Way>& ways, std::string_view focus = {});

  /// The focused button was pressed. By default, it leads where its `Way` does.
  virtual Successor choose(Time now);

  virtual Successor go_back(Time /*now*/) { return nullptr; }

  /// To the list that the room came from: the map, or "My rooms".
  Way way_to_rooms() const;
  Way way_to_quit() const;

  ui::Menu& menu() { return menu_; }

  /// Makes the sound of what the menu did, and goes where that leads.
  Successor follow(ui::Response response, Time now);

 private:
  ui::Menu menu_;
  std::vector<Return> targets_;
};

/// A menu on a whole page, with a "Back" label.
class MenuPage : public ButtonScreen {
 public:
  MenuPage(Context& context, Return back) : ButtonScreen(context), back_(std::move(back)) {}

  Successor point(const input::Pointer& pointer, Time at) override {
    return follow(ui::asks_to_go_back(pointer, context().graphics) ? ui::Response::back : menu().point(pointer), at);
  }

 protected:
  const Return& back() const { return back_; }

 private:
  Successor go_back(Time now) final { return back_(now); }

  Return back_;
};

}  // namespace qs::game
