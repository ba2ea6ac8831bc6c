#include "progress_line.hpp"

#include <algorithm>
#include <iostream>

#include "quarterstitch/base/text.hpp"
#include "quarterstitch/platform/process.hpp"

namespace qs::cli {
namespace {

constexpr double refresh_interval = 0.2;  // seconds

}  // namespace

bool is_terminal(const std::ostream& stream) { return &stream == &std::cerr && platform::has_terminal(); }

ProgressLine::~ProgressLine() {
  if (width_ > 0) terminal_ << '\r' << std::string(width_, ' ') << '\r' << std::flush;
}

void ProgressLine::show(const solver::Progress& progress) {
  if (progress.seconds < shown_at_ + refresh_interval) return;
  shown_at_ = progress.seconds;
  std::string line = counted(buttons_, "searching: {1} s, {2} states, {3} of {0} button",
                             "searching: {1} s, {2} states, {3} of {0} buttons", static_cast<int>(progress.seconds),
                             progress.states, progress.most_buttons);
  width_ = std::max(width_, line.size());
  line.resize(width_, ' ');
  terminal_ << '\r' << line << std::flush;
}

}  // namespace qs::cli
