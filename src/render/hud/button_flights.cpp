#include "hud/button_flights.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "parts/parts.hpp"
#include "parts/sparkle.hpp"

namespace qs::render {
namespace {

constexpr double flight_seconds = 0.5;
constexpr double pop_seconds = 0.24;
constexpr double pop_swell = 0.45;
constexpr double flight_swell = 0.35;
constexpr double hop = 110;  // px: it sets off upwards, and then curves away.
constexpr int tail_glints = 4;
constexpr double tail_delay = 0.055;  // Between glints, as a share of the flight.

double arch(double share) { return std::sin(std::numbers::pi * share); }

}  // namespace

void ButtonFlights::on_tick(const Tick& tick) {
  std::erase_if(flights_, [&](const Flight& flight) { return tick.now > flight.arrives + pop_seconds; });
  if (!tick.events.has(world::Event::button)) return;
  tick.for_each_won(world::Tile::button, [&](physics::Cell cell) {
    flights_.push_back({centre_of(cell), tick.now + flight_seconds});
  });
}

int ButtonFlights::in_the_air(double seconds) const {
  return static_cast<int>(
      std::count_if(flights_.begin(), flights_.end(), [&](const Flight& flight) { return seconds < flight.arrives; }));
}

double ButtonFlights::pop(double seconds) const {
  double swell = 0;
  for (const Flight& flight : flights_) {
    const double share = (seconds - flight.arrives) / pop_seconds;
    if (share > 0 && share < 1) swell = std::max(swell, arch(std::sqrt(share)));
  }
  return 1 + pop_swell * swell;
}

void ButtonFlights::draw(const Frame& frame, Vec2 goal, double goal_size) const {
  const Vec2 to = frame.view(0).min + goal;
  for (const Flight& flight : flights_) {
    const double share = 1 - (flight.arrives - frame.seconds) / flight_seconds;
    if (share >= 1) continue;
    const Vec2 bend{flight.from.x, std::max(to.y, flight.from.y - hop)};
    const auto place = [&](double when) {
      return lerp(lerp(flight.from, bend, when), lerp(bend, to, when * when), when);
    };
    for (int glint = 1; glint <= tail_glints && share > glint * tail_delay; ++glint) {
      draw_sparkle(frame, place(share - glint * tail_delay), 1 - glint / (tail_glints + 2.0));
    }
    frame.decorate(button_sprite(frame), place(share),
                   {.size = std::lerp(1, goal_size, share) + flight_swell * arch(share)});
  }
}

}  // namespace qs::render
