#include <gtest/gtest.h>

#include <cstdlib>
#include <new>

#include "quarterstitch/world/step.hpp"
#include "world/random_rooms.hpp"

namespace {

std::size_t allocations = 0;  // A global, as operator new is.

}  // namespace

// NOLINTBEGIN(cppcoreguidelines-no-malloc)
void* operator new(std::size_t size) {
  ++allocations;
  if (void* memory = std::malloc(size == 0 ? 1 : size)) return memory;
  throw std::bad_alloc();
}
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
  ++allocations;
  return std::malloc(size == 0 ? 1 : size);
}
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }
// NOLINTEND(cppcoreguidelines-no-malloc)

namespace qs::world {
namespace {

TEST(ATick, AllocatesNothingAndNorDoesAssigningAState) {
  constexpr Ticks duration = physics::to_ticks(10);
  for (int seed = 0; seed < 150; ++seed) {
    world::Random random(seed);
    const std::size_t before_loading = allocations;
    const Room room(random_plan(random));
    const Route route = random_route(random, duration);
    State state = begin(room);
    State previous = state;
    ASSERT_GT(allocations, before_loading) << "the count is not working";

    const std::size_t before_playing = allocations;
    while (state.clock < duration) {
      previous = state;
      step(room, state, keys_at(route, state.clock));
    }
    ASSERT_EQ(allocations, before_playing) << seed;
  }
}

}  // namespace
}  // namespace qs::world
