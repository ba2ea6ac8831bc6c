
#include <array>
#include <utility>

#include "quarterstitch/game/ghosts.hpp"
#include "quarterstitch/game/screens.hpp"
#include "quarterstitch/render/labels.hpp"
#include "quarterstitch/ui/pieces.hpp"
#include "screens/pacer.hpp"
#include "screens/ribbons.hpp"

namespace qs::game {

namespace {
namespace watch {

using input::Action;
using render::Tag;

/// Time to find the runner before it sets off.
constexpr physics::Ticks lead_in = physics::to_ticks(0.6);

/// Plays a route on a stage of its own, so nothing that happens here can touch the player's run or records.
class WatchScreen final : public Screen {
 public:
  WatchScreen(Context& context, const Run& run, std::string title, world::Route route)
      : context_(context),
        run_(run),
        title_(std::move(title)),

        shown_keys_(keys_to_show(route)),
        shown_(context.graphics, Session(run.session().shared_room(), std::move(route))) {}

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
    render::draw_ribbon(context_.graphics, hint, render::Align::right, shown_.clearance());
    render::draw_ribbon(context_.graphics, key_tags(context_, title_, shown_keys_, shown_.session()),
                        render::Align::left, shown_.clearance());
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

  Context& context_;
  const Run& run_;
  std::string title_;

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
