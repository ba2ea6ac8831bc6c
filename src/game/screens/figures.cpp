#include "screens/figures.hpp"

#include <algorithm>
#include <string>

#include "quarterstitch/render/wording.hpp"

namespace qs::game {

std::vector<render::LabelledFigure> figures_of(const Profile& profile) {
  const storage::Totals& totals = profile.progress().totals;
  const auto won =
      std::ranges::count_if(profile.badges(), [&](const formats::Badge& badge) { return profile.has_won(badge); });
  return {{"rooms cleared", render::out_of(profile.rooms_cleared(), profile.room_count())},
          {"stars", render::out_of(profile.stars(), profile.most_stars())},
          {"thimbles", render::out_of(profile.thimbles().kept, profile.thimbles().all)},
          {"badges", render::out_of(won, std::ssize(profile.badges()))},
          {"time played", render::clock_text(totals.ticks)},
          {"zippers zipped", std::to_string(totals.clears)},
          {"turns", std::to_string(totals.turns)},
          {"unravels", std::to_string(totals.unravels)}};
}

void draw_figure_row(render::Graphics& graphics, std::span<const render::LabelledFigure> figures, physics::Vec2 left,
                     double width) {
  constexpr physics::Vec2 to_label{0, 28};
  const double pitch = width / static_cast<double>(figures.size());
  physics::Vec2 at = left + physics::Vec2{pitch / 2, 0};
  for (const render::LabelledFigure& figure : figures) {
    render::draw_text(graphics, figure.value, at, {.size = 26});
    render::draw_text(graphics, figure.label, at + to_label, {.size = 17, .colour = render::faint_ink});
    at.x += pitch;
  }
}

}  // namespace qs::game
