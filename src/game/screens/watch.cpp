#include <array>
#include <utility>

#include "live_screen.hpp"
#include "quarterstitch/game/ghosts.hpp"
#include "quarterstitch/input/prompts.hpp"
#include "quarterstitch/render/labels.hpp"

namespace qs::game {
namespace {

using input::Action;
using render::Tag;
using world::Key;

/// Time to find the runner before it sets off.
constexpr physics::Ticks lead_in = physics::to_ticks(0.6);

/// A route may hold a key for one tick, which nobody would see.
constexpr physics::Ticks shortest_glow = physics::to_ticks(0.12);

constexpr std::array<std::string_view, world::all_keys.size()> captions{"Left", "Right", "Up",   "Down",
                                                                        "Jump", "Turn",  "Retry"};

/// Whether a key is held on the tick before `clock`, or was pressed only just before it.
bool is_lit(const world::Route& route, Key key, physics::Ticks clock) {
  bool held = false;
  physics::Ticks pressed_at = -shortest_glow;
  for (const world::KeyChange& change : route) {
    if (change.tick >= clock) break;
    if (change.keys.has(key) && !held) pressed_at = change.tick;
    held = change.keys.has(key);
  }
  return held || clock - pressed_at < shortest_glow;
}

world::Keys keys_to_show(const world::Route& route) {
  world::Keys keys{Key::left, Key::right, Key::jump, Key::turn};
  for (const world::KeyChange& change : route) keys = keys | change.keys;
  return keys;
}

/// Plays a route on a stage of its own, so nothing that happens here can touch the player's run or records.
class WatchScreen final : public LiveScreen {
 public:
  WatchScreen(Context& context, Time now, std::string title, world::Route route, Return back)
      : LiveScreen(context, now, context.profile.settings().speed),
        title_(std::move(title)),
        route_(std::move(route)),
        shown_keys_(keys_to_show(route_)),
        shown_(context.graphics, Session(stage().session().shared_room(), route_)),
        back_(std::move(back)) {}

  std::string_view name() const override { return "watch"; }
  bool can_be_drawn() override { return shown_.can_be_drawn(); }

  Successor react(const input::Change& change, Time at) override {
    const input::Actions pressed = change.pressed;
    if (change.interrupted || pressed.has(Action::pause) || pressed.has(Action::back) || pressed.has(Action::confirm)) {
      return back_(at);
    }
    if (pressed.has(Action::retry)) {
      shown_.restart();
      waited_ = 0;
    }
    take(change, at);
    return nullptr;
  }

  Successor point(const input::Pointer& pointer, Time at) override {
    return pointer.kind == input::Pointer::Kind::press ? back_(at) : LiveScreen::point(pointer, at);
  }

  Successor update(Time now) override {
    run_until(now);
    return shown_.is_over() ? back_(now) : nullptr;
  }

  void draw() override {
    shown_.draw(key_names(), blend());
    if (is_rewinding()) return draw_rewind_cue(shown_);
    const std::array hint{Tag{Tag::Kind::words, hints({{Action::retry, "again"}, {Action::pause, "back"}})}};
    render::draw_ribbon(context().graphics, hint, render::Align::right, runner_on_screen(shown_));
    render::draw_ribbon(context().graphics, key_tags(), render::Align::left, runner_on_screen(shown_));
  }

 private:
  bool is_rewinding() const { return is_rewind_held() && !shown_.session().is_cleared(); }

  void on_tick(world::Keys /*keys*/) override {
    if (is_rewinding()) {
      shown_.rewind();
    } else if (waited_ < lead_in) {
      ++waited_;
    } else {
      const world::Events events = shown_.tick({});
      context().sounds.play(events, shown_.session().current());
    }
  }

  std::vector<Tag> key_tags() const {
    const Session& session = shown_.session();
    std::vector<Tag> tags{{Tag::Kind::words, title_, render::accent_ink}};
    for (const Key key : world::all_keys) {
      if (!shown_keys_.has(key)) continue;
      std::string text(captions[static_cast<std::size_t>(key)]);
      if (one_shot_keys.has(key)) text += ": " + prompt_for(input::action_for(key), context().controls);
      const bool lit = !session.is_cleared() && is_lit(route_, key, session.current().clock);
      tags.push_back({lit ? Tag::Kind::held_key : Tag::Kind::key, text, lit ? render::text_ink : render::faint_ink});
    }
    return tags;
  }

  std::string title_;
  world::Route route_;
  world::Keys shown_keys_;
  Stage shown_;
  Return back_;
  physics::Ticks waited_ = 0;
};

}  // namespace

Successor show_me_screen(Context& context, Time now, Return back) {
  std::optional<world::Route> proof = proof_of(context);
  if (proof) return std::make_unique<WatchScreen>(context, now, "Show me", std::move(*proof), std::move(back));
  context.toast("There is no route beside this room that clears it.");
  return nullptr;
}

Successor watch_ghost_screen(Context& context, Time now, Return back) {
  std::optional<world::Route> ghost = ghost_of(context);
  if (ghost) return std::make_unique<WatchScreen>(context, now, "Your best", std::move(*ghost), std::move(back));
  context.toast("This room has no ghost yet.");
  return nullptr;
}

}  // namespace qs::game
