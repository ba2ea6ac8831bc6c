#include "ghost_text.hpp"

#include <charconv>

namespace qs::storage {
namespace {

constexpr std::string_view letters = "lrudjtx";  // In the order of `world::all_keys`.
static_assert(letters.size() == world::all_keys.size());

}  // namespace

std::string ghost_text(const world::Route& route) {
  std::string text;
  physics::Ticks last = 0;
  for (const world::KeyChange& change : route) {
    if (!text.empty()) text += ' ';
    text += std::to_string(change.tick - last);
    for (std::size_t index = 0; index < letters.size(); ++index) {
      if (change.keys.has(world::all_keys[index])) text += letters[index];
    }
    last = change.tick;
  }
  return text;
}

std::optional<world::Route> parse_ghost(std::string_view text) {
  world::Route route;
  physics::Ticks tick = 0;
  while (!text.empty()) {
    const std::string_view word = text.substr(0, text.find(' '));
    text.remove_prefix(std::min(word.size() + 1, text.size()));
    if (word.empty()) continue;

    physics::Ticks wait = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), wait);
    if (error != std::errc{} || wait < (route.empty() ? 0 : 1) || wait > world::max_route_duration - tick) return {};
    tick += wait;

    world::Keys keys;
    for (const char letter : word.substr(end - word.data())) {
      const std::size_t index = letters.find(letter);
      if (index == std::string_view::npos) return {};
      keys.add(world::all_keys[index]);
    }
    route.push_back({tick, keys});
  }
  return route;
}

}  // namespace qs::storage
