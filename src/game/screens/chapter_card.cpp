#include <fmt/core.h>

#include "quarterstitch/base/text.hpp"
#include "quarterstitch/game/screens.hpp"
#include "quarterstitch/game/ways_in.hpp"
#include "quarterstitch/ui/pieces.hpp"
#include "screens/story.hpp"

namespace qs::game {

namespace {
namespace chapter_card {

using physics::Vec2;

constexpr Time showing_time = std::chrono::milliseconds{2000};
constexpr Time time_for_a_letter = std::chrono::milliseconds{55};  // Of its line: about 200 words a minute.

// In design units; places are from the middle of the output.
constexpr Vec2 panel_size{1020, 320};
constexpr Vec2 banner_centre{0, -156};
constexpr Vec2 patch_centre{-350, 6};
constexpr double patch_side = 216;
constexpr Vec2 title_centre{120, -48};
constexpr Vec2 rule_centre{120, 12};
constexpr Vec2 line_centre{120, 72};
constexpr Vec2 shift_with_no_line{0, 34};
constexpr double line_width = 640;
constexpr double rule_width = 440;
constexpr double banner_size = 30;
constexpr double button_size = 26;

constexpr std::uint32_t button_gold = 0xffbe2e;
constexpr render::TextStyle title_style{.size = 58, .colour = render::accent_ink, .wrap = 680};
constexpr render::TextStyle line_style{.size = 24, .wrap = 2000};

class ChapterCard final : public Screen {
 public:
  ChapterCard(Context& context, Run& run)
      : context_(context),
        run_(run),
        chapter_(place_in(context.campaign, run.room_number() - 1).chapter),
        patch_(patch_of(context, chapter_)) {}

  std::string_view name() const override { return "chapter"; }
  input::Mode controls_mode() const override { return input::Mode::play; }
  bool can_be_drawn() override { return run_.stage().can_be_drawn(); }

  Transition enter(Time now) override {
    ends_ = now + showing_time + static_cast<int>(character_count(line())) * time_for_a_letter;
    return {};
  }

  Transition handle(const Input& input) override {
    const std::optional<input::Change> waking = input.change.interrupted ? input.change : waking_part(input.change);
    return waking ? Transition{.pops = 1, .carried = *waking} : Transition{};
  }

  Transition update(Time now) override { return now >= ends_ ? pop() : Transition{}; }

  void draw() override {
    render::Graphics& graphics = context_.graphics;
    run_.draw_veiled();
    const Vec2 middle = graphics.size() * 0.5;
    render::draw_panel(graphics, ui::box_at(middle, panel_size));
    ui::draw_title(graphics, fmt::format("Chapter {}", chapter_ + 1), middle + banner_centre, banner_size);
    render::draw_loose_patch(graphics, patch_, physics::square(middle + patch_centre, patch_side));
    const Vec2 words = line().empty() ? middle + shift_with_no_line : middle;
    render::draw_line(graphics, context_.campaign.chapters[chapter_].title, words + title_centre, title_style);
    render::draw_rule(graphics, words + rule_centre - Vec2{rule_width / 2, 0}, rule_width);
    render::draw_knob(graphics, words + rule_centre, button_size, button_gold);
    if (!line().empty()) draw_story_line(words + line_centre);
  }

 private:
  const std::string& line() const { return context_.campaign.chapters[chapter_].line; }

  /// One that is too long is broken near its middle, so that no word is left by itself.
  void draw_story_line(Vec2 centre) const {
    render::TextStyle style = line_style;
    const double width = render::text_size(context_.graphics, line(), style).x;
    if (width > line_width) style.wrap = width * 0.62;
    render::draw_text(context_.graphics, line(), centre, style);
  }

  Context& context_;
  Run& run_;
  std::size_t chapter_;
  render::QuiltPatch patch_;
  Time ends_{};
};

}  // namespace chapter_card
}  // namespace

ScreenPtr chapter_card_screen(Context& context, Run& run) {
  return std::make_unique<chapter_card::ChapterCard>(context, run);
}

}  // namespace qs::game
