#include <algorithm>

#include "button_screen.hpp"
#include "quarterstitch/render/logo.hpp"

namespace qs::game {
namespace {

using physics::Vec2;
using Figures = std::vector<render::CardRow>;

// In design units; heights are from the top of the card's content.
constexpr double width = 720;
constexpr double logo_y = 46;
constexpr double logo_size = 0.56;
constexpr double thanks_y = 128;
constexpr double figures_y = 184;
constexpr double menu_y = 320;
constexpr double menu_width = 340;
constexpr int columns = 3;
constexpr Vec2 figure_spacing{width / columns, 76};
constexpr Vec2 to_caption{0, 28};

constexpr render::TextStyle thanks_style{.size = 22, .colour = render::accent_ink};
constexpr render::TextStyle figure_style{.size = 29};
constexpr render::TextStyle caption_style{.size = 17, .colour = render::faint_ink};

std::string out_of(std::ptrdiff_t count, std::ptrdiff_t most) {
  return std::to_string(count) + " / " + std::to_string(most);
}

std::string time_text(std::int64_t ticks) {
  return render::clock_text(
      static_cast<physics::Ticks>(std::min<std::int64_t>(ticks, std::numeric_limits<physics::Ticks>::max())));
}

Figures campaign_figures(const Profile& profile, const std::vector<std::filesystem::path>& rooms) {
  const storage::Totals& totals = profile.progress().totals;
  const auto cleared =
      std::ranges::count_if(rooms, [&](const auto& room) { return profile.record(room).stars.cleared; });
  return {{"rooms cleared", out_of(cleared, std::ssize(rooms))},
          {"stars", out_of(profile.stars(), profile.most_stars())},
          {"time played", time_text(totals.ticks)},
          {"zippers zipped", std::to_string(totals.clears)},
          {"turns", std::to_string(totals.turns)},
          {"unravels", std::to_string(totals.unravels)}};
}

Figures figures_of(const Totals& totals) {
  return {{"time", time_text(totals.time)},
          {"turns", std::to_string(totals.turns)},
          {"unravels", std::to_string(totals.unravels)}};
}

class EndingScreen final : public ButtonScreen {
 public:
  explicit EndingScreen(Context& context) : ButtonScreen(context) {
    if (!is_campaign()) {
      figures_ = figures_of(playthrough().totals());
      offer({{ui::button("Start over"), [this](Time now) { return start_over(now); }}, way_to_quit()});
      return;
    }
    figures_ = campaign_figures(context.profile, context.campaign.rooms());
    const Return to_title = [&context](Time) { return title_screen(context); };
    offer({{ui::button("Credits"), [&context, to_title](Time) { return credits_screen(context, to_title); }},
           way_to_rooms(),
           {ui::button("Title"), to_title}});
  }

  std::string_view name() const override { return "ending"; }

  void draw() override {
    render::Graphics& graphics = context().graphics;
    draw_veiled_room();
    const bool has_gaps = is_campaign() && context().profile.next_room();
    const physics::Box card = ui::draw_titled_panel(graphics, "All sewn up!", width, menu_y + menu().height());
    const Vec2 top{centre_of(card).x, card.min.y};
    render::draw_logo(graphics, top + Vec2{0, logo_y}, logo_size);
    render::draw_text(graphics,
                      has_gaps ? "Thank you for playing. Skipped rooms wait on the map." : "Thank you for playing",
                      top + Vec2{0, thanks_y}, thanks_style);
    for (int index = 0; index < std::ssize(figures_); ++index) {
      const int row = index / columns;
      const Vec2 at = top + Vec2{(index % columns - 1) * figure_spacing.x, figures_y + row * figure_spacing.y};
      render::draw_text(graphics, figures_[index].value, at, figure_style);
      render::draw_text(graphics, figures_[index].label, at + to_caption, caption_style);
    }
    menu().draw(graphics, {top + Vec2{-menu_width / 2, menu_y}, {top.x + menu_width / 2, card.max.y}});
    ui::draw_hints(graphics, hints(menu().hints(is_campaign() ? "title" : "")));
  }

 private:
  bool is_campaign() const { return playthrough().mode() == Mode::campaign; }
  Successor go_back(Time /*now*/) override { return is_campaign() ? title_screen(context()) : nullptr; }
  Successor start_over(Time now) const { return playthrough().go_to(1) ? play_screen(context(), now) : nullptr; }

  Figures figures_;
};

}  // namespace

Successor ending_screen(Context& context) { return std::make_unique<EndingScreen>(context); }

}  // namespace qs::game
