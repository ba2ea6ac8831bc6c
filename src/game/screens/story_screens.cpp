#include "quarterstitch/game/story_screens.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "quarterstitch/render/story_scenes.hpp"
#include "quarterstitch/ui/pieces.hpp"
#include "screens/story.hpp"

namespace qs::game {
namespace {
namespace story {

using audio::MenuSound;
using input::Action;
using physics::Vec2;
using Seconds = std::chrono::duration<double>;

constexpr Time longest_wait = std::chrono::seconds{3};         // For its pictures, before it begins.
constexpr Time longest_step = std::chrono::milliseconds{250};  // A stall is dropped, so that nothing is missed.

constexpr Vec2 hint_from_corner{16, -20};  // The bottom left one, in design units.
constexpr render::TextStyle hint_style{.size = 17, .colour = 0xd8c8d8, .align = render::Align::left};

/// In the order of `Beat::Kind`.
constexpr std::array beat_sounds{MenuSound::unzip,  MenuSound::zip,  MenuSound::scatter, MenuSound::startle,
                                 MenuSound::stitch, MenuSound::sewn, MenuSound::snore};

class StoryScreen final : public Screen {
 public:
  StoryScreen(Context& context, std::string_view name, std::unique_ptr<render::StoryScene> scene, Deed then,
              std::optional<std::string> tune = {})
      : context_(context),
        name_(name),
        scene_(std::move(scene)),
        beats_(scene_->beats()),
        then_(std::move(then)),
        tune_(std::move(tune)) {}

  std::string_view name() const override { return name_; }
  std::optional<std::string> tune() const override { return tune_; }
  bool is_still() override { return false; }

  Transition enter(Time now) override {
    entered_ = updated_ = now;
    return {};
  }

  Transition handle(const Input& input) override {
    return input.is_any_key() && can_be_skipped(input.at) ? finish() : Transition{};
  }

  Transition update(Time now) override {
    const Time step = std::clamp(now - std::exchange(updated_, now), Time::zero(), longest_step);
    if (!is_waiting_ || now - entered_ > longest_wait) played_ += step;
    for (; heard_ < beats_.size() && beats_[heard_].seconds <= seconds(); ++heard_) {
      context_.sounds.play(beat_sounds.at(static_cast<std::size_t>(beats_[heard_].kind)));
    }
    return seconds() >= scene_->seconds() ? finish() : Transition{};
  }

  void draw() override {
    render::Graphics& graphics = context_.graphics;
    const bool is_painted = scene_->draw(seconds());
    has_begun_ = has_begun_ || is_painted;
    is_waiting_ = !has_begun_;
    if (!can_be_skipped(updated_)) return;
    render::draw_text(graphics, ui::hint_line({{Action::confirm, "skip"}}, context_.controls),
                      Vec2{0, graphics.size().y} + hint_from_corner, hint_style);
  }

 private:
  bool can_be_skipped(Time now) const { return now >= entered_ + unskippable_time; }
  double seconds() const { return Seconds(played_).count(); }

  /// If what follows cannot be begun, the scene still leaves.
  Transition finish() const {
    Transition next = then_();
    return next ? std::move(next) : pop();
  }

  Context& context_;
  std::string_view name_;
  std::unique_ptr<render::StoryScene> scene_;
  std::vector<render::Beat> beats_;
  Deed then_;
  std::optional<std::string> tune_;
  std::size_t heard_ = 0;  ///< Of the beats.
  Time entered_{};
  Time updated_{};
  Time played_{};
  bool has_begun_ = false;   ///< A frame has been drawn whole.
  bool is_waiting_ = false;  ///< Frames have been drawn, but none whole.
};

}  // namespace story
}  // namespace

ScreenPtr opening_screen(Context& context, Deed then) {
  context.profile.set_shown(opening_name);
  return std::make_unique<story::StoryScreen>(
      context, "opening", render::opening_scene(context.graphics, patches_of(context)), std::move(then));
}

ScreenPtr sewing_screen(Context& context, std::size_t chapter, Deed then) {
  return std::make_unique<story::StoryScreen>(
      context, "sewing",
      render::sewing_scene(context.graphics, patches_of(context), chapter, chapter_name(context.campaign, chapter)),
      std::move(then));
}

ScreenPtr homecoming_screen(Context& context, std::size_t chapter, Deed then) {
  context.profile.set_shown(homecoming_name);
  return std::make_unique<story::StoryScreen>(context, "homecoming",
                                              render::homecoming_scene(context.graphics, patches_of(context), chapter),
                                              std::move(then), homecoming_tune);
}

}  // namespace qs::game
