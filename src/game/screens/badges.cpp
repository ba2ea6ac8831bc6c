#include <fmt/core.h>

#include <algorithm>

#include "quarterstitch/game/feats.hpp"
#include "quarterstitch/game/screens.hpp"
#include "quarterstitch/render/rosette.hpp"
#include "quarterstitch/render/widgets.hpp"
#include "quarterstitch/render/wording.hpp"
#include "quarterstitch/ui/pieces.hpp"
#include "quarterstitch/ui/repeater.hpp"
#include "screens/figures.hpp"

namespace qs::game {

namespace {
namespace badges {

using input::Action;
using physics::Box;
using physics::Vec2;

constexpr int columns = 7;
constexpr int rows_in_view = 3;

// In design units; heights are from the top of the page's content.
constexpr Vec2 page_size{1100, 500};
constexpr double figures_y = 8;
constexpr double rule_y = 62;
constexpr double shelves_y = 68;
constexpr Vec2 cell_size{page_size.x / columns, 124};
constexpr Vec2 to_rosette{0, -12};
constexpr Vec2 to_title{0, 43};
constexpr Vec2 focus_margin{5, 3};
constexpr double note_y = 480;

class BadgesScreen final : public Screen {
 public:
  /// Whoever played before there were badges has some due.
  explicit BadgesScreen(Context& context) : context_(context) {
    context.profile.award(measure_career(context.profile, context.campaign));
  }

  std::string_view name() const override { return "badges"; }
  bool is_still() override { return repeater_.is_still(); }

  Transition handle(const Input& input) override {
    move(repeater_.react(input.change, input.at));
    if (input.pointer && input.pointer->kind == input::Pointer::Kind::wheel)
      focus_on(focus_ + columns * input.pointer->notches);
    if (input.pointer && input.pointer->kind == input::Pointer::Kind::move) hover(input.pointer->at);
    if (!input.has(Action::back) && !(input.pointer && ui::asks_to_go_back(*input.pointer, context_.graphics)))
      return {};
    context_.sounds.play(audio::MenuSound::back);
    return pop();
  }

  Transition update(Time now) override {
    move(repeater_.update(now));
    return {};
  }

  void draw() override {
    render::Graphics& graphics = context_.graphics;
    const Box page =
        ui::draw_page(graphics, "Totals and badges", ui::hint_line({{Action::back, "back"}}, context_.controls),
                      page_size.x, page_size.y);
    const std::vector<render::LabelledFigure> figures = figures_of(context_.profile);
    draw_figure_row(graphics, figures, page.min + Vec2{0, figures_y}, page_size.x);
    render::draw_rule(graphics, page.min + Vec2{0, rule_y}, page_size.x);
    for (int number = first_; number < end(); ++number) draw_badge(number);

    const formats::Badge& focused = all().at(focus_);
    render::draw_text(graphics, context_.profile.has_won(focused) ? fmt::format("Won! {}", focused.feat) : focused.feat,
                      {centre_of(page).x, page.min.y + note_y}, {.colour = render::accent_ink, .wrap = page_size.x});
  }

 private:
  const std::vector<formats::Badge>& all() const { return context_.profile.badges(); }
  int count() const { return static_cast<int>(all().size()); }
  int end() const { return std::min(count(), first_ + columns * rows_in_view); }

  Box box_of(int number) const {
    const int row = (number - first_) / columns;
    const Vec2 corner = ui::page_content(context_.graphics, page_size.x, page_size.y).min +
                        Vec2{number % columns * cell_size.x, shelves_y + row * cell_size.y};
    return {corner + focus_margin, corner + cell_size - focus_margin};
  }

  void focus_on(int number) {
    if (number == focus_ || number < 0 || number >= count()) return;
    focus_ = number;
    const int row_start = number - number % columns;
    first_ = std::clamp(first_, row_start - columns * (rows_in_view - 1), row_start);
    context_.sounds.play(audio::MenuSound::move);
  }

  void move(std::optional<Action> direction) {
    if (direction == Action::left || direction == Action::right)
      focus_on(focus_ + (direction == Action::left ? -1 : 1));
    if (direction == Action::up || direction == Action::down)
      focus_on(focus_ + (direction == Action::up ? -columns : columns));
  }

  void hover(Vec2 at) {
    for (int number = first_; number < end(); ++number) {
      if (contains(box_of(number), at)) return focus_on(number);
    }
  }

  void draw_badge(int number) const {
    render::Graphics& graphics = context_.graphics;
    const formats::Badge& badge = all().at(number);
    const bool is_won = context_.profile.has_won(badge);
    const Box box = box_of(number);
    if (number == focus_) render::draw_focus_mark(graphics, box);
    render::draw_rosette(graphics, centre_of(box) + to_rosette, badge.emblem, number, is_won);
    render::draw_line(graphics, badge.title, centre_of(box) + to_title,
                      {.size = 15, .colour = ui::ink_for(false, is_won), .wrap = box.max.x - box.min.x});
  }

  Context& context_;
  ui::Repeater repeater_;
  int focus_ = 0;
  int first_ = 0;  ///< The first in view.
};

}  // namespace badges
}  // namespace

ScreenPtr badges_screen(Context& context) { return std::make_unique<badges::BadgesScreen>(context); }

}  // namespace qs::game
