#include <fmt/core.h>

#include "quarterstitch/game/screens.hpp"
#include "quarterstitch/game/ways_in.hpp"
#include "quarterstitch/ui/pieces.hpp"

namespace qs::game {

namespace {
namespace chapter_card {

using physics::Vec2;

constexpr Time showing_time = std::chrono::milliseconds{2000};

// In design units; places are from the middle of the output.
constexpr Vec2 panel_size{820, 240};
constexpr Vec2 banner_centre{0, -114};
constexpr Vec2 title_centre{0, -10};
constexpr Vec2 rule_left{-220, 58};
constexpr double banner_size = 30;
constexpr double button_size = 30;

constexpr std::uint32_t button_gold = 0xffbe2e;
constexpr render::TextStyle title_style{.size = 62, .colour = render::accent_ink, .wrap = 740};

class ChapterCard final : public Screen {
 public:
  ChapterCard(Context& context, Run& run) : context_(context), run_(run) {}

  std::string_view name() const override { return "chapter"; }
  input::Mode controls_mode() const override { return input::Mode::play; }
  bool can_be_drawn() override { return run_.stage().can_be_drawn(); }

  Transition enter(Time now) override {
    ends_ = now + showing_time;
    return {};
  }

  Transition handle(const Input& input) override {
    const std::optional<input::Change> waking = input.change.interrupted ? input.change : waking_part(input.change);
    return waking ? Transition{.pops = 1, .carried = *waking} : Transition{};
  }

  Transition update(Time now) override { return now >= ends_ ? pop() : Transition{}; }

  void draw() override {
    const std::size_t chapter = place_in(context_.campaign, run_.room_number() - 1).chapter;
    render::Graphics& graphics = context_.graphics;
    run_.draw_veiled();
    const Vec2 middle = graphics.size() * 0.5;
    render::draw_panel(graphics, ui::box_at(middle, panel_size));
    ui::draw_title(graphics, fmt::format("Chapter {}", chapter + 1), middle + banner_centre, banner_size);
    render::draw_line(graphics, context_.campaign.chapters[chapter].title, middle + title_centre, title_style);
    render::draw_rule(graphics, middle + rule_left, -2 * rule_left.x);
    render::draw_knob(graphics, middle + Vec2{0, rule_left.y}, button_size, button_gold);
  }

 private:
  Context& context_;
  Run& run_;
  Time ends_{};
};

}  // namespace chapter_card
}  // namespace

ScreenPtr chapter_card_screen(Context& context, Run& run) {
  return std::make_unique<chapter_card::ChapterCard>(context, run);
}

}  // namespace qs::game
