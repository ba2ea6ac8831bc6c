#pragma once

#include <optional>
#include <string>
#include <vector>

#include "quarterstitch/base/diagnostic.hpp"
#include "quarterstitch/formats/room_file.hpp"
#include "quarterstitch/physics/box.hpp"

namespace qs::workbench {

enum class Tone : std::uint8_t { plain, good, doubtful, bad };

struct Message {
  std::string text;  ///< Empty for none.
  Tone tone = Tone::plain;

  friend bool operator==(const Message&, const Message&) = default;
};

struct Difficulty {
  double level = 1;  ///< From 1 to 10.
  double clear_rate = 1;
};

/// All that the workbench has to tell the author at one moment.
struct Status {
  Message badge;                         ///< The verdict on the room that is running.
  std::optional<Difficulty> difficulty;  ///< The model player's word on it, once that has come.
  std::optional<physics::Cell> missed;   ///< What the solver never reached.
  Message notice;                        ///< Passes after a few seconds.
  std::vector<formats::Flaw> flaws;      ///< Of the room that is running, while that is a draft.
  Diagnostics errors;                    ///< Of the last save.
};

}  // namespace qs::workbench
