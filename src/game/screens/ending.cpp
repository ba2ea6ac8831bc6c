#include "quarterstitch/game/room_screen.hpp"
#include "quarterstitch/render/panel.hpp"

namespace qs::game {
namespace {

using input::Action;

class EndingScreen final : public RoomScreen {
 public:
  using RoomScreen::RoomScreen;

  std::string_view name() const override { return "ending"; }

  Successor react(const input::Change& change, Time at) override {
    if (change.pressed.has(Action::back)) return quit();
    return change.pressed.has(Action::confirm) ? next_room(at) : nullptr;
  }

  void draw() override {
    const Totals totals = playthrough().totals();
    draw_veiled_room();
    render::draw_card(context().graphics, {.title = "All sewn up!",
                                           .subtitle = "Thank you for playing",
                                           .rows = {{"Rooms", std::to_string(playthrough().room_count())},
                                                    {"Time", render::clock_text(totals.time)},
                                                    {"Turns", std::to_string(totals.turns)},
                                                    {"Unravels", std::to_string(totals.unravels)}},
                                           .footer = hints({{Action::confirm, "start over"}, {Action::back, "quit"}})});
  }
};

}  // namespace

Successor ending_screen(Context& context) { return std::make_unique<EndingScreen>(context); }

}  // namespace qs::game
