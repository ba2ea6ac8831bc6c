#include "targets.hpp"

#include <cmath>
#include <stdexcept>

#include "promises.hpp"
#include "quarterstitch/base/text.hpp"
#include "quarterstitch/formats/feel_file.hpp"
#include "quarterstitch/formats/room_file.hpp"
#include "quarterstitch/formats/route_file.hpp"
#include "quarterstitch/physics/arc.hpp"
#include "quarterstitch/world/step.hpp"
#include "save_formats.hpp"

namespace qs::fuzz {
namespace {

using formats::Source;

constexpr std::size_t key_changes = 48;
constexpr physics::Ticks short_hold = 2;
constexpr physics::Ticks long_hold = 30;

/// One bit a key.
world::Keys keys_of(unsigned char byte) {
  world::Keys keys;
  for (std::size_t bit = 0; bit < world::all_keys.size(); ++bit) {
    if ((byte >> bit & 1U) != 0) keys.add(world::all_keys[bit]);
  }
  return keys;
}

/// The keys come from the file's end backwards, where a comment can hold anything without spoiling the room.
void play(const world::Room& room, std::string_view bytes) {
  world::State state = world::begin(room);
  for (std::size_t change = 0; change < std::min(key_changes, bytes.size()); ++change) {
    // Every letter has the bit that stands for retry, and would do nothing else if it were left set.
    constexpr unsigned char letter_bit = 0x40;
    const auto byte = static_cast<unsigned char>(bytes[bytes.size() - 1 - change]);
    const world::Keys keys = keys_of(byte >= letter_bit && byte < 2 * letter_bit ? byte ^ letter_bit : byte);
    for (physics::Ticks held = change % 2 == 0 ? long_hold : short_hold; held > 0; --held) {
      world::step(room, state, keys);
      require(std::isfinite(state.runner.position.x + state.runner.position.y), "the runner is somewhere");
    }
  }
}

void jump(const physics::Movement& movement) {
  for (std::size_t tier = 0; tier < movement.jumps.size(); ++tier) {
    for (const physics::Ticks hold : {1, physics::longest_trial}) {
      const physics::Arc arc = physics::measure_jump(movement, physics::best_takeoff(movement, tier), hold);
      require(std::isfinite(arc.height + arc.length + arc.air_time()), "a jump has a size");
    }
  }
}

/// `tree` becomes the file's JSON, which a save is written over.
template <class Save>
Loaded<Save> read_save(std::string_view bytes, std::optional<formats::Json>& tree) {
  Source source("save.json", bytes, storage::max_save_size);
  tree = formats::parse_json(source);
  formats::Object file = formats::Field(source, tree).object();
  Save save;
  if (file.check_version(storage::save_version)) storage::read(file, save);
  return source.result(std::move(save));
}

template <class Save>
bool try_save_as(std::string_view bytes) {
  std::optional<formats::Json> tree;
  const Loaded<Save> loaded = read_save<Save>(bytes, tree);
  if (!is_accepted(loaded)) return false;
  storage::write(tree.value(), loaded.value.value());
  const std::string written = formats::write_json(tree.value());
  require(read_save<Save>(written, tree).value == loaded.value, "a save reads back the same");
  return true;
}

}  // namespace

bool try_room(std::string_view bytes) {
  const formats::LoadedRoom loaded = formats::read_room({data().root / "examples" / "fuzzed.json", bytes}, data());
  if (loaded.walled_off) play(world::Room(*loaded.walled_off), bytes);
  if (loaded.draft) play(world::Room::of_draft(*loaded.draft), bytes);
  if (!is_accepted(loaded)) return false;
  play(world::Room(loaded.value.value()), bytes);
  return true;
}

bool try_feel(std::string_view bytes) {
  const Loaded<physics::Feel> loaded = formats::read_feel({data().feel("fuzzed"), bytes}, data());
  if (!is_accepted(loaded)) return false;
  for (const physics::Movement& movement : loaded.value.value().media) jump(movement);
  return true;
}

bool try_route(std::string_view bytes) {
  const Loaded<world::Route> loaded = formats::read_route({"fuzzed.route", bytes, formats::max_route_size});
  if (!is_accepted(loaded)) return false;
  const std::string written = formats::write_route(loaded.value.value());
  require(formats::read_route({"written.route", written, formats::max_route_size}).value == loaded.value,
          "a route reads back the same");
  return true;
}

bool try_save(std::string_view bytes) {
  if (std::optional<Source> salvaged = formats::salvage_object({"settings.json", bytes}))
    formats::parse_json(*salvaged);
  const bool is_progress = try_save_as<storage::Progress>(bytes);
  const bool is_settings = try_save_as<storage::Settings>(bytes);
  return is_progress || is_settings;
}

}  // namespace qs::fuzz
