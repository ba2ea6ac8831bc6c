#include <algorithm>

#include "live_screen.hpp"
#include "quarterstitch/base/text.hpp"
#include "quarterstitch/formats/feel_file.hpp"

namespace qs::game {
namespace {

using input::Action;

std::optional<physics::Feel> practice_feel(const Context& context) {
  const std::string& name = context.profile.settings().practice_feel;
  if (name.empty()) return std::nullopt;
  const std::vector<std::string> shipped = context.data.feel_names();
  std::optional<physics::Feel> feel;
  if (std::ranges::count(shipped, name) > 0) feel = formats::load_feel(context.data.feel(name), context.data).value;
  if (!feel) context.toast("The practice feel '" + printable(name) + "' cannot be read: using the room's own.");
  return feel;
}

Assists assists_of(const Context& context) {
  const storage::Settings& settings = context.profile.settings();
  return {.slowed = settings.speed < storage::full_speed,
          .no_unravelling = settings.no_unravelling,
          .feel = practice_feel(context)};
}

class PlayScreen final : public LiveScreen {
 public:
  PlayScreen(Context& context, Time now)
      : LiveScreen(context, now, context.profile.settings().speed), assists_(assists_of(context)) {
    call_ghost();
  }

  std::string_view name() const override { return "play"; }
  bool shows_bare_room() const override { return true; }

  Successor react(const input::Change& change, Time at) override {
    if (change.interrupted || change.pressed.has(Action::pause)) {
      run_until(at);
      return pause_screen(context());
    }
    if (stage().session().is_cleared() && change.pressed.has(Action::retry)) return restart_room(at);
    take(change, at);
    return nullptr;
  }

  Successor update(Time now) override {
    run_until(now);
    return stage().is_over() ? cleared_screen(context()) : nullptr;
  }

  void draw() override {
    draw_room(blend());
    if (is_rewinding()) draw_rewind_cue(stage());
  }

 private:
  bool is_rewinding() const { return is_rewind_held() && !stage().session().is_cleared(); }

  void on_tick(world::Keys keys) override {
    stage().set_assists(assists_);  // On every tick, since live editing replaces the session under this screen.
    if (is_rewinding()) {
      stage().rewind();
    } else {
      run_tick(keys);
    }
  }

  Assists assists_;
};

}  // namespace

Successor play_screen(Context& context, Time now) { return std::make_unique<PlayScreen>(context, now); }

}  // namespace qs::game
