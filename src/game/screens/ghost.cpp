#include <utility>

#include "button_screen.hpp"
#include "quarterstitch/game/ghosts.hpp"

namespace qs::game {
namespace {

class GhostScreen final : public ButtonScreen {
 public:
  GhostScreen(Context& context, Return back)
      : ButtonScreen(context), back_(std::move(back)), has_ghost_(ghost_of(context).has_value()) {
    const auto set_racing = [&context](bool racing) {
      storage::Settings settings = context.profile.settings();
      settings.race_ghost = racing;
      context.profile.set_settings(std::move(settings));
    };
    const Return here = [&context, back = back_](Time) { return ghost_screen(context, back); };
    Way watch{ui::button("Watch", {}, "See your best run, with its keys."),
              [&context, here](Time now) { return watch_ghost_screen(context, now, here); }};
    Way save{ui::button(
        "Export", [&context] { export_ghost(context); }, "Save your best run as a route file.")};
    watch.item.enabled = save.item.enabled = has_ghost_;
    offer({{ui::toggle("Race it", context.profile.settings().race_ghost, set_racing,
                       "Your best run plays beside you, in every room.")},
           watch,
           save,
           {ui::button("Back"), back_}});
  }

  std::string_view name() const override { return "ghost"; }

  void draw() override {
    draw_veiled_room();
    ui::draw_menu_card(context().graphics, menu(), "Ghost", summary(), hints(menu().hints()), width);
  }

 private:
  static constexpr double width = 540;

  Successor go_back(Time now) override { return back_(now); }

  std::string summary() const {
    Profile& profile = context().profile;
    if (const storage::BestRun* const best = profile.best(playthrough().file(), stage().session().room().plan())) {
      return "Your best run: " + render::clock_text(best->time);
    }
    return profile.record(playthrough().file()).best ? "Your ghost ran another version of this room"
                                                     : "Clear this room without assists to leave a ghost";
  }

  Return back_;
  bool has_ghost_;
};

}  // namespace

Successor ghost_screen(Context& context, Return back) {
  return std::make_unique<GhostScreen>(context, std::move(back));
}

}  // namespace qs::game
