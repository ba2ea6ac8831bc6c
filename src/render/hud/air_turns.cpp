#include "hud/air_turns.hpp"

#include <numbers>

#include "quarterstitch/render/paint.hpp"
#include "runner/runner_view.hpp"
#include "sprites/patches.hpp"

namespace qs::render {
namespace {

constexpr int most_beads = 5;       // Beyond this, one bead and a number.
constexpr double orbit = 41;        // px from the runner's centre
constexpr double bead_step = 0.4;   // radians
constexpr double figure_width = 8;  // px
constexpr Vec2 tag_padding{12, 20};
constexpr TextStyle count_style{.size = 13};

}  // namespace

void draw_air_turns(Frame& frame) {
  const std::optional<int> allowed = frame.room.plan().air_turns;
  if (!allowed || frame.state.phase != world::Phase::playing) return;
  const int left = frame.state.air_turns_left;
  const Vec2 runner = lerp(frame.before.runner.position, frame.state.runner.position, frame.blend);
  const double overhead = (swing_in(frame) - 90) * std::numbers::pi / 180;
  const auto place = [&](double steps) { return runner + heading(overhead + steps * bead_step) * orbit; };
  const auto draw_bead = [&](bool full, Vec2 at) {
    const SpriteOptions options{.outline_width = 0.7, .shadow = Shadow::flat};
    frame.show(frame.sprites().art(full ? "hud/bead" : "hud/bead_spent", options), at);
  };

  if (*allowed > most_beads) {
    const std::string count = std::to_string(left);
    const Vec2 size = tag_padding + Vec2{figure_width * static_cast<double>(count.size()), 0};
    frame.show(patch(frame.sprites(), Backing::sign, size), place(0));
    frame.decorate(frame.sprites().text(count, count_style), place(0));
    return draw_bead(left > 0, place(0) - Vec2{size.x / 2 + figure_width / 2, 0});
  }
  const int beads = std::max(1, *allowed);  // A room that allows none shows one, always spent.
  for (int bead = 0; bead < beads; ++bead) draw_bead(bead < left, place(bead - (beads - 1) / 2.0));
}

}  // namespace qs::render
