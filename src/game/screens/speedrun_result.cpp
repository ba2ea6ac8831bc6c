#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "quarterstitch/formats/room_file.hpp"
#include "quarterstitch/game/feats.hpp"
#include "quarterstitch/game/screen_menu.hpp"
#include "quarterstitch/game/screens.hpp"
#include "quarterstitch/game/ways_in.hpp"
#include "screens/shelf_choices.hpp"
#include "screens/story.hpp"

namespace qs::game {

namespace {
namespace speedrun_result {

using physics::Box;
using physics::Vec2;
using render::Align;

// In design units.
constexpr double column_width = 520;
constexpr double column_gap = 50;
constexpr double row_height = 27;
constexpr double time_y = 26;
constexpr double verdict_y = 70;
constexpr double rule_y = 98;
constexpr double heading_height = 108;
constexpr double menu_gap = 14;
constexpr double menu_width = 360;
constexpr double gap_width = 125;
constexpr double time_width = 115;

constexpr std::size_t rows_in_column = 9;

constexpr render::TextStyle time_style{.size = 46, .colour = render::accent_ink};
constexpr render::TextStyle name_style{.size = 19, .align = Align::left, .wrap = column_width - gap_width - time_width};
constexpr render::TextStyle split_style{.size = 19, .align = Align::right};

struct Row {
  std::string name;
  std::size_t split;  ///< Its last room's place in the run.
};

/// One to a room for a chapter, and one to a chapter for the whole game.
std::vector<Row> rows_of(const Context& context, const Course& course) {
  std::vector<Row> rows;
  if (course.chapter || (course.pack && course.pack->chapters.size() == 1)) {
    for (const std::filesystem::path& room : course.rooms(context.campaign))
      rows.push_back({title_of_room(room, context.data), rows.size()});
    return rows;
  }
  std::size_t rooms = 0;
  const formats::Campaign whole = course.within(context.campaign);
  for (const formats::Chapter& chapter : whole.chapters) {
    rooms += chapter.rooms.size();
    rows.push_back({chapter_name(whole, rows.size()), rooms - 1});
  }
  return rows;
}

class SpeedrunResultScreen final : public Screen {
 public:
  SpeedrunResultScreen(Context& context, Attempt attempt)
      : context_(context), attempt_(std::move(attempt)), menu_(ScreenMenu::on_page(context)) {
    record();
    menu_.offer({{ui::button("Run again"), [this] { return start_speedrun(context_, attempt_.course, 1); }},
                 {ui::button("Done"), [] { return pop(); }}});
  }

  std::string_view name() const override { return "speedrun result"; }
  ScreenMenu* menu() override { return &menu_; }

  void draw() override {
    render::Graphics& graphics = context_.graphics;
    const double width = rows_.size() > rows_in_column ? 2 * column_width + column_gap : column_width;
    const double table_height = row_height * static_cast<double>(std::min(rows_.size(), rows_in_column));
    const Box page = ui::draw_page(graphics, attempt_.course.title(context_.campaign), menu_.hints(), width,
                                   heading_height + table_height + menu_gap + menu_.widget().height());
    const double middle = centre_of(page).x;
    render::draw_text(graphics, render::clock_text(attempt_.clock.time()), {middle, page.min.y + time_y}, time_style);
    render::draw_text(graphics, verdict_, {middle, page.min.y + verdict_y});
    render::draw_rule(graphics, page.min + Vec2{0, rule_y}, width);
    draw_table(page.min + Vec2{0, heading_height});
    menu_.widget().draw(graphics, {{middle - menu_width / 2, page.max.y - menu_.widget().height()},
                                   {middle + menu_width / 2, page.max.y}});
  }

 private:
  void record() {
    const SpeedrunClock& clock = attempt_.clock;
    const std::vector<std::filesystem::path> rooms = attempt_.course.rooms(context_.campaign);
    if (clock.run().splits.size() != rooms.size()) {
      verdict_ = "A room could not be read, so this is no record.";
      return;
    }
    rows_ = rows_of(context_, attempt_.course);
    const bool is_best = context_.profile.record_speedrun(rooms, clock.run());
    context_.announce(context_.profile.award(measure_career(context_.profile, context_.campaign)));
    if (!clock.best()) {
      verdict_ = is_best ? "A new best!" : "";
      return;
    }
    const std::string best = render::clock_text(clock.best()->time());
    verdict_ = is_best ? fmt::format("A new best! It was {}", best) : fmt::format("Your best is {}", best);
  }

  void draw_table(Vec2 corner) const {
    render::Graphics& graphics = context_.graphics;
    const std::size_t down = std::max(rows_in_column, (rows_.size() + 1) / 2);
    const double pitch = row_height * rows_in_column / static_cast<double>(down);
    for (std::size_t index = 0; index < rows_.size(); ++index) {
      const Row& row = rows_[index];
      const Vec2 left = corner + Vec2{index < down ? 0 : column_width + column_gap,
                                      pitch * (static_cast<double>(index % down) + 0.5)};
      const std::optional<physics::Ticks> gap = attempt_.clock.gap_at(row.split);
      render::draw_line(graphics, row.name, left, name_style);
      render::draw_text(graphics, render::clock_text(attempt_.clock.run().splits.at(row.split)),
                        left + Vec2{column_width - (gap ? gap_width : 0), 0}, split_style);
      if (!gap) continue;
      render::draw_text(graphics, render::gap_text(*gap), left + Vec2{column_width, 0},
                        {.size = split_style.size, .colour = ink_of_gap(*gap), .align = Align::right});
    }
  }

  Context& context_;
  Attempt attempt_;
  ScreenMenu menu_;
  std::vector<Row> rows_;
  std::string verdict_;
};

}  // namespace speedrun_result
}  // namespace

ScreenPtr speedrun_result_screen(Context& context, const Attempt& attempt) {
  return std::make_unique<speedrun_result::SpeedrunResultScreen>(context, attempt);
}

}  // namespace qs::game
