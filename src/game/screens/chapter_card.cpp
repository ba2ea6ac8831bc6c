#include "quarterstitch/game/room_screen.hpp"
#include "quarterstitch/ui/pieces.hpp"

namespace qs::game {
namespace {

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

class ChapterCard final : public RoomScreen {
 public:
  ChapterCard(Context& context, Time now) : RoomScreen(context), ends_(now + showing_time) {}

  std::string_view name() const override { return "chapter"; }

  Successor react(const input::Change& change, Time at) override {
    return change.interrupted ? pause_screen(context()) : wake_room(context(), change, at);
  }

  Successor update(Time now) override { return now >= ends_ ? play_screen(context(), now) : nullptr; }

  void draw() override {
    const std::size_t chapter = place_in(context().campaign, playthrough().room_number() - 1).chapter;
    render::Graphics& graphics = context().graphics;
    draw_veiled_room();
    const Vec2 middle = graphics.size() * 0.5;
    render::draw_panel(graphics, ui::box_at(middle, panel_size));
    ui::draw_title(graphics, "Chapter " + std::to_string(chapter + 1), middle + banner_centre, banner_size);
    render::draw_line(graphics, context().campaign.chapters[chapter].title, middle + title_centre, title_style);
    render::draw_rule(graphics, middle + rule_left, -2 * rule_left.x);
    render::draw_knob(graphics, middle + Vec2{0, rule_left.y}, button_size, button_gold);
  }

 private:
  Time ends_;
};

}  // namespace

Successor chapter_card_screen(Context& context, Time now) { return std::make_unique<ChapterCard>(context, now); }

}  // namespace qs::game
