#include "progress_line.hpp"

#include <algorithm>
#include <iostream>

#include "quarterstitch/platform/terminal.hpp"

namespace qs::cli {

ProgressLine::ProgressLine(std::ostream& stream)
    : terminal_(stream), is_seen_(&stream == &std::cerr && platform::has_terminal()) {}

ProgressLine::~ProgressLine() {
  if (width_ > 0) terminal_ << '\r' << std::string(width_, ' ') << '\r' << std::flush;
}

bool ProgressLine::is_due() const {
  return is_seen_ && std::chrono::steady_clock::now() >= shown_at_ + std::chrono::milliseconds{200};
}

void ProgressLine::show(std::string line) {
  shown_at_ = std::chrono::steady_clock::now();
  width_ = std::max(width_, line.size());
  line.resize(width_, ' ');
  terminal_ << '\r' << line << std::flush;
}

}  // namespace qs::cli
