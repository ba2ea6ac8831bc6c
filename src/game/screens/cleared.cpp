#include "quarterstitch/game/room_screen.hpp"
#include "quarterstitch/render/panel.hpp"

namespace qs::game {
namespace {

using input::Action;

class ClearedScreen final : public RoomScreen {
 public:
  using RoomScreen::RoomScreen;

  std::string_view name() const override { return "cleared"; }

  Successor react(const input::Change& change, Time at) override {
    if (change.pressed.has(Action::pause)) return pause_screen(context());
    if (change.pressed.has(Action::retry)) return restart_room(at);
    if (!change.pressed.has(Action::confirm)) return nullptr;
    if (is_only_room()) return restart_room(at);
    return playthrough().is_last_room() ? ending_screen(context()) : next_room(at);
  }

  void draw() override {
    const world::Plan& plan = stage().session().room().plan();
    const world::State& state = stage().session().current();
    render::Card card{.title = "Zipped up!", .subtitle = plan.name, .rows = {}, .footer = footer()};
    card.rows.push_back({"Time", render::clock_text(state.clock)});
    if (plan.par) card.rows.push_back({"Par", render::clock_text(physics::to_ticks(*plan.par))});
    card.rows.push_back({"Turns", std::to_string(state.turns)});
    card.rows.push_back({"Unravels", std::to_string(state.unravels)});
    draw_veiled_room();
    render::draw_card(context().graphics, card);
  }

 private:
  bool is_only_room() const { return playthrough().room_count() == 1; }

  std::string footer() const {
    if (is_only_room()) return hints({{Action::confirm, "play again"}, {Action::pause, "menu"}});
    return hints(
        {{Action::confirm, playthrough().is_last_room() ? "finish" : "next room"}, {Action::retry, "play again"}});
  }
};

}  // namespace

Successor cleared_screen(Context& context) { return std::make_unique<ClearedScreen>(context); }

}  // namespace qs::game
