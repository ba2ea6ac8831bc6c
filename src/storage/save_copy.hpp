#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "quarterstitch/formats/fields.hpp"

namespace qs::storage {

/// What was found at one path: a save, or its good copy.
struct SaveCopy {
  enum class State : std::uint8_t {
    missing,
    good,
    set_aside,    ///< It was damaged, and the path may now be written to.
    untouchable,  ///< From a newer version, unreadable, or damaged and not to be moved: never to be written over.
  };

  State state = State::missing;
  formats::Json tree = formats::Json::object();  ///< Empty unless it is good.
  std::string trouble;    ///< A sentence for the player: of the last two states, or of a value that fell back.
  bool is_typed = false;  ///< It is good, but holds what a save would not keep, such as comments or a faulty value.
};

/// What a faulty value makes of the file that holds it.
enum class Faults : std::uint8_t { damage_it, fall_back };

/// Calls `read` with the file's object, unless it is from a newer version. A damaged file is set aside as
/// `NAME.damaged-N` if `may_move`, which takes the folder's lock. A link stays where it is.
SaveCopy examine(const std::filesystem::path& path, bool may_move, Faults faults,
                 const std::function<void(formats::Object&)>& read);

}  // namespace qs::storage
