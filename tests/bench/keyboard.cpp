#include "keyboard.hpp"

#include <array>
#include <utility>

#include "quarterstitch/formats/route_file.hpp"

namespace qs::bench {
namespace {

using world::Key;

constexpr std::array<std::pair<Key, const char*>, 6> key_names{{{Key::left, "Left"},
                                                                {Key::right, "Right"},
                                                                {Key::up, "Up"},
                                                                {Key::down, "Down"},
                                                                {Key::jump, "space"},
                                                                {Key::turn, "x"}}};

}  // namespace

Words typing_of(world::Route route, world::Ticks end) {
  record(route, end, {});
  Words command{"xdotool", "sleep", "0"};  // It needs something to do, even with no keys.
  world::KeyChange before;
  for (const world::KeyChange& change : route) {
    command.insert(command.end(), {"sleep", formats::seconds_text(change.tick - before.tick)});
    for (const auto& [key, name] : key_names) {
      if (change.keys.has(key) == before.keys.has(key)) continue;
      command.insert(command.end(), {change.keys.has(key) ? "keydown" : "keyup", "--delay", "0", name});
    }
    before = change;
  }
  return command;
}

}  // namespace qs::bench
