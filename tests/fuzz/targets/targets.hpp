#pragma once

#include <string_view>

// Each takes any bytes as a file, and says whether the reader accepted them. It throws `std::logic_error` if a message
// is unfit to print, if a refusal has no message, or if what was accepted misbehaves.
namespace qs::fuzz {

/// An accepted room or a draft is played, with the same bytes for keys.
bool try_room(std::string_view bytes);

/// An accepted feel is jumped, in every medium and tier.
bool try_feel(std::string_view bytes);

/// An accepted route must read back the same once written.
bool try_route(std::string_view bytes);

/// Read as progress and as settings. Either, if accepted, must read back the same once written.
bool try_save(std::string_view bytes);

/// An accepted code must read back the same once written. A checksum stops nearly every changed code, so the bytes
/// are also imported as the room in a sound one.
bool try_code(std::string_view bytes);

/// An accepted zip must name nothing outside itself, and read back the same once written. The bytes are also cut at
/// each line that starts with `==` into named files, which are zipped and imported.
bool try_zip(std::string_view bytes);

}  // namespace qs::fuzz
