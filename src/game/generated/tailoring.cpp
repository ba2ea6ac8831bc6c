#include <fmt/core.h>

#include <array>
#include <cmath>
#include <random>
#include <utility>

#include "quarterstitch/game/dialogs.hpp"
#include "quarterstitch/game/generated.hpp"

namespace qs::game {
namespace {
namespace tailoring {

using physics::Box;
using physics::Vec2;

// In design units; heights are from the top of the card's content.
constexpr double width = 560;
constexpr double words_y = 22;
constexpr double tape_y = 76;
constexpr double menu_y = 116;
constexpr Vec2 tape_size{500, 16};
constexpr double menu_width = 240;
constexpr double knob_size = 34;

constexpr std::uint32_t bare_tape = 0xd9c9a8;
constexpr std::uint32_t knob_colour = 0xf0b83c;

/// Of the tape, after each stage. Nobody knows how many sketches a room will take, so it only ever nears the end.
constexpr double share_left = 0.9;

class TailoringScreen final : public Screen {
 public:
  TailoringScreen(Context& context, Commission commission, RoomReceiver receive)
      : context_(context),
        commission_(std::move(commission)),
        receive_(std::move(receive)),
        menu_(ScreenMenu::on_page(context)) {
    menu_.offer({choice_of("Stop", [] { return pop(); })});
  }

  std::string_view name() const override { return "tailoring"; }
  bool is_overlay() const override { return true; }
  ScreenMenu* menu() override { return &menu_; }
  bool is_still() override { return stages_shown_ == commission_.stages_begun(); }
  std::chrono::milliseconds longest_sleep() const override { return std::chrono::milliseconds{50}; }
  Transition update(Time /*now*/) override {
    return commission_.is_done() ? receive_(commission_.room()) : Transition{};
  }

  void draw() override {
    render::Graphics& graphics = context_.graphics;
    stages_shown_ = commission_.stages_begun();
    const Box card = ui::draw_titled_panel(graphics, "Sewing a new room", width, menu_y + menu_.widget().height());
    const Vec2 top{centre_of(card).x, card.min.y};
    render::draw_text(graphics, fmt::format("The tailor is {}…", doing(commission_.stage())), top + Vec2{0, words_y});
    const Box tape = ui::box_at(top + Vec2{0, tape_y}, tape_size);
    const double reached = tape.max.x - tape_size.x * std::pow(share_left, stages_shown_ + 1);
    render::draw_tape(graphics, tape, bare_tape);
    render::draw_tape(graphics, {tape.min, {reached, tape.max.y}}, render::accent_ink);
    render::draw_knob(graphics, {reached, top.y + tape_y}, knob_size, knob_colour);
    menu_.widget().draw(graphics, {top + Vec2{-menu_width / 2, menu_y}, {top.x + menu_width / 2, card.max.y}});
    ui::draw_hint_band(graphics, menu_.hints("stop"));
    ui::draw_back_button(graphics);
  }

 private:
  Context& context_;
  Commission commission_;
  RoomReceiver receive_;
  ScreenMenu menu_;
  int stages_shown_ = 0;
};

}  // namespace tailoring
}  // namespace

ScreenPtr tailoring_screen(Context& context, Commission commission, RoomReceiver receive) {
  return std::make_unique<tailoring::TailoringScreen>(context, std::move(commission), std::move(receive));
}

ScreenPtr surprise_screen(Context& context, RoomReceiver receive) {
  Card card{"Surprise me", "A new room, with its proofs, to make your own. How hard?"};
  for (int difficulty = generator::easiest; difficulty <= generator::hardest; ++difficulty) {
    card.choices.push_back(choice_of(std::string(name_of_difficulty(difficulty)), [&context, difficulty, receive] {
      return replace(
          tailoring_screen(context, context.tailor.order({fresh_seed(), difficulty}, Tailor::Haste::awaited), receive));
    }));
  }
  return card_screen(context, std::move(card));
}

std::uint32_t fresh_seed() { return std::random_device()(); }

std::string_view name_of_difficulty(int difficulty) {
  constexpr std::array<std::string_view, generator::hardest> names{"Gentle", "Easy", "Tricky", "Hard", "Fiendish"};
  return names.at(difficulty - generator::easiest);
}

}  // namespace qs::game
