#include "button_screen.hpp"

#include <utility>

namespace qs::game {

void ButtonScreen::offer(const std::vector<Way>& ways, std::string_view focus) {
  std::vector<ui::Item> items;
  std::size_t focused = 0;
  targets_.clear();
  for (const Way& way : ways) {
    if (way.item.label == focus) focused = items.size();
    items.push_back(way.item);
    targets_.push_back(way.leads_to);
  }
  menu_ = ui::Menu(std::move(items), focused);
}

Way ButtonScreen::way_to_rooms() const {
  Context& game = context();
  const Return to_title = [&game](Time) { return title_screen(game); };
  const auto leave = [&game] {
    give_up(game);
    game.playthrough.go_to(game.playthrough.room_number());  // Lets go of the pictures of this room and the next.
  };
  if (playthrough().mode() == Mode::own_room) {
    return {ui::button("My rooms", leave), [&game, to_title](Time) { return my_rooms_screen(game, to_title); }};
  }
  return {ui::button("Map", leave), [&game, to_title](Time) { return map_screen(game, to_title); }};
}

Way ButtonScreen::way_to_quit() const {
  return {ui::button("Quit"), [this](Time) { return quit(); }};
}

Successor ButtonScreen::follow(ui::Response response, Time now) {
  using audio::MenuSound;
  if (response == ui::Response::none) return nullptr;
  if (response == ui::Response::back) {
    Successor before = go_back(now);
    if (before) context().sounds.play(MenuSound::back);
    return before;
  }
  const bool chosen = response == ui::Response::chosen;
  context().sounds.play(chosen ? MenuSound::confirm : MenuSound::move);
  return chosen ? choose(now) : nullptr;
}

Successor ButtonScreen::choose(Time now) {
  const Return& target = targets_.at(menu_.focus());
  return target ? target(now) : nullptr;
}

}  // namespace qs::game
