#include <algorithm>
#include <span>

#include "quarterstitch/game/screens.hpp"
#include "quarterstitch/render/logo.hpp"
#include "screens/figures.hpp"
#include "screens/run_choices.hpp"
#include "screens/story.hpp"

namespace qs::game {

namespace {
namespace ending {

using physics::Vec2;
using Figures = std::vector<render::LabelledFigure>;

// In design units; heights are from the top of the card's content.
constexpr double width = 720;
constexpr double logo_y = 46;
constexpr double logo_size = 0.56;
constexpr double thanks_y = 128;
constexpr double figures_y = 184;
constexpr double menu_y = 320;
constexpr double menu_width = 340;
constexpr std::size_t columns = 4;
constexpr double row_pitch = 76;
constexpr render::TextStyle thanks_style{.size = 22, .colour = render::accent_ink};

Figures run_figures(const Totals& totals) {
  return {{"time", render::clock_text(totals.time)},
          {"turns", std::to_string(totals.turns)},
          {"unravels", std::to_string(totals.unravels)}};
}

class EndingScreen final : public Screen {
 public:
  EndingScreen(Context& context, Run& run)
      : context_(context),
        run_(run),
        menu_(ScreenMenu::on_card(context, is_campaign() ? Deed([] { return unwind(); }) : nullptr)) {
    if (is_campaign()) {
      patches_ = patches_of(context);
      figures_ = figures_of(context.profile);
      menu_.offer({{ui::button("Credits"), [&context] { return unwind(credits_screen(context)); }},
                   leaving_choice(context, run),
                   {ui::button("Title"), [] { return unwind(); }}});
    } else {
      figures_ = run_figures(run.totals());
      menu_.offer({{ui::button("Start over"), [&run] { return run.go_to(1) ? pop() : Transition{}; }},
                   run.pack() ? leaving_choice(context, run) : quitting_choice(context, &run)});
    }
  }

  std::string_view name() const override { return "ending"; }
  ScreenMenu* menu() override { return &menu_; }

  std::optional<std::string> tune() const override {
    return is_campaign() ? std::optional<std::string>(homecoming_tune) : std::nullopt;
  }

  void draw() override {
    render::Graphics& graphics = context_.graphics;
    is_campaign() ? render::draw_quilt_spread(graphics, patches_) : run_.draw_veiled();
    const bool has_gaps = is_campaign() && context_.profile.next_room();
    const physics::Box card = ui::draw_titled_panel(graphics, has_gaps ? "Nearly sewn up!" : "All sewn up!", width,
                                                    menu_y + menu_.widget().height());
    const Vec2 top{centre_of(card).x, card.min.y};
    render::draw_logo(graphics, top + Vec2{0, logo_y}, logo_size);
    render::draw_text(graphics,
                      has_gaps ? "Thank you for playing. Skipped rooms wait on the map." : "Thank you for playing",
                      top + Vec2{0, thanks_y}, thanks_style);
    const std::span first_row = std::span(figures_).first(std::min(columns, figures_.size()));
    draw_figure_row(graphics, first_row, card.min + Vec2{0, figures_y}, width);
    draw_figure_row(graphics, std::span(figures_).subspan(first_row.size()), card.min + Vec2{0, figures_y + row_pitch},
                    width);
    menu_.widget().draw(graphics, {top + Vec2{-menu_width / 2, menu_y}, {top.x + menu_width / 2, card.max.y}});
    ui::draw_hints(graphics, menu_.hints(is_campaign() ? "title" : ""));
  }

 private:
  bool is_campaign() const { return run_.rules().is_campaign; }

  Context& context_;
  Run& run_;
  ScreenMenu menu_;
  Figures figures_;
  std::vector<render::QuiltPatch> patches_;
};

}  // namespace ending
}  // namespace

ScreenPtr ending_screen(Context& context, Run& run) { return std::make_unique<ending::EndingScreen>(context, run); }

}  // namespace qs::game
