#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "quarterstitch/base/text.hpp"
#include "quarterstitch/formats/feel_file.hpp"
#include "quarterstitch/game/endless.hpp"
#include "quarterstitch/game/ghosts.hpp"
#include "quarterstitch/game/lookout.hpp"
#include "quarterstitch/game/screens.hpp"
#include "quarterstitch/input/turn_queue.hpp"
#include "quarterstitch/render/labels.hpp"
#include "quarterstitch/world/parts/turn_budget.hpp"
#include "screens/coaching.hpp"
#include "screens/notices.hpp"
#include "screens/pacer.hpp"
#include "screens/ribbons.hpp"

namespace qs::game {

namespace {
namespace play {

using input::Action;

/// For so long after a lesson the hint key still sends the coach away, and asks for no hint, which would cost stars.
constexpr Time heeding_time = std::chrono::seconds{2};
constexpr double parting_seconds = 4;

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

input::TurnQueue::Moment moment_for_a_turn(const Session& session) {
  using Moment = input::TurnQueue::Moment;
  if (session.current().phase != world::Phase::playing) return Moment::lost;
  return turn_refusal(session.room(), session.current()) == world::Event::turn_too_soon ? Moment::too_soon
                                                                                        : Moment::open;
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
    if (run_->take_first_sight() && session().is_waiting() && !fits(session().room(), context_.graphics))
      return push(look_screen(context_, *run_, Looking::on_arrival));
    const storage::Settings& settings = context_.profile.settings();
    const bool is_helped = run_->rules().allows_help;
    assists_ = is_helped ? assists_of(context_) : Assists{};
    pacer_.emplace(context_, *run_, now, is_helped ? settings.speed : storage::full_speed,
                   [this](world::Keys keys) { tick(keys); });
    expert_ = run_->races_expert() ? expert_of(*run_) : std::nullopt;
    stage().race(expert_ ? expert_->route : own_ghost());
    turns_ = {};
    follow_coach();
    return {};
  }

  Transition handle(const Input& input) override {
    if (input.is_leftover() && session().is_waiting()) return {};
    if (pacer_->asks_to_pause(input)) return stop_for(input, pause_screen(context_, *run_));
    if (input.has(Action::look) && !session().is_cleared())
      return stop_for(input, look_screen(context_, *run_, Looking::while_held));
    if (input.has(Action::hint)) {
      pacer_->run_until(input.at);
      lookout_.rest();
      if (coach_.lesson() || input.at < coach_heeds_until_) {
        Coach::dismiss(context_.profile);
        notices_.say({{render::Tag::Kind::words, "How to play, in the menu, brings the coach back"}}, parting_seconds);
      } else if (run_->can_hint()) {
        return push(hint_screen(context_, *run_));
      }
    }
    if (session().is_cleared() && input.has(Action::retry) && run_->can_restart()) {
      run_->give_up();
      return enter(input.at);
    }
    pacer_->take(input);
    return {};
  }

  Transition update(Time now) override {
    pacer_->run_until(now);
    if (coach_.lesson()) coach_heeds_until_ = now + heeding_time;
    if (run_->can_search()) lookout_.follow(session());
    if (run_->endless() && (stage().is_over() || is_out_of_lives()))
      return push(endless_screen(context_, run_->endless(), run_.get()));
    if (!stage().is_over()) return {};
    if (run_->rules().after_clear == RunRules::AfterClear::card) return push(cleared_screen(context_, *run_));
    return run_->advance() ? enter(now) : replace(speedrun_result_screen(context_, run_->attempt().value()));
  }

  void draw() override {
    run_->draw(pacer_->blend());
    if (run_->attempt()) draw_clock(run_->attempt()->clock);
    if (run_->endless()) draw_lives(*run_->endless());
    if (expert_) draw_experts_time(*expert_);
    if (pacer_->is_rewinding(stage())) return pacer_->draw_rewind_cue(stage());
    if (const std::optional<Lesson> lesson = coach_.lesson()) return draw_lesson(*lesson);
    if (const std::vector<render::Tag> tags = notice(); !tags.empty())
      render::draw_notice(context_.graphics, tags, stage().clearance());
  }

 private:
  Stage& stage() const { return run_->stage(); }
  const Session& session() const { return run_->session(); }

  /// Once the last unravel has been seen.
  bool is_out_of_lives() const {
    return run_->endless()->lives_left() == 0 && session().current().phase != world::Phase::unravelling;
  }

  Transition stop_for(const Input& input, ScreenPtr screen) {
    pacer_->run_until(input.at);
    lookout_.rest();
    return push(std::move(screen));
  }

  std::optional<world::Route> own_ghost() const {
    return context_.profile.settings().race_ghost && session().is_players() ? ghost_of(context_, *run_) : std::nullopt;
  }

  /// The arrow beside the runner waits until the coach has said what it means.
  void follow_coach() {
    coaching_ = coaching_in(context_, *run_);
    stage().set_turn_cue_shown(coaching_ == Coach::Room::none || coach_.has_taught(Lesson::turn) ||
                               coach_.lesson() == Lesson::turn || session().current().turns > 0);
  }

  void tick(world::Keys held) {
    stage().set_assists(assists_);  // On every tick, since live editing replaces the session under this screen.
    if (pacer_->is_rewinding(stage())) {
      turns_.pass(held, input::TurnQueue::Moment::lost);
      stage().rewind();
      return;
    }
    const std::optional<world::Keys> keys = coach_.pass(session(), coaching_, held);
    if (coaching_ != Coach::Room::none) follow_coach();
    if (!keys) {
      ++held_for_;
      return stage().idle();
    }
    const bool queues = context_.profile.settings().queue_turns;
    notices_.on_tick(*run_, run_->tick(queues ? turns_.pass(*keys, moment_for_a_turn(session())) : *keys));
  }

  std::vector<render::Tag> notice() const {
    if (session().restart_progress() == 0 && lookout_.remedy()) return dead_end_tags(context_, *lookout_.remedy());
    return notices_.tags();
  }

  void draw_experts_time(const Expert& expert) const {
    using render::Tag;
    const std::array tags{
        Tag{Tag::Kind::words, expert.is_friend ? "Racing a friend" : "Racing the expert", render::faint_ink},
        Tag{Tag::Kind::figures, render::clock_text(expert.time)}};
    render::draw_ribbon(context_.graphics, tags, render::Align::right, stage().clearance());
  }

  void draw_lesson(Lesson lesson) const {
    const world::State& state = session().current();
    render::draw_rewind_border(context_.graphics, 0);
    render::draw_prompt(context_.graphics, prompt_of(context_, lesson, state), state.runner.position - stage().origin(),
                        physics::to_seconds(held_for_), stage().clearance());
  }

  void draw_lives(const Endless& endless) const {
    using render::Tag;
    const std::array tags{Tag{Tag::Kind::words, fmt::format("Room {}", endless.rooms().size()), render::faint_ink},
                          Tag{Tag::Kind::words, counted(endless.lives_left(), "{} unravel left", "{} unravels left")}};
    render::draw_ribbon(context_.graphics, tags, render::Align::right, stage().clearance());
  }

  void draw_clock(const SpeedrunClock& clock) const {
    using render::Tag;
    std::vector<Tag> tags{
        {Tag::Kind::words, fmt::format("Room {} of {}", run_->room_number(), run_->room_count()), render::faint_ink},
        {Tag::Kind::figures, render::clock_text(clock.time())}};
    if (const std::optional<physics::Ticks> gap = clock.gap())
      tags.push_back({Tag::Kind::figures, render::gap_text(*gap), ink_of_gap(*gap)});
    render::draw_ribbon(context_.graphics, tags, render::Align::right, stage().clearance());
  }

  Context& context_;
  std::unique_ptr<Run> run_;
  std::optional<Pacer> pacer_;  ///< From when play first begins.
  Assists assists_;
  Lookout lookout_{context_.adviser};
  Coach coach_{context_.profile};
  Coach::Room coaching_ = Coach::Room::none;
  physics::Ticks held_for_ = 0;  ///< By the coach, in all.
  Time coach_heeds_until_{};
  input::TurnQueue turns_;
  std::optional<Expert> expert_;  ///< While that is the ghost.
  Notices notices_{context_};
};

}  // namespace play
}  // namespace

ScreenPtr play_screen(Context& context, std::unique_ptr<Run> run) {
  return std::make_unique<play::PlayScreen>(context, std::move(run));
}

}  // namespace qs::game
