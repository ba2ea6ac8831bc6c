#pragma once

#include "quarterstitch/workbench/status.hpp"

namespace qs::workbench {

/// The headline without the file's folder, for the window.
std::string short_headline(Diagnostic diagnostic);

/// The first of some warnings, and how many more there are.
std::string warnings_text(const Diagnostics& warnings);

}  // namespace qs::workbench
