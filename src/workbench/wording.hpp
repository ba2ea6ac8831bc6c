#pragma once

#include "quarterstitch/workbench/status.hpp"

namespace qs::workbench {

/// "[3, 14]", as in a room's file.
std::string cell_text(physics::Cell cell);

/// The headline without the file's folder, for the window.
std::string short_headline(Diagnostic diagnostic);

/// The first of some warnings, and how many more there are.
std::string warnings_text(const Diagnostics& warnings);

std::string more_on_terminal(std::size_t count);

}  // namespace qs::workbench
