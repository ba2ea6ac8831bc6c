#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "quarterstitch/game/screens.hpp"
#include "quarterstitch/game/ways_in.hpp"
#include "quarterstitch/input/prompts.hpp"
#include "quarterstitch/render/labels.hpp"
#include "quarterstitch/render/widgets.hpp"

namespace qs::game {

namespace {
namespace look {

using input::Action;
using Seconds = std::chrono::duration<double>;

constexpr Time first_sight = std::chrono::milliseconds{1600};
constexpr Seconds arriving_zoom{0.8};
constexpr Seconds quick_zoom{0.22};

constexpr double eased(double share) { return share * share * (3 - 2 * share); }

class LookScreen final : public Screen {
 public:
  LookScreen(Context& context, Run& run, Looking looking)
      : context_(context), run_(run), looking_(looking), closeness_(looking == Looking::on_arrival ? 0 : 1) {}

  std::string_view name() const override { return "look"; }
  input::Mode controls_mode() const override { return input::Mode::play; }
  bool is_still() override { return is_at_rest_; }
  std::chrono::milliseconds longest_sleep() const override { return std::chrono::milliseconds{100}; }
  /// The first picture of the whole sews its parts, so it has a frame to itself.
  bool can_be_drawn() override {
    if (!run_.stage().can_be_drawn() || !is_ready()) return false;
    render::Overview* const overview = run_.stage().overview();
    if (overview == nullptr || std::exchange(has_picture_, true)) return true;
    overview->paint(run_.session().current(), context_.key_names());
    return false;
  }

  Transition enter(Time now) override {
    last_ = now;
    ends_ = now + first_sight;
    return {};
  }

  Transition handle(const Input& input) override {
    if (looking_ == Looking::to_plan) return input.is_any_key() ? pop() : Transition{};
    if (input.is_leftover()) return {};
    if (input.change.interrupted) return {.pops = 1, .carried = input.change};
    if (input.has(Action::look)) looking_ = Looking::while_held;
    if (is_held() && !input.has(Action::pause)) return {};
    const std::optional<input::Change> waking = waking_part(input.change);
    return waking ? play_on(*waking) : Transition{};
  }

  Transition update(Time now) override {
    const Seconds passed = is_at_rest_ ? Time{} : std::min(now - last_, longest_frame);
    last_ = now;
    if (looking_ == Looking::on_arrival && !input::keys_of(context_.controls.held()).without(one_shot_keys).empty())
      return play_on({});
    const bool is_painted = is_ready();
    if (!is_painted && now < ends_) ends_ = now + first_sight;
    const bool stays = looking_ == Looking::to_plan || is_held() || (looking_ == Looking::on_arrival && now < ends_);
    const bool zooms = context_.graphics.look().backdrop_motion && run_.stage().overview() != nullptr;
    const double step = zooms ? passed / (looking_ == Looking::on_arrival ? arriving_zoom : quick_zoom) : 1;
    if (is_painted || !stays) closeness_ = std::clamp(closeness_ + (stays ? -step : step), 0.0, 1.0);
    is_at_rest_ = stays && is_painted && closeness_ == 0;
    return !stays && closeness_ == 1 ? pop() : Transition{};
  }

  void draw() override {
    render::Graphics& graphics = context_.graphics;
    render::Overview* const overview = run_.stage().overview();
    const world::State& state = run_.session().current();
    if (overview == nullptr || closeness_ == 1) {
      run_.draw();
      if (overview == nullptr) draw_caption(run_.stage().clearance());
    } else if (!overview->is_ready() && graphics.is_watched()) {
      render::draw_quilt(graphics);
    } else if (closeness_ == 0) {
      overview->draw(state, context_.key_names());
      draw_caption(overview->clearance());
    } else {
      if (!close_.is_good(graphics)) {
        run_.stage().set_hud_shown(false);  // It would shrink with the room.
        close_.take(graphics, {graphics.width(), graphics.height()}, [&] { run_.draw(); });
        run_.stage().set_hud_shown(true);
      }
      if (!std::exchange(has_picture_, true)) overview->paint(state, context_.key_names());
      overview->draw_zooming(eased(closeness_), close_, run_.stage().origin());
    }
  }

 private:
  /// Whoever does not wait to see it has more need of the rest of the room.
  Transition play_on(const input::Change& change) const {
    run_.stage().abandon_overview();
    return {.pops = 1, .carried = change};
  }

  bool is_held() const { return looking_ == Looking::while_held && context_.controls.held().has(Action::look); }

  bool is_ready() const {
    render::Overview* const overview = run_.stage().overview();
    return overview == nullptr || overview->is_ready();
  }

  void draw_caption(render::Clearance& clearance) const {
    using render::Tag;
    std::vector<Tag> tags{
        {Tag::Kind::words, looking_ == Looking::to_plan ? "Any key brings the menu back" : "Time stands still"}};
    if (looking_ == Looking::on_arrival) {
      tags = {{Tag::Kind::words, "Pins at the edge will point to what is ringed"}};
      if (has_control(Action::look, context_.controls))
        tags.push_back({Tag::Kind::key,
                        fmt::format("Hold {}: see it all again", prompt_for(Action::look, context_.controls)),
                        render::accent_ink});
    } else {
      render::draw_rewind_border(context_.graphics, 0);
    }
    render::draw_ribbon(context_.graphics, tags, render::Align::centre, clearance);
  }

  Context& context_;
  Run& run_;
  Looking looking_;
  double closeness_;  ///< From 0 for the whole room to 1 for the view of play.
  render::Snapshot close_;
  Time last_{};
  Time ends_{};  ///< Of the first sight.
  bool is_at_rest_ = false;
  bool has_picture_ = false;  ///< The overview shows the room as it is now.
};

}  // namespace look
}  // namespace

ScreenPtr look_screen(Context& context, Run& run, Looking looking) {
  return std::make_unique<look::LookScreen>(context, run, looking);
}

}  // namespace qs::game
