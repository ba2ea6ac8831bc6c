#include <array>
#include <chrono>
#include <memory>
#include <optional>
#include <utility>

#include "quarterstitch/formats/route_file.hpp"
#include "quarterstitch/game/lookout.hpp"
#include "quarterstitch/game/screens.hpp"
#include "quarterstitch/render/labels.hpp"
#include "screens/pacer.hpp"
#include "screens/ribbons.hpp"

namespace qs::game {

namespace {
namespace hint {

using input::Action;
using render::Tag;

// The ghost stands still for so long before its step, and after it.
constexpr physics::Ticks lead_in = physics::to_ticks(0.5);
constexpr physics::Ticks lingering = physics::to_ticks(0.8);

/// A search that takes this long is most likely in a dead end, which takes far longer to be sure of.
constexpr Time long_search = std::chrono::milliseconds{900};

Adviser adviser_for(const std::filesystem::path& room) {
  return [room](const solver::Seeker& seeker, const world::State& state) {
    return review::hint_for(seeker, state, formats::load_route(formats::proof_path(room)).value);
  };
}

/// Holds the player's room still. The ghost has a stage of its own, so the parts move with it, and the run is
/// untouched.
class HintScreen final : public Screen {
 public:
  HintScreen(Context& context, Run& run)
      : context_(context),
        run_(run),
        asked_in_(run.session().shared_room()),
        room_(run.session().rules().room),
        search_(ask(adviser_for(run.file()), run.session(), context.adviser)),
        shown_(context.graphics, waiting_at(run.session().current(), {})) {}

  std::string_view name() const override { return "hint"; }
  input::Mode controls_mode() const override { return input::Mode::play; }
  bool is_still() override { return advice_ && !advice_->step; }
  bool is_live() const override { return pacer_.has_value(); }

  Transition enter(Time now) override {
    asked_at_ = now;
    return {};
  }

  /// Whatever is pressed plays on, and but for a click it counts.
  Transition handle(const Input& input) override {
    const bool is_click = input.pointer && (input.pointer->kind == input::Pointer::Kind::press ||
                                            input.pointer->kind == input::Pointer::Kind::back);
    if (!is_click && input.change.pressed.without({Action::fullscreen}).empty()) return {};
    Transition back = pop();
    if (!is_click)
      back.carried.pressed = input.change.pressed.without({Action::hint, Action::pause, Action::fullscreen});
    return back;
  }

  Transition update(Time now) override {
    if (run_.session().shared_room() != asked_in_) return pop();  // Its author has saved another.
    is_taking_long_ = now >= asked_at_ + long_search;
    if (search_ && search_.is_done()) advice_ = std::exchange(search_, {}).get();
    if (!pacer_ && shown_.can_be_drawn() && advice_ && advice_->step && shown_.is_ready()) begin_showing(now);
    if (pacer_) pacer_->run_until(now);
    return {};
  }

  void draw() override {
    Stage& stage = pacer_ ? shown_ : run_.stage();
    pacer_ ? shown_.draw(context_.key_names(), pacer_->blend()) : run_.draw();
    render::draw_rewind_border(context_.graphics, 0);
    render::draw_ribbon(context_.graphics, tags(), render::Align::left, stage.clearance());
    const std::array leaving{Tag{Tag::Kind::words, "Move to play on"}};
    render::draw_ribbon(context_.graphics, leaving, render::Align::right, stage.clearance());
  }

 private:
  Session waiting_at(const world::State& state, world::Route route) const {
    Session session(room_, std::move(route));
    session.jump_to(state);
    return session;
  }

  void begin_showing(Time now) {
    run_.stage().note_help();
    const review::Step& step = advice_->step.value();
    shown_keys_ = keys_to_show(continued(step.route, step.until, {}));
    shown_.lead(step.from);
    start_step();
    pacer_.emplace(context_, run_, now, context_.profile.settings().speed, [this](world::Keys) { tick(); });
  }

  void start_step() {
    shown_.switch_to(waiting_at(advice_->step->from, advice_->step->route));
    ticks_ = 0;
  }

  void tick() {
    const review::Step& step = advice_->step.value();
    const physics::Ticks played = ++ticks_ - lead_in;
    const physics::Ticks length = step.until - step.from.clock;
    if (played > length + lingering) return start_step();
    if (played > 0 && (played <= length || shown_.session().is_cleared())) {
      shown_.tick({});
    } else {
      shown_.stand_still();
    }
  }

  std::vector<Tag> tags() const {
    if (pacer_) return key_tags(context_, "Hint", shown_keys_, shown_.session());
    if (advice_ && advice_->remedy) return dead_end_tags(context_, *advice_->remedy);
    if (advice_ && !advice_->step) return {{Tag::Kind::words, "No way was found from here"}};
    return {{Tag::Kind::words, is_taking_long_ && !advice_
                                   ? "No way found so far: a retry may be quicker. Still looking…"
                                   : "Looking for a way…"}};
  }

  Context& context_;
  Run& run_;
  std::shared_ptr<const world::Room> asked_in_;
  std::shared_ptr<const world::Room> room_;  ///< The same, with any practice feel.
  jobs::Job<review::Advice> search_;
  std::optional<review::Advice> advice_;
  Stage shown_;
  Time asked_at_{};
  bool is_taking_long_ = false;

  world::Keys shown_keys_;
  std::optional<Pacer> pacer_;  ///< From when the step is first shown.
  physics::Ticks ticks_ = 0;    ///< Since the step last began.
};

}  // namespace hint
}  // namespace

ScreenPtr hint_screen(Context& context, Run& run) { return std::make_unique<hint::HintScreen>(context, run); }

}  // namespace qs::game
