#pragma once

#include <string>
#include <string_view>

#include "quarterstitch/base/diagnostic.hpp"
#include "quarterstitch/base/read_file.hpp"
#include "quarterstitch/world/route.hpp"

// A room as text that can be pasted into a chat. docs/sharing.md has the format.

namespace qs::sharing {

inline constexpr int code_version = 1;
inline constexpr std::size_t chat_length = 2000;        ///< characters
inline constexpr std::size_t max_code_size = mebibyte;  ///< With whatever surrounds it.
inline constexpr std::size_t max_parcel_size = 2 * mebibyte;

/// What a code holds.
struct Parcel {
  std::string room;  ///< JSON.
  world::Route route;
  bool is_ghost = false;  ///< The route is the sender's own run, to race.

  friend bool operator==(const Parcel&, const Parcel&) = default;
};

std::string write_code(const Parcel& parcel);

/// Whether a text seems to have a code in it, or a piece of one.
bool has_code(std::string_view text);

/// The first whole code in a text. `name` stands for the text in errors.
Loaded<Parcel> read_code(const std::string& name, std::string_view text);

}  // namespace qs::sharing
