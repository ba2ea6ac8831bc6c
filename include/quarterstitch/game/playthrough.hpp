#pragma once

#include <functional>
#include <vector>

#include "quarterstitch/formats/data_folder.hpp"
#include "quarterstitch/game/stage.hpp"

namespace qs::game {

/// Why rooms are being played.
enum class Mode : std::uint8_t {
  backdrop,   ///< Not played at all: it stands behind the title.
  campaign,   ///< All of the campaign's rooms.
  speedrun,   ///< Those of a chapter or of the whole campaign, against the clock.
  own_room,   ///< One file, from "My rooms" or dropped on the window. Its clears are recorded, as the campaign's are.
  workbench,  ///< Those named on the command line.
};

/// One room of a playthrough.
struct Stop {
  std::filesystem::path file;
  std::string music{};               ///< Empty for silence.
  std::optional<Session> session{};  ///< At its beginning. Without one, the file is read when its turn comes.
};

/// Summed over the rooms played.
struct Totals {
  physics::Ticks time = 0;
  int turns = 0;
  int unravels = 0;
};

/// Is told of a room that could not be read, and of what it was wanted for.
using FaultListener = std::function<void(Mode, const std::filesystem::path&, const Diagnostics&)>;

/// A list of rooms, played in order. A faulty one is reported and passed over.
class Playthrough {
 public:
  /// It has no room until `start` has succeeded.
  Playthrough(render::Graphics& graphics, formats::DataFolder data, FaultListener on_fault);

  /// Begins a new list at room `number`, counted from 1, or at the first sound room after it. With none, it returns
  /// false and nothing has changed.
  bool start(Mode mode, std::vector<Stop> stops, int number = 1);

  Mode mode() const { return mode_; }
  Stage& stage() const { return *stage_; }
  const std::filesystem::path& file() const { return stops_.at(index_).file; }
  const std::string& music() const { return stops_.at(index_).music; }
  int room_number() const { return static_cast<int>(index_) + 1; }
  int room_count() const { return static_cast<int>(stops_.size()); }

  /// Whether the run on the stage counts towards the player's progress.
  bool keeps_records() const {
    return (mode_ == Mode::campaign || mode_ == Mode::own_room) && stage_->session().is_players();
  }

  /// Whether no room follows; after `prepare_next`, whether no sound one does.
  bool is_last_room() const { return room_number() == room_count() || rest_is_faulty_; }

  /// This room's included.
  Totals totals() const;

  /// Starts painting the next room in the background, so that `advance` causes no pause.
  void prepare_next();

  /// Call on every frame: it takes in what has been painted of that room.
  void keep_preparing() {
    if (next_.stage) next_.stage->can_be_drawn();
  }

  /// Goes on to the next room. From the last, it returns false and stays.
  bool advance();

  /// Goes to the beginning of a room, as `start` does, with new totals.
  bool go_to(int number) { return start(mode_, stops_, number); }

  /// Puts a new version of the current room in its place, for now and for when it comes round again.
  void replace(std::unique_ptr<Stage> stage);

 private:
  struct Opened {
    std::size_t index = 0;
    std::unique_ptr<Stage> stage;  ///< Null if there was none to open.
  };

  Opened open_first_sound(Mode mode, const std::vector<Stop>& stops, std::size_t from) const;

  render::Graphics& graphics_;
  formats::DataFolder data_;
  FaultListener on_fault_;
  Mode mode_ = Mode::backdrop;
  std::vector<Stop> stops_;
  std::size_t index_ = 0;
  std::unique_ptr<Stage> stage_;
  Opened next_;
  bool rest_is_faulty_ = false;
  Totals earlier_;
};

}  // namespace qs::game
