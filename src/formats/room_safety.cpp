#include <algorithm>

#include "quarterstitch/formats/route_file.hpp"
#include "quarterstitch/world/step.hpp"
#include "room_draft.hpp"

namespace qs::formats {
namespace {

using world::Box;
using world::Cell;
using world::Ticks;

constexpr Ticks safe_wait = physics::to_ticks(1);

// Reading must stay quick with thousands of flowers or an hour's period, and say the same on every machine. So the
// waiting is rationed, in units of about the time that one part adds to one tick.
constexpr std::int64_t work_allowed = 40'000'000;
constexpr std::int64_t work_of_a_runner = 20;
constexpr std::int64_t work_of_a_body = 40;

std::int64_t work_of_a_tick(const world::Room& room) {
  const world::Plan& plan = room.plan();
  return work_of_a_runner + work_of_a_body * std::ssize(room.bodies()) + std::ssize(room.patches()) +
         2 * (std::ssize(plan.moths) + std::ssize(plan.popups) + std::ssize(plan.zones));
}

/// The longest period of the moths that fly over a box.
Ticks longest_period(const world::Plan& plan, const Box& box) {
  double longest = 0;
  for (const world::Moth& moth : plan.moths) {
    const world::Area beat{std::min(moth.from.column, moth.to.column), std::min(moth.from.row, moth.to.row),
                           std::abs(moth.from.column - moth.to.column) + 1, std::abs(moth.from.row - moth.to.row) + 1};
    if (overlaps(box, box_of(beat))) longest = std::max(longest, moth.period);
  }
  return physics::to_ticks(longest);
}

/// A flower stands on cloth, so a runner there is safe unless something can come to it or move it.
bool is_exposed(const world::Room& room, Cell flower) {
  const world::Plan& plan = room.plan();
  const Box box = box_of(flower);
  const auto is_pincushion = [&](Cell body) { return room.tile(body) == world::Tile::pincushion; };
  const auto blows = [&](const world::Zone& zone) { return pushes(zone.type) && overlaps(box, box_of(zone.area)); };
  const auto lurks = [&](const world::Popup& popup) { return overlaps(box, box_of(popup.area)); };
  return std::ranges::any_of(room.bodies(), is_pincushion) || std::ranges::any_of(plan.zones, blows) ||
         std::ranges::any_of(plan.popups, lurks) || longest_period(plan, box) > 0;
}

class Waiter {
 public:
  explicit Waiter(const world::Room& room) : room_(room), fresh_(begin(room)), tick_work_(work_of_a_tick(room)) {}

  bool is_spent() const { return work_left_ < tick_work_ * safe_wait; }

  /// How long after coming back, at a flower or else at the start, a runner that stands still unravels.
  std::optional<Ticks> time_to_unravel(std::optional<int> flower) {
    world::State state = fresh_;
    state.bank.flower = flower;
    state.phase = world::Phase::unravelling;
    while (state.phase != world::Phase::playing) step(room_, state, {});
    work_left_ -= std::ssize(state.pickups) + std::ssize(state.bank.brought);

    const std::int64_t most_ticks = work_left_ / 2 / tick_work_;  // One long wait leaves some for the other places.
    world::Vec2 before;
    do {
      before = state.runner.position;
      for (Ticks tick = 0; tick < safe_wait && state.phase == world::Phase::playing; ++tick) step(room_, state, {});
      work_left_ -= tick_work_ * safe_wait;
    } while (state.phase == world::Phase::playing && state.age < most_ticks && state.age < wait_for(state, before));
    return state.phase == world::Phase::unravelling ? std::optional(state.age) : std::nullopt;
  }

 private:
  /// A runner that has come to rest need fear only the moths that pass it; one still on the move may meet any.
  Ticks wait_for(const world::State& state, world::Vec2 before) const {
    const bool is_at_rest = state.runner.position == before;
    return longest_period(room_.plan(), is_at_rest ? physics::body_box(before) : room_.bounds());
  }

  const world::Room& room_;
  world::State fresh_;
  std::int64_t tick_work_;
  std::int64_t work_left_ = work_allowed;
};

}  // namespace

void check_safe_places(RoomDraft& room) {
  const world::Room playable(room.plan);
  Waiter waiter(playable);
  const auto check = [&](Cell cell, std::optional<int> flower) {
    const std::optional<Ticks> time = waiter.time_to_unravel(flower);
    if (!time) return;
    room.warning_at(cell, "a runner that stands still at this " + std::string(kind_of(playable.tile(cell)).name) +
                              " unravels after " + seconds_text(*time) + " s");
  };

  check(playable.start(), std::nullopt);
  for (const Cell flower : playable.flowers()) {
    if (!floor_beside(room.plan, flower) || !is_exposed(playable, flower)) continue;
    if (waiter.is_spent()) {
      return room.warning_at(flower, "there are too many flowers to try them all; from here on, one may be unsafe");
    }
    check(flower, playable.index_at(flower));
  }
}

}  // namespace qs::formats
