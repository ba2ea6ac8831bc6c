#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "quarterstitch/formats/badges.hpp"
#include "quarterstitch/formats/campaign.hpp"
#include "quarterstitch/formats/wardrobe.hpp"
#include "quarterstitch/game/session.hpp"
#include "quarterstitch/render/look.hpp"
#include "quarterstitch/storage/room_records.hpp"
#include "quarterstitch/storage/store.hpp"
#include "quarterstitch/world/room.hpp"
#include "quarterstitch/world/state.hpp"

namespace qs::game {

/// What one clear came to.
struct ClearResult {
  storage::Stars earned;                        ///< By this run.
  storage::Stars before;                        ///< Held before it. Now held: `earned | before`.
  std::optional<physics::Ticks> previous_best;  ///< In this version of the room.
  bool new_best = false;
  bool new_thimble = false;
  std::vector<std::filesystem::path> wrong_sides;  ///< Those that it opened.
  std::vector<std::string> unlocked;               ///< The titles of the wardrobe's pieces that it opened.
  std::vector<std::size_t> badges;                 ///< Those that it won, as places in `Profile::badges()`.
};

struct ThimbleCount {
  int kept = 0;
  int all = 0;

  friend bool operator==(ThimbleCount, ThimbleCount) = default;
};

/// The longest time that is within the room's par, if it has one.
std::optional<physics::Ticks> par_time(const world::Plan& plan);

/// What a run that ends in this cleared state earns.
storage::Stars stars_for(const world::Plan& plan, const world::State& end, bool assisted);

/// The player's progress and settings, as screens use them. Rooms are named by their files. Every change is saved at
/// once, off the main thread.
class Profile {
 public:
  using Path = std::filesystem::path;

  /// `campaign` is the game's own, whatever else is being played. With an empty `save_folder` nothing is loaded or
  /// saved.
  Profile(const Path& save_folder, const formats::Campaign& campaign, const formats::DataFolder& data);

  const Path& save_folder() const { return store_.folder(); }
  const storage::Progress& progress() const { return store_.progress(); }
  const storage::Settings& settings() const { return store_.settings(); }
  void set_settings(storage::Settings settings);

  /// The settings that drawing uses. A doll or trail that is unknown or still locked gives way to the usual one.
  render::Look look() const;

  /// Empty for a room that was never cleared or skipped.
  const storage::RoomRecord& record(const Path& room) const;

  /// The best run in this version of the room, or null. Ask whenever a room has been read, since that is how its record
  /// follows it. The pointer lasts until the next clear.
  const storage::BestRun* best(const Path& room, const world::Plan& plan);

  /// On the campaign's main path.
  int rooms_cleared() const;
  int room_count() const { return static_cast<int>(campaign_.size()); }

  /// Earned in the campaign, wrong sides too, and the most that can be.
  int stars() const;
  int most_stars() const { return storage::stars_per_room * static_cast<int>(every_room_.size()); }

  /// On the main path.
  ThimbleCount thimbles() const { return thimbles_in(campaign_); }
  ThimbleCount thimbles_in(const std::vector<Path>& rooms) const;

  /// Those that open a wrong side. Nothing for any other room.
  std::optional<ThimbleCount> thimbles_for(const Path& wrong_side) const;

  int wrong_sides_cleared() const;
  int wrong_side_count() const { return static_cast<int>(locks_.size()); }

  bool is_in_campaign(const Path& room) const;

  /// True for the campaign's first room, for one that was cleared or skipped or follows one, for a wrong side with all
  /// its thimbles, and outside the campaign. What has been open stays so.
  bool is_open(const Path& room) const;

  /// Where Continue goes, as a place in the campaign: the first room neither cleared nor skipped, or else the first
  /// one not cleared. Nothing once all are cleared.
  std::optional<std::size_t> next_room() const;

  /// `end` is the cleared state that `route` led to; it is added to the totals. An assisted run earns the first star
  /// and sets no record.
  ClearResult record_clear(const Path& room, const world::Plan& plan, const world::State& end,
                           const world::Route& route, bool assisted);

  /// Adds play that led to no clear to the totals.
  void record_play(Totals played);

  void skip(const Path& room);

  /// The best run through these rooms, if any. One that took them in another order is given in this one.
  std::optional<storage::Speedrun> best_speedrun(const std::vector<Path>& rooms) const;

  /// Keeps it, and returns true, if it is the best.
  bool record_speedrun(const std::vector<Path>& rooms, const storage::Speedrun& run);

  /// For a day, as YYYY-MM-DD, on which that day's room was cleared.
  void record_day(const std::string& day);

  /// Keeps it if it is the most.
  void record_endless(int rooms_cleared);

  /// Of what the game shows only once, such as a lesson: whether it has.
  bool was_shown(const std::string& name) const { return progress().shown.contains(name); }
  void set_shown(const std::string& name, bool shown = true);

  const std::vector<formats::Badge>& badges() const { return badges_; }
  bool has_won(const formats::Badge& badge) const { return progress().badges.contains(badge.name); }

  /// Keeps every badge that these win, and returns the places in `badges()` of those that are new.
  std::vector<std::size_t> award(const formats::Measures& measures);

  /// Trouble with the saves, to be shown. It comes from another thread, so ask often.
  std::vector<std::string> take_messages() { return store_.take_messages(); }

  bool keeps_progress() const { return store_.keeps_progress(); }
  void wait_until_saved() { store_.wait_until_saved(); }

  const formats::Wardrobe& wardrobe() const { return wardrobe_; }

 private:
  std::string key_of(const std::vector<Path>& rooms) const;
  std::vector<Path> open_wrong_sides() const;

  storage::Store store_;
  storage::RoomRecords records_;
  std::vector<Path> campaign_;  ///< The main path.
  std::vector<Path> every_room_;
  std::map<Path, std::vector<Path>> locks_;  ///< For each wrong side, the rooms whose thimbles open it.
  formats::Wardrobe wardrobe_;
  std::vector<formats::Badge> badges_;
};

}  // namespace qs::game
