#include <fmt/core.h>

#include <algorithm>

#include "quarterstitch/base/text.hpp"
#include "quarterstitch/formats/feel_file.hpp"
#include "quarterstitch/game/ghosts.hpp"
#include "quarterstitch/game/lookout.hpp"
#include "quarterstitch/game/screens.hpp"
#include "quarterstitch/render/labels.hpp"
#include "screens/pacer.hpp"
#include "screens/ribbons.hpp"

namespace qs::game {

namespace {
namespace play {

using input::Action;

std::optional<physics::Feel> practice_feel(const Context& context) {
  const std::string& name = context.profile.settings().practice_feel;
  if (name.empty()) return std::nullopt;
  const std::vector<std::string> shipped = context.data.feel_names();
  std::optional<physics::Feel> feel;
  if (std::ranges::count(shipped, name) > 0) feel = formats::load_feel(context.data.feel(name), context.data).value;
  if (!feel)
    context.toast(fmt::format("The practice feel '{}' cannot be read: using the room's own.", printable(name)));
  return feel;
}

Assists assists_of(const Context& context) {
  const storage::Settings& settings = context.profile.settings();
  return {.slowed = settings.speed < storage::full_speed,
          .no_unravelling = settings.no_unravelling,
          .feel = practice_feel(context)};
}

class PlayScreen final : public Screen {
 public:
  PlayScreen(Context& context, std::unique_ptr<Run> run) : context_(context), run_(std::move(run)) {}

  std::string_view name() const override { return "play"; }
  Run* run() const override { return run_.get(); }
  input::Mode controls_mode() const override { return input::Mode::play; }
  bool is_still() override { return false; }
  bool is_live() const override { return true; }
  bool can_be_drawn() override { return stage().can_be_drawn(); }

  /// The settings may have changed while it was covered, and time has passed.
  Transition enter(Time now) override {
    if (run_->take_chapter_opening()) return push(chapter_card_screen(context_, *run_));
    const storage::Settings& settings = context_.profile.settings();
    const bool is_helped = run_->rules().allows_help;
    assists_ = is_helped ? assists_of(context_) : Assists{};
    pacer_.emplace(context_, *run_, now, is_helped ? settings.speed : storage::full_speed,
                   [this](world::Keys keys) { tick(keys); });
    stage().race(settings.race_ghost && run_->session().is_players() ? ghost_of(context_, *run_) : std::nullopt);
    return {};
  }

  Transition handle(const Input& input) override {
    if (pacer_->asks_to_pause(input)) {
      pacer_->run_until(input.at);
      lookout_.rest();
      return push(pause_screen(context_, *run_));
    }
    if (input.has(Action::hint)) {
      pacer_->run_until(input.at);
      lookout_.rest();
      if (run_->can_hint()) return push(hint_screen(context_, *run_));
    }
    if (run_->session().is_cleared() && input.has(Action::retry) && run_->can_restart()) {
      run_->give_up();
      return enter(input.at);
    }
    pacer_->take(input);
    return {};
  }

  Transition update(Time now) override {
    pacer_->run_until(now);
    if (run_->rules().allows_help) lookout_.follow(run_->session());
    if (!stage().is_over()) return {};
    if (run_->rules().after_clear == RunRules::AfterClear::card) return push(cleared_screen(context_, *run_));
    return run_->advance() ? enter(now) : replace(speedrun_result_screen(context_, run_->attempt().value()));
  }

  void draw() override {
    run_->draw(pacer_->blend());
    if (pacer_->is_rewinding(stage())) pacer_->draw_rewind_cue(stage());
    if (lookout_.remedy())
      render::draw_ribbon(context_.graphics, dead_end_tags(context_, *lookout_.remedy()), render::Align::centre,
                          runner_on_screen(stage()), render::Shelf::under_the_dial);
    if (run_->attempt()) draw_clock(run_->attempt()->clock);
  }

 private:
  Stage& stage() const { return run_->stage(); }

  void tick(world::Keys keys) {
    stage().set_assists(assists_);  // On every tick, since live editing replaces the session under this screen.
    if (pacer_->is_rewinding(stage())) {
      stage().rewind();
    } else {
      run_->tick(keys);
    }
  }

  void draw_clock(const SpeedrunClock& clock) const {
    using render::Tag;
    std::vector<Tag> tags{
        {Tag::Kind::words, fmt::format("Room {} of {}", run_->room_number(), run_->room_count()), render::faint_ink},
        {Tag::Kind::figures, render::clock_text(clock.time())}};
    if (const std::optional<physics::Ticks> gap = clock.gap())
      tags.push_back({Tag::Kind::figures, gap_text(*gap), ink_of_gap(*gap)});
    render::draw_ribbon(context_.graphics, tags, render::Align::right, runner_on_screen(stage()));
  }

  Context& context_;
  std::unique_ptr<Run> run_;
  std::optional<Pacer> pacer_;  ///< From when play first begins.
  Assists assists_;
  Lookout lookout_{context_.adviser};
};

}  // namespace play
}  // namespace

ScreenPtr play_screen(Context& context, std::unique_ptr<Run> run) {
  return std::make_unique<play::PlayScreen>(context, std::move(run));
}

}  // namespace qs::game
