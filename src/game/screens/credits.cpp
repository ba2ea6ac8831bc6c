#include <array>
#include <utility>

#include "quarterstitch/game/screens.hpp"
#include "quarterstitch/ui/pieces.hpp"

namespace qs::game {
namespace {
namespace credits {

using input::Action;
using physics::Vec2;

struct Credit {
  std::string_view heading;
  std::string_view text;
};

constexpr std::array<Credit, 4> all_credits{{
    {"After Stitchfall, by Chaosmos",
     "The idea is that browser game's. We are not affiliated with Stitchfall or\n"
     "Chaosmos, and use none of their code, rooms, art, music or text."},
    {"Quarterstitch", "Its code, rooms, art and music are the project's own,\nand free to all under the MIT licence."},
    {"Built with SDL",
     "Simple DirectMedia Layer, with SDL_image, SDL_mixer and SDL_ttf; also fmt,\n"
     "nlohmann/json, CLI11, pugixml, utfcpp, fontconfig, HarfBuzz and Vorbis."},
    {"Lettered in Comfortaa", "Under the SIL Open Font License,\nwith DejaVu Sans for the letters that it lacks."},
}};

// In design units; heights are from the top of a credit.
constexpr double page_width = 820;
constexpr double credit_height = 124;
constexpr double heading_y = 22;
constexpr double text_y = 72;
constexpr double rule_gap = 20;

constexpr render::TextStyle heading_style{.size = 26, .colour = render::accent_ink};
constexpr render::TextStyle text_style{.size = 20};

class CreditsScreen final : public Screen {
 public:
  explicit CreditsScreen(Context& context) : context_(context) {}

  std::string_view name() const override { return "credits"; }

  Transition handle(const Input& input) override {
    const bool is_clicked_away = input.pointer && ui::asks_to_go_back(*input.pointer, context_.graphics);
    if (!input.has(Action::back) && !input.has(Action::confirm) && !is_clicked_away) return {};
    context_.sounds.play(audio::MenuSound::back);
    return pop();
  }

  void draw() override {
    render::Graphics& graphics = context_.graphics;
    const physics::Box page =
        ui::draw_page(graphics, "Credits", ui::hint_line({{Action::back, "back"}}, context_.controls), page_width,
                      credit_height * all_credits.size());
    Vec2 top{centre_of(page).x, page.min.y};
    for (const Credit& credit : all_credits) {
      const Vec2 heading = top + Vec2{0, heading_y};
      const double clear = render::text_size(graphics, credit.heading, heading_style).x / 2 + rule_gap;
      render::draw_rule(graphics, {page.min.x, heading.y}, page_width / 2 - clear);
      render::draw_rule(graphics, heading + Vec2{clear, 0}, page_width / 2 - clear);
      render::draw_text(graphics, credit.heading, heading, heading_style);
      render::draw_text(graphics, credit.text, top + Vec2{0, text_y}, text_style);
      top.y += credit_height;
    }
  }

 private:
  Context& context_;
};

}  // namespace credits
}  // namespace

ScreenPtr credits_screen(Context& context) { return std::make_unique<credits::CreditsScreen>(context); }

}  // namespace qs::game
