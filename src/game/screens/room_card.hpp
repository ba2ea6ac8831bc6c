#pragma once

#include "quarterstitch/game/context.hpp"
#include "quarterstitch/game/room_list.hpp"

namespace qs::game {

/// "4 / 9"
std::string stars_text(const Profile& profile, const formats::Campaign& pack);

/// A room as the map and "My rooms" show it: its picture, name, stars and time, or that it is locked or broken. A pack
/// has one too, with the picture of its first room.
class RoomCard {
 public:
  static constexpr physics::Vec2 size{264, 212};  ///< In design units.

  /// Reads the file.
  RoomCard(const Context& context, std::filesystem::path file);

  const std::filesystem::path& file() const { return file_; }

  /// Each is null if it is broken, or is the other.
  const world::Room* room() const { return errors_.empty() && !pack_ ? room_.get() : nullptr; }
  const Pack& pack() const { return pack_; }

  /// Whether it is broken only in its layout.
  bool is_draft() const { return room_ && !errors_.empty(); }

  std::string title() const;

  /// Why it is broken, in file order.
  const Diagnostics& errors() const { return errors_; }

  void draw(const Context& context, physics::Vec2 centre, bool focused, bool is_locked = false) const;

 private:
  const std::string& theme() const;
  void draw_record(const Context& context, const physics::Box& box) const;

  std::filesystem::path file_;
  Pack pack_;
  std::shared_ptr<const world::Room> room_;  ///< The one in its picture.
  Diagnostics errors_;
  std::optional<physics::Ticks> best_;          ///< In this version of the room.
  std::optional<physics::Ticks> earlier_best_;  ///< Failing that, in a campaign room as an earlier release had it.
};

}  // namespace qs::game
