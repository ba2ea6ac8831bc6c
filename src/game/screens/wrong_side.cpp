#include "screens/wrong_side.hpp"

#include <string_view>

#include "quarterstitch/render/widgets.hpp"
#include "quarterstitch/render/wording.hpp"
#include "quarterstitch/ui/pieces.hpp"

namespace qs::game {

void draw_flap(render::Graphics& graphics, const physics::Box& box, ThimbleCount thimbles, bool is_turned_over) {
  const physics::Vec2 centre = centre_of(box);
  render::draw_plate(graphics, box);
  render::draw_thimble_mark(graphics, centre + physics::Vec2{0, -22}, 26, thimbles.kept == thimbles.all);
  render::draw_text(graphics, render::out_of(thimbles.kept, thimbles.all), centre + physics::Vec2{0, 6}, {.size = 16});
  render::draw_text(graphics, is_turned_over ? "right side" : "wrong side", centre + physics::Vec2{0, 26},
                    {.size = 13, .colour = render::faint_ink});
}

void draw_lock(render::Graphics& graphics, physics::Vec2 centre, ThimbleCount thimbles, bool needs_every_thimble) {
  constexpr physics::Vec2 plate_size{420, 124};
  constexpr double thimble_pitch = 48;
  constexpr double thimble_height = 36;
  constexpr int most_in_a_row = 8;
  const physics::Vec2 row = centre + physics::Vec2{0, -20};
  render::draw_plate(graphics, ui::box_at(centre, plate_size));
  if (thimbles.all > most_in_a_row) {
    render::draw_thimble_mark(graphics, row - physics::Vec2{thimble_pitch + 8, 0}, thimble_height, thimbles.kept > 0);
    render::draw_text(graphics, render::out_of(thimbles.kept, thimbles.all), row + physics::Vec2{20, 0}, {.size = 26});
  } else {
    for (int number = 0; number < thimbles.all; ++number) {
      const physics::Vec2 across{(number - (thimbles.all - 1) / 2.0) * thimble_pitch, 0};
      render::draw_thimble_mark(graphics, row + across, thimble_height, number < thimbles.kept);
    }
  }
  std::string_view words =
      needs_every_thimble ? "It opens to every thimble in the quilt." : "It opens to this chapter's thimbles.";
  if (thimbles.kept == thimbles.all) words = "Open. It is not as tidy on this side.";
  render::draw_text(graphics, words, centre + physics::Vec2{0, 30}, {.size = 18});
}

}  // namespace qs::game
