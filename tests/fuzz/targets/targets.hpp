#pragma once

#include <string_view>

// Each takes any bytes as a file, and says whether the reader accepted them. It throws `std::logic_error` if a message
// is unfit to print, if a refusal has no message, or if what was accepted misbehaves.
namespace qs::fuzz {

/// An accepted room is played, with the same bytes for keys.
bool try_room(std::string_view bytes);

/// An accepted feel is jumped, in every medium and tier.
bool try_feel(std::string_view bytes);

/// An accepted route must read back the same once written.
bool try_route(std::string_view bytes);

/// Read as progress and as settings. Either, if accepted, must read back the same once written.
bool try_save(std::string_view bytes);

}  // namespace qs::fuzz
