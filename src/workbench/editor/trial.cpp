#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "editor/editor_screens.hpp"
#include "quarterstitch/base/numbers.hpp"
#include "quarterstitch/game/run.hpp"
#include "quarterstitch/game/screen_stack.hpp"
#include "quarterstitch/game/screens.hpp"
#include "quarterstitch/render/labels.hpp"
#include "quarterstitch/ui/pieces.hpp"
#include "quarterstitch/workbench/placing.hpp"
#include "quarterstitch/world/check.hpp"

namespace qs::workbench {
namespace {

/// The game's own play screen, which is left wherever it would show a menu.
class TrialScreen final : public game::Screen {
 public:
  TrialScreen(Desk& desk, std::unique_ptr<game::Run> run)
      : desk_(desk), run_(*run), screens_(game::play_screen(desk.context, std::move(run))) {
    run_.take_first_sight();
    run_.listen([this](const game::Session& session) { desk_.take_clear(session); });
    desk.trail = {{{}}, {}};
  }

  std::string_view name() const override { return "trial"; }
  game::Run* run() const override { return &run_; }
  input::Mode controls_mode() const override { return input::Mode::play; }
  bool is_still() override { return false; }
  bool is_live() const override { return true; }
  bool can_be_drawn() override { return screens_.top().can_be_drawn(); }

  game::Transition enter(Time now) override {
    screens_.apply(game::unwind(), now);
    return {};
  }

  game::Transition handle(const game::Input& input) override {
    const SDL_Event& event = input.event;
    const bool is_the_key =
        event.type == SDL_KEYDOWN && event.key.repeat == 0 &&
        (event.key.keysym.scancode == SDL_SCANCODE_F5 || (input.letter() == 'p' && input.change.empty()));
    const bool is_the_button =
        event.type == SDL_CONTROLLERBUTTONDOWN && event.cbutton.button == SDL_CONTROLLER_BUTTON_BACK;
    if (is_the_key || is_the_button) return game::pop();
    screens_.handle(input);
    return unless_at_a_menu();
  }

  game::Transition update(Time now) override {
    screens_.update(now);
    follow_runner();
    return unless_at_a_menu();
  }

  void draw() override {
    screens_.top().draw();
    if (!screens_.is_at_bottom()) return;
    const std::array tags{
        render::Tag{render::Tag::Kind::words,
                    ui::hint_line({{input::Action::pause, "back to the editor"}}, desk_.context.controls)}};
    render::draw_ribbon(desk_.context.graphics, tags, render::Align::right, run_.stage().clearance());
  }

 private:
  game::Transition unless_at_a_menu() const {
    return screens_.top().menu() != nullptr ? game::pop() : game::Transition{};
  }

  /// Only the last few lives, and the last minute or so of each, are kept.
  void follow_runner() {
    constexpr std::size_t most_lives = 4;
    constexpr std::size_t most_points = 1500;
    constexpr double least_step = 8;  // px
    constexpr double longest_step = 160;
    const world::State& state = run_.session().current();
    auto& [lives, unravels] = desk_.trail;
    const world::Vec2 at = state.runner.position;
    if (state.phase == world::Phase::unravelling && (unravels.empty() || unravels.back() != at)) unravels.push_back(at);
    const world::Vec2 step = lives.back().empty() ? world::Vec2{least_step, 0} : at - lives.back().back();
    if (dot(step, step) > longest_step * longest_step ||
        (std::exchange(phase_, state.phase) == world::Phase::unravelling && phase_ == world::Phase::playing))
      lives.emplace_back();
    if (dot(step, step) >= least_step * least_step) lives.back().push_back(at);
    if (lives.back().size() > most_points) lives.back().erase(lives.back().begin());
    if (lives.size() > most_lives) lives.erase(lives.begin());
    if (unravels.size() > most_lives) unravels.erase(unravels.begin());
  }

  Desk& desk_;
  game::Run& run_;
  game::ScreenStack screens_;
  world::Phase phase_ = world::Phase::playing;
};

}  // namespace

game::Transition start_trial(Desk& desk, bool from_pointer) {
  if (desk.drawing.is_busy()) desk.drawing.cancel();
  desk.catch_up();
  const Cell cell = cell_at(desk.pointer);
  const world::Plan& plan = desk.drawing.plan();
  const bool is_sound = std::ranges::none_of(check(plan, world::Scrutiny::quick), &world::Problem::is_error);
  std::optional<game::Session> session(is_sound ? std::make_shared<const world::Room>(plan) : desk.drawing.shown());
  if (from_pointer) session = with_runner_in(*session, cell);
  if (!session || (!from_pointer && session->room().start() == world::far_off)) {
    desk.notify(
        session ? "The room needs a start." : fmt::format("{} is solid, sharp or outside the room.", cell_text(cell)),
        Tone::doubtful);
    return {};
  }
  const game::RoomList rooms{{desk.file.path(), std::string(formats::music_names[0]), std::move(session)}};
  return game::push(
      std::make_unique<TrialScreen>(desk, game::Run::open(desk.context, {.keeps_records = false}, rooms)));
}

}  // namespace qs::workbench
