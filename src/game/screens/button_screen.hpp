#pragma once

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

  virtual Successor go_back(Time /*now*/) { return nullptr; }

  /// To the list that the room came from: the map, or "My rooms".
  Way way_to_rooms() const;
  Way way_to_quit() const;

  ui::Menu& menu() { return menu_; }

 private:
  Successor follow(ui::Response response, Time now);

  ui::Menu menu_;
  std::vector<Return> targets_;
};

}  // namespace qs::game
