#include <fmt/core.h>

#include <utility>

#include "quarterstitch/game/ghosts.hpp"
#include "quarterstitch/game/posting.hpp"
#include "quarterstitch/game/screen_menu.hpp"
#include "quarterstitch/game/screens.hpp"

namespace qs::game {

namespace {
namespace ghost {

constexpr double width = 540;  // In design units.

class GhostScreen final : public Screen {
 public:
  GhostScreen(Context& context, Run& run)
      : context_(context), run_(run), menu_(ScreenMenu::on_card(context, [] { return pop(); })) {
    const auto set_racing = [&context](bool racing) { context.set(&storage::Settings::race_ghost, racing); };
    Choice watch{ui::button("Watch", {}, "See your best run, with its keys."),
                 [&] { return push(watch_ghost_screen(context, run)); }};
    const auto export_it = [&] { export_ghost(context, run); };
    Choice save{ui::button("Export", export_it, "Save your best run as a route file.")};
    Choice send{ui::button("Copy as a code", {}, "The room and your best run, for a friend to race."),
                [&] { return copy_code(context, run.file(), ghost_of(context, run)); }};
    watch.item.enabled = save.item.enabled = send.item.enabled = ghost_of(context, run).has_value();
    const bool has_friend = friends_ghost(run).has_value();
    Choice expert{ui::toggle(
        has_friend ? "Race your friend" : "Race the expert", run.races_expert(),
        [&run](bool races) { run.race_expert(races); },
        has_friend ? "The ghost that came with this room."
                   : "Once you have cleared a room, its proof can run in place of your ghost.")};
    expert.item.enabled = can_race_expert(context, run);
    menu_.offer({{ui::toggle("Race it", context.profile.settings().race_ghost, set_racing,
                             "Your best run plays beside you, in every room.")},
                 expert,
                 watch,
                 save,
                 send,
                 {ui::button("Back"), [] { return pop(); }}});
  }

  std::string_view name() const override { return "ghost"; }
  ScreenMenu* menu() override { return &menu_; }

  void draw() override {
    run_.draw_veiled();
    ui::draw_menu_card(context_.graphics, menu_.widget(), "Ghost", summary(), menu_.hints(), width);
  }

 private:
  std::string summary() const {
    Profile& profile = context_.profile;
    if (const storage::BestRun* const best = profile.best(run_.file(), run_.session().room().plan())) {
      return fmt::format("Your best run: {}", render::clock_text(best->time));
    }
    return profile.record(run_.file()).best ? "Your ghost ran another version of this room"
                                            : "Clear this room without assists to leave a ghost";
  }

  Context& context_;
  Run& run_;
  ScreenMenu menu_;
};

}  // namespace ghost
}  // namespace

ScreenPtr ghost_screen(Context& context, Run& run) { return std::make_unique<ghost::GhostScreen>(context, run); }

}  // namespace qs::game
