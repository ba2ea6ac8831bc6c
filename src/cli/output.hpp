#pragma once

#include <ostream>
#include <string>
#include <string_view>

#include "quarterstitch/base/diagnostic.hpp"
#include "quarterstitch/render/offscreen.hpp"

// The files that `-o` names. Each is written whole or not at all, and nothing that a person made is lost to one.

namespace qs::cli {

/// Prints, and gives, the fault if there is one. Says where what the file held before is kept.
Diagnostics write_output(const std::string& file, std::string_view bytes, std::ostream& err);

/// Whether `-o` can take this name; if not, says why. Insisting on `.png` keeps a slip from replacing a room.
bool is_picture_name(const std::string& file, std::ostream& err);

/// As `write_output`, but no copy is kept of a picture that is just as the game drew it. Says whether it was written.
bool write_picture(const std::string& file, const render::Offscreen& picture, std::ostream& err);

}  // namespace qs::cli
