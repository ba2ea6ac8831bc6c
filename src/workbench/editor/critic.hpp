#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "quarterstitch/formats/room_file.hpp"
#include "quarterstitch/review/review.hpp"
#include "quarterstitch/workbench/judge.hpp"

namespace qs::workbench {

/// Something to say of a room, and perhaps where.
struct Note {
  Message message;
  std::optional<world::Cell> cell{};
};

/// All that `check`, `solve` and `review` would say of a room, found on other threads as it changes.
class Critic {
 public:
  Critic(std::filesystem::path file, formats::DataFolder data) : file_(std::move(file)), data_(std::move(data)) {}

  /// Starts on a new text. What was found stands until that is seen to play differently.
  void consider(std::string bytes);

  /// Whether there is news. With `waits`, the text has been read by the time that it returns.
  bool poll(bool waits = false);

  /// Null while the room has errors.
  const std::shared_ptr<const world::Room>& room() const { return room_; }

  Message verdict() const;

  /// The room's errors and warnings, and then the review's findings.
  std::vector<Note> notes() const;

  /// For when the proof beside the room may have changed.
  void retry_proof();

 private:
  void take(const formats::LoadedRoom& loaded);
  void start_rating();

  std::filesystem::path file_;
  formats::DataFolder data_;
  std::shared_ptr<const world::Room> room_;
  std::vector<Note> mistakes_;
  std::vector<Note> findings_;
  std::optional<double> difficulty_;
  bool is_rated_ = false;  ///< Or is being.

  Judge judge_;
  jobs::Workers reader_{1, jobs::Rank::patient};
  jobs::Workers reviewer_{1, jobs::Rank::idle};
  jobs::Job<formats::LoadedRoom> reading_;
  jobs::Job<review::Rating> rating_;
  jobs::Job<std::vector<Note>> reviewing_;
};

}  // namespace qs::workbench
