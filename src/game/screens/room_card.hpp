#pragma once

#include "quarterstitch/game/context.hpp"

namespace qs::game {

/// A room as the map and "My rooms" show it: its picture, name, stars and time, or that it is locked or broken.
class RoomCard {
 public:
  static constexpr physics::Vec2 size{264, 212};  ///< In design units.

  /// Reads the file.
  RoomCard(const Context& context, std::filesystem::path file);

  const std::filesystem::path& file() const { return file_; }

  /// Null if it is broken.
  const world::Room* room() const { return room_.get(); }

  /// Why it is broken, in file order.
  const Diagnostics& errors() const { return errors_; }

  void draw(const Context& context, physics::Vec2 centre, bool focused) const;

 private:
  const std::string& theme() const;
  void draw_record(const Context& context, const physics::Box& box) const;

  std::filesystem::path file_;
  std::shared_ptr<const world::Room> room_;
  Diagnostics errors_;
  std::optional<physics::Ticks> best_;          ///< In this version of the room.
  std::optional<physics::Ticks> earlier_best_;  ///< Failing that, in a campaign room as an earlier release had it.
};

}  // namespace qs::game
