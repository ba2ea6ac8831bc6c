#include <utility>

#include "live_screen.hpp"
#include "quarterstitch/render/labels.hpp"
#include "speedrun_attempt.hpp"

namespace qs::game {
namespace {

using render::Tag;

/// One room of a speedrun. It never rewinds, slows or gives its session an assist, whatever the settings say.
class SpeedrunPlayScreen final : public LiveScreen {
 public:
  SpeedrunPlayScreen(Context& context, Attempt attempt, Time now)
      : LiveScreen(context, now, storage::full_speed), attempt_(std::move(attempt)) {
    call_ghost();
  }

  std::string_view name() const override { return "speedrun play"; }
  bool shows_bare_room() const override { return true; }

  Successor react(const input::Change& change, Time at) override {
    if (change.interrupted || change.pressed.has(input::Action::pause)) {
      run_until(at);
      return speedrun_pause_screen(context(), attempt_);
    }
    take(change, at);
    return nullptr;
  }

  Successor update(Time now) override {
    run_until(now);
    if (!stage().is_over()) return nullptr;
    return playthrough().advance() ? speedrun_play_screen(context(), attempt_, now)
                                   : speedrun_result_screen(context(), attempt_);
  }

  void draw() override {
    draw_room(blend());
    const std::string place =
        std::to_string(playthrough().room_number()) + " of " + std::to_string(playthrough().room_count());
    std::vector<Tag> tags{{Tag::Kind::words, "Room " + place, render::faint_ink},
                          {Tag::Kind::figures, render::clock_text(attempt_.clock.time())}};
    if (const std::optional<physics::Ticks> gap = attempt_.clock.gap()) {
      tags.push_back({Tag::Kind::figures, gap_text(*gap), ink_of_gap(*gap)});
    }
    render::draw_ribbon(context().graphics, tags, render::Align::right, runner_on_screen(stage()));
  }

 private:
  /// The clock stands while the runner leaves by the zipper.
  void on_tick(world::Keys keys) override {
    const Session& session = stage().session();
    const bool was_cleared = session.is_cleared();
    run_tick(keys);
    if (was_cleared) return;
    attempt_.clock.tick();
    if (!session.is_cleared()) return;
    attempt_.clock.split();
    context().profile.record_clear(playthrough().file(), session.room().plan(), session.current(), session.recording(),
                                   session.is_assisted());
  }

  Attempt attempt_;
};

}  // namespace

Successor speedrun_play_screen(Context& context, Attempt attempt, Time now) {
  return std::make_unique<SpeedrunPlayScreen>(context, std::move(attempt), now);
}

Successor start_speedrun(Context& context, Course course, Return leave, Time now) {
  const formats::Campaign& campaign = context.campaign;
  std::vector<Stop> stops = course.chapter ? stops_of(campaign.chapters.at(*course.chapter)) : stops_of(campaign);
  if (!context.playthrough.start(Mode::speedrun, std::move(stops))) return nullptr;
  const storage::Speedrun* const best = context.profile.best_speedrun(course.rooms(campaign));
  const SpeedrunClock clock(best != nullptr ? std::optional(*best) : std::nullopt);
  return speedrun_play_screen(context, {course, clock, std::move(leave)}, now);
}

}  // namespace qs::game
