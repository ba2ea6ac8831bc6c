#include <fmt/core.h>

#include <array>
#include <utility>

#include "quarterstitch/base/text.hpp"
#include "quarterstitch/game/dialogs.hpp"
#include "quarterstitch/game/endless.hpp"
#include "quarterstitch/game/generated.hpp"
#include "quarterstitch/game/screens.hpp"
#include "screens/figures.hpp"

namespace qs::game {
namespace {
namespace endless_card {

using physics::Vec2;

// In design units; heights are from the top of the card's content.
constexpr double width = 620;
constexpr double words_y = 34;
constexpr double figures_y = 112;
constexpr double rule_y = 170;
constexpr double menu_y = 184;
constexpr double menu_width = 340;

Transition play_next(Context& context, const std::shared_ptr<Endless>& endless) {
  const auto play = [&context, endless](const generator::MadeRoom& /*next*/) {
    std::unique_ptr<Run> run = open_generated(context, endless_rules, {}, endless->begin_next());
    run->set_endless(endless);
    return unwind(play_screen(context, std::move(run)));
  };
  return endless->next().is_done() ? play(endless->next().room())
                                   : push(tailoring_screen(context, endless->next(), play));
}

Card rooms_to_keep(Context& context, const std::shared_ptr<Endless>& endless) {
  Card card{"Keep a room", "It goes into My rooms."};
  for (std::size_t index = 0; index < endless->rooms().size(); ++index) {
    card.choices.push_back(
        choice_of(fmt::format("{}.  {}", index + 1, endless->rooms()[index].plan.name),
                  [&context, endless, index] { return keep_room(context, endless->rooms()[index]); }));
  }
  return card;
}

class EndlessScreen final : public Screen {
 public:
  EndlessScreen(Context& context, std::shared_ptr<Endless> endless, Run* run)
      : context_(context),
        endless_(std::move(endless)),
        run_(run),
        menu_(ScreenMenu::on_card(context, is_between_rooms() ? nullptr : Deed([] { return unwind(); }))) {
    const Deed go_on = [this] { return play_next(context_, endless_); };
    if (run_ == nullptr) {
      menu_.offer({choice_of("Start", go_on), choice_of("Back", [] { return pop(); })});
      return;
    }
    const Deed again = [this] { return play_next(context_, std::make_shared<Endless>(context_, fresh_seed())); };
    menu_.offer(
        {is_between_rooms() ? choice_of("Next room", go_on) : choice_of("Play again", again),
         choice_of("Keep a room", [this] { return push(card_screen(context_, rooms_to_keep(context_, endless_))); }),
         choice_of(is_between_rooms() ? "Stop here" : "Done", [] { return unwind(); })});
  }

  std::string_view name() const override { return "endless"; }
  ScreenMenu* menu() override { return &menu_; }
  bool is_overlay() const override { return true; }

  void draw() override {
    render::Graphics& graphics = context_.graphics;
    const physics::Box card = ui::draw_titled_panel(graphics, title(), width, menu_y + menu_.widget().height());
    const Vec2 top{centre_of(card).x, card.min.y};
    render::draw_text(graphics, words(), top + Vec2{0, words_y}, {.wrap = width});
    const std::array<render::LabelledFigure, 3> figures{
        {{"rooms cleared", std::to_string(endless_->cleared())},
         {"unravels left", std::to_string(endless_->lives_left())},
         {"your best", std::to_string(context_.profile.progress().endless)}}};
    draw_figure_row(graphics, figures, card.min + Vec2{0, figures_y}, width);
    render::draw_rule(graphics, card.min + Vec2{0, rule_y}, width);
    menu_.widget().draw(graphics, {top + Vec2{-menu_width / 2, menu_y}, {top.x + menu_width / 2, card.max.y}});
    ui::draw_hint_band(graphics, menu_.hints(is_between_rooms() ? "" : "back"));
  }

 private:
  bool is_between_rooms() const { return run_ != nullptr && endless_->lives_left() > 0; }

  std::string_view title() const {
    if (run_ == nullptr) return "Endless";
    return is_between_rooms() ? "Zipped up!" : "All unravelled";
  }

  std::string words() const {
    if (run_ == nullptr) return "New rooms, one after another and ever harder.\nThe third unravel is the last.";
    const bool is_best = endless_->cleared() > endless_->best();
    if (!is_between_rooms())
      return is_best ? "That is further than you have ever been!"
                     : fmt::format("{} had the last of your thread.", endless_->rooms().back().plan.name);
    const int next = endless_->cleared() + 1;
    const std::string outlook =
        fmt::format("Room {} will be {}.", next, lower_case(name_of_difficulty(Endless::difficulty_of(next))));
    return is_best ? fmt::format("A new best!\n{}", outlook)
                   : fmt::format("{} is done.\n{}", endless_->rooms().back().plan.name, outlook);
  }

  Context& context_;
  std::shared_ptr<Endless> endless_;
  Run* run_;
  ScreenMenu menu_;
};

}  // namespace endless_card
}  // namespace

ScreenPtr endless_screen(Context& context, std::shared_ptr<Endless> endless, Run* run) {
  return std::make_unique<endless_card::EndlessScreen>(context, std::move(endless), run);
}

ScreenPtr endless_screen(Context& context) {
  return endless_screen(context, std::make_shared<Endless>(context, fresh_seed()), nullptr);
}

}  // namespace qs::game
