#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "quarterstitch/formats/fields.hpp"
#include "quarterstitch/world/plan.hpp"

// The tables of keys, from which a room is read and written, and its schema is made.

namespace qs::formats {

struct RoomDraft;

struct Direction {
  world::Vec2* value;
};

/// Where a key's value is kept, which also says what kind of value it is. The plan itself stands for its parts.
using Slot =
    std::variant<std::string*, double*, std::optional<double>*, std::optional<int>*, Direction, world::Vec2*,
                 world::Cell*, world::Area*, std::vector<world::Cell>*, world::Grid<world::Tile>*, world::Plan*>;

enum class Need : std::uint8_t {
  optional,
  customary,  ///< Optional, but written even when it has its default.
  required,
};

struct Key {
  std::string_view name;
  std::string_view description;
  Slot slot;  ///< What it holds in a new plan or part is the default.
  Need need = Need::optional;
  Range range = {};  ///< Of a number, or of the length of a list or a text.

  /// In place of the usual way to read its kind of value. It is called for an absent key too.
  void (*read)(const Field& field, const Key& key, RoomDraft& room) = nullptr;

  std::vector<std::string_view> examples = {};
  bool may_be_object = false;  ///< As well as text.
};

// In seconds. A shorter period would swing too far between two ticks.
inline constexpr Range period_range{0.05, 3600};
inline constexpr Range delay_range{0, 3600};

inline constexpr Range vector_range{-100'000, 100'000};  ///< Of a push, in px/s^2: some 65 times gravity.

/// The room's own, in the order in which they are read and written. They point into the arguments.
std::vector<Key> room_keys(world::Plan& plan, std::string& feel);

/// Reads a key into its slot, which keeps what it holds if the key is absent or wrong. Gives what was read.
Field read_key(Object& object, const Key& key, RoomDraft& room);

/// What the slot holds; null if that is nothing.
Json value_of(const Key& key);

}  // namespace qs::formats
