#include <fmt/core.h>

#include <array>
#include <utility>

#include "quarterstitch/game/ghosts.hpp"
#include "quarterstitch/game/screens.hpp"
#include "quarterstitch/input/prompts.hpp"
#include "quarterstitch/render/labels.hpp"
#include "quarterstitch/ui/pieces.hpp"
#include "screens/pacer.hpp"

namespace qs::game {

namespace {
namespace watch {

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
class WatchScreen final : public Screen {
 public:
  WatchScreen(Context& context, const Run& run, std::string title, world::Route route)
      : context_(context),
        run_(run),
        title_(std::move(title)),
        route_(std::move(route)),
        shown_keys_(keys_to_show(route_)),
        shown_(context.graphics, Session(run.session().shared_room(), route_)) {}

  std::string_view name() const override { return "watch"; }
  input::Mode controls_mode() const override { return input::Mode::play; }
  bool is_still() override { return false; }
  bool is_live() const override { return true; }
  bool can_be_drawn() override { return shown_.can_be_drawn(); }

  Transition enter(Time now) override {
    pacer_.emplace(context_, run_, now, context_.profile.settings().speed, [this](world::Keys) { tick(); });
    return {};
  }

  Transition handle(const Input& input) override {
    const bool is_click = input.pointer && input.pointer->kind == input::Pointer::Kind::press;
    if (pacer_->asks_to_pause(input) || input.has(Action::back) || input.has(Action::confirm) || is_click) return pop();
    if (input.has(Action::retry)) {
      shown_.restart();
      waited_ = 0;
    }
    pacer_->take(input);
    return {};
  }

  Transition update(Time now) override {
    pacer_->run_until(now);
    return shown_.is_over() ? pop() : Transition{};
  }

  void draw() override {
    shown_.draw(context_.key_names(), pacer_->blend());
    if (pacer_->is_rewinding(shown_)) return pacer_->draw_rewind_cue(shown_);
    const std::array hint{
        Tag{Tag::Kind::words, ui::hint_line({{Action::retry, "again"}, {Action::pause, "back"}}, context_.controls)}};
    render::draw_ribbon(context_.graphics, hint, render::Align::right, runner_on_screen(shown_));
    render::draw_ribbon(context_.graphics, key_tags(), render::Align::left, runner_on_screen(shown_));
  }

 private:
  void tick() {
    if (pacer_->is_rewinding(shown_)) {
      shown_.rewind();
    } else if (waited_ < lead_in) {
      ++waited_;
    } else {
      const world::Events events = shown_.tick({});
      context_.sounds.play(events, shown_.session().current());
    }
  }

  std::vector<Tag> key_tags() const {
    const Session& session = shown_.session();
    std::vector<Tag> tags{{Tag::Kind::words, title_, render::accent_ink}};
    for (const Key key : world::all_keys) {
      if (!shown_keys_.has(key)) continue;
      std::string text(captions[static_cast<std::size_t>(key)]);
      if (one_shot_keys.has(key))
        text = fmt::format("{}: {}", text, prompt_for(input::action_for(key), context_.controls));
      const bool lit = !session.is_cleared() && is_lit(route_, key, session.current().clock);
      tags.push_back({lit ? Tag::Kind::held_key : Tag::Kind::key, text, lit ? render::text_ink : render::faint_ink});
    }
    return tags;
  }

  Context& context_;
  const Run& run_;
  std::string title_;
  world::Route route_;
  world::Keys shown_keys_;
  Stage shown_;
  std::optional<Pacer> pacer_;
  physics::Ticks waited_ = 0;
};

}  // namespace watch
}  // namespace

ScreenPtr show_me_screen(Context& context, const Run& run) {
  std::optional<world::Route> proof = proof_of(run);
  if (proof) return std::make_unique<watch::WatchScreen>(context, run, "Show me", std::move(*proof));
  context.toast("There is no route beside this room that clears it.");
  return nullptr;
}

ScreenPtr watch_ghost_screen(Context& context, const Run& run) {
  std::optional<world::Route> best = ghost_of(context, run);
  if (best) return std::make_unique<watch::WatchScreen>(context, run, "Your best", std::move(*best));
  context.toast("This room has no ghost yet.");
  return nullptr;
}

}  // namespace qs::game
