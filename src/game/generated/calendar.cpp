#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "quarterstitch/base/text.hpp"
#include "quarterstitch/game/days.hpp"
#include "quarterstitch/game/generated.hpp"
#include "quarterstitch/sharing/made_room.hpp"
#include "quarterstitch/ui/neighbours.hpp"
#include "screens/figures.hpp"
#include "screens/gallery_screen.hpp"

namespace qs::game {
namespace {
namespace calendar {

using input::Action;
using physics::Box;
using physics::Vec2;
using std::chrono::days;
using std::chrono::year_month;
using std::chrono::year_month_day;

constexpr int week = 7;
constexpr Day first_day = std::chrono::year{1970} / 1 / 1;

// In design units.
constexpr Box month_panel{{52, 88}, {838, 656}};
constexpr Vec2 month_place{445, 138};
constexpr Box earlier_box{{96, 118}, {206, 158}};
constexpr Box later_box{{684, 118}, {794, 158}};
constexpr double weekdays_y = 186;
constexpr Vec2 first_cell{139, 238};
constexpr Vec2 cell_pitch{102, 71};
constexpr Vec2 cell_size{94, 63};
constexpr Vec2 to_number{0, -12};
constexpr Vec2 to_first_star{-21, 15};
constexpr Vec2 to_streak_mark{-31, -14};
constexpr double star_pitch = 21;
constexpr double star_size = 19;
constexpr double streak_mark_size = 17;
constexpr std::uint32_t streak_colour = 0xd2553f;

constexpr Box day_panel{{858, 88}, {1228, 656}};
constexpr Vec2 date_place{1043, 134};
constexpr Vec2 difficulty_place{1043, 164};
constexpr Vec2 card_place{1043, 300};
constexpr Box play_box{{911, 424}, {1175, 466}};
constexpr Box copy_box{{911, 474}, {1069, 516}};
constexpr Box keep_box{{1077, 474}, {1175, 516}};
constexpr Vec2 rule_place{898, 540};
constexpr Vec2 figures_place{898, 576};
constexpr double figures_width = 290;

year_month month_of(Day day) {
  const year_month_day date(day);
  return date.year() / date.month();
}

class CalendarScreen final : public GalleryScreen {
 public:
  CalendarScreen(Context& context, std::optional<Day> focus)
      : GalleryScreen(context), focus_(focus.value_or(context.today())) {}

  std::string_view name() const override { return "calendar"; }
  bool can_be_drawn() override { return true; }

  Transition enter(Time /*now*/) override {
    const std::filesystem::path& saves = context().profile.save_folder();
    latest_kept_ = saves.empty() ? std::nullopt : sharing::latest_day_in(saves);
    read_focus();
    return {};
  }

  void draw() override {
    render::Graphics& graphics = context().graphics;
    render::draw_quilt(graphics);
    draw_border("Today's room", {}, {});
    render::draw_panel(graphics, placed_box(month_panel));
    const year_month month = month_of(focus_);
    render::draw_text(graphics, fmt::format("{} {}", month_names.at(unsigned{month.month()} - 1), int{month.year()}),
                      placed(month_place), {.size = 28});
    for (int column = 0; column < week; ++column) {
      render::draw_text(graphics, weekday_names.at(column).substr(0, 3),
                        placed({first_cell.x + column * cell_pitch.x, weekdays_y}),
                        {.size = 17, .colour = render::faint_ink});
    }
    for (const Day day : days_shown()) draw_cell(day);
    draw_focused_day();
    draw_shortcuts();
  }

 private:
  std::string theme() const override { return {}; }
  Box placed_box(const Box& box) const { return {placed(box.min), placed(box.max)}; }

  /// Past today only if the clock has been set back.
  Day last_day() const { return std::max(context().today(), latest_kept_.value_or(first_day)); }

  std::vector<Day> days_shown() const {
    std::vector<Day> all;
    for (Day day = month_of(focus_) / 1; month_of(day) == month_of(focus_); day += days{1}) all.push_back(day);
    return all;
  }

  Box box_of(Day day) const {
    const Day first = month_of(day) / 1;
    const auto slot = static_cast<int>((day - first).count() + std::chrono::weekday(first).iso_encoding() - 1);
    const int row = slot / week;
    return ui::box_at(placed(first_cell + Vec2{slot % week * cell_pitch.x, row * cell_pitch.y}), cell_size);
  }

  void read_focus() {
    room_ = room_of(context(), focus_);
    card_.reset();
    if (room_) card_.emplace(context(), file_of(context(), focus_));
  }

  void focus_on(Day day) {
    day = std::clamp(day, std::min(first_day, last_day()), last_day());
    if (std::exchange(focus_, day) == day) return;
    read_focus();
    sound_move();
  }

  void move(Action direction) override {
    const Vec2 way = ui::way_of(direction);
    focus_on(focus_ + days{static_cast<int>(way.x + week * way.y)});
  }

  void scroll(int notches) override {
    const year_month month = month_of(focus_) + std::chrono::months{notches};
    focus_on(std::min(Day(month / year_month_day(focus_).day()), Day(month / std::chrono::last)));
  }

  /// Only a click moves the focus, or the mouse would cross other days on its way to the buttons.
  bool hover(Vec2 at) override { return contains(box_of(focus_), at); }

  void click_beside_cards(Vec2 at) override {
    for (const Day day : days_shown()) {
      if (day <= last_day() && contains(box_of(day), at)) focus_on(day);
    }
  }

  Transition start() override { return start_day(context(), focus_); }

  std::vector<Shortcut> shortcuts() override {
    std::vector<Shortcut> all{{"Play", play_box, Action::confirm, [this] { return start(); }},
                              {"Earlier", earlier_box, std::nullopt, staying([this] { scroll(-1); })}};
    if (month_of(focus_) < month_of(last_day()))
      all.push_back({"Later", later_box, std::nullopt, staying([this] { scroll(1); })});
    if (!room_) return all;
    all.push_back(
        {"Copy result", copy_box, Action::turn, [this] { return copy_result(context(), focus_, room_.value()); }});
    all.push_back({"Keep", keep_box, Action::retry, [this] { return keep_room(context(), room_.value()); }});
    return all;
  }

  void draw_cell(Day day) const {
    render::Graphics& graphics = context().graphics;
    const Box box = box_of(day);
    const bool is_open = day <= last_day();
    const bool is_today = day == context().today();
    const render::Plate at_rest = is_today  ? render::Plate::banner
                                  : is_open ? render::Plate::linen
                                            : render::Plate::faded;
    render::draw_plate(graphics, box, day == focus_ ? render::Plate::focused : at_rest);
    if (day == focus_) render::draw_focus_mark(graphics, box);
    render::draw_text(graphics, std::to_string(unsigned{year_month_day(day).day()}), centre_of(box) + to_number,
                      {.size = 21, .colour = ui::ink_for(day == focus_ || is_today, is_open)});
    if (!is_open) return;
    const storage::Stars stars = context().profile.record(file_of(context(), day)).stars;
    Vec2 at = centre_of(box) + to_first_star;
    for (const bool earned : {stars.cleared, stars.unbroken, stars.within_par}) {
      render::draw_star(graphics, at, star_size, earned);
      at.x += star_pitch;
    }
    if (context().profile.progress().days.contains(generator::text_of(day)))
      render::draw_knob(graphics, centre_of(box) + to_streak_mark, streak_mark_size, streak_colour);
  }

  void draw_focused_day() const {
    render::Graphics& graphics = context().graphics;
    render::draw_panel(graphics, placed_box(day_panel));
    render::draw_line(graphics, long_text_of(focus_), placed(date_place), {.size = 20, .wrap = 320});
    render::draw_text(graphics, name_of_difficulty(generator::order_for(focus_).difficulty), placed(difficulty_place),
                      {.size = 19, .colour = render::accent_ink});
    if (card_) {
      card_->draw(context(), placed(card_place), false);
    } else {
      render::draw_plate(graphics, ui::box_at(placed(card_place), RoomCard::size), render::Plate::faded);
      render::draw_text(graphics,
                        focus_ == context().today()
                            ? "A new room, the same for everyone.\n\nClear it today to add to your streak."
                            : "You have not played this day's room.\n\nIts stars can still be won.",
                        placed(card_place), {.size = 19, .wrap = RoomCard::size.x - 44});
    }
    const Streaks streaks = streaks_of(context().profile.progress().days, context().today());
    render::draw_rule(graphics, placed(rule_place), figures_width);
    const std::array<render::LabelledFigure, 2> figures{
        {{"your streak", std::to_string(streaks.current)}, {"your longest", std::to_string(streaks.longest)}}};
    draw_figure_row(graphics, figures, placed(figures_place), figures_width);
  }

  Day focus_;
  std::optional<Day> latest_kept_;
  std::optional<generator::MadeRoom> room_;  ///< These two are of the day in focus, if it has been played.
  std::optional<RoomCard> card_;
};

}  // namespace calendar
}  // namespace

ScreenPtr calendar_screen(Context& context, std::optional<Day> focus) {
  return std::make_unique<calendar::CalendarScreen>(context, focus);
}

}  // namespace qs::game
