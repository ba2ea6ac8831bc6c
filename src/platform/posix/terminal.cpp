#include "quarterstitch/platform/terminal.hpp"

#include <unistd.h>

namespace qs::platform {

struct Terminal::Streams {};  // The standard ones do it all.

Terminal::Terminal() = default;
Terminal::~Terminal() = default;

void Terminal::show_unseen_errors() const {}

bool has_terminal() { return isatty(STDERR_FILENO) != 0; }

}  // namespace qs::platform
