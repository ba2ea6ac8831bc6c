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
    set_aside,    ///< It was damaged, and the path is now free.
    untouchable,  ///< From a newer version, unreadable, or damaged and not to be moved: never to be written over.
  };

  State state = State::missing;
  formats::Json tree = formats::Json::object();  ///< Empty unless it is good.
  std::string trouble;                           ///< A sentence for the player, for the last two states.
};

/// Calls `read` if the file is JSON of a known version; what that read counts only if the state is `good`. A damaged
/// file is renamed to `NAME.damaged-N` if `may_move`, which takes the folder's lock.
SaveCopy examine(const std::filesystem::path& path, bool may_move, const std::function<void(formats::Object&)>& read);

}  // namespace qs::storage
