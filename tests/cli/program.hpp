#pragma once

#include <gtest/gtest.h>

#include "support/process.hpp"
#include "support/system.hpp"
#include "support/temp_folder.hpp"

namespace qs::test {

using Words = std::vector<std::string>;

struct Ending {
  int status = 0;  ///< -1 for a crash or a hang.
  std::string out;
  std::string err;
};

inline std::string repeated(const std::string& text, std::size_t times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

/// A room that running right clears, with more keys.
inline std::string room_with(const std::string& keys) { return R"({"tiles": ["#@.o.E#", "#######"], )" + keys + '}'; }

/// The real program, run in a folder of its own with no display or sound and, off Windows, 512 MiB of address space.
class Program : public testing::Test {
 protected:
  Program() {
    folder.write("a.json", room_with(""));
    folder.write("a.route", "0 right\n");
  }

  /// `limits` are commands for the shell that starts it. The rest reach that as arguments, never to be read as such.
  Process start(const Words& arguments, std::string limits = "") const {
    // AddressSanitizer reserves terabytes, and glibc 64 MiB for each thread unless told not to.
    if (QUARTERSTITCH_SANITIZED == 0) limits += "ulimit -v 524288 && export MALLOC_ARENA_MAX=1 && ";
    Words words = on_windows ? Words{} : Words{"sh", "-c", limits + R"(exec "$@")", "sh"};
    words.insert(words.end(), {QUARTERSTITCH_PROGRAM, "--save-dir", "saves"});
    words.insert(words.end(), arguments.begin(), arguments.end());
    return Process(words, {"SDL_VIDEODRIVER=dummy", "SDL_AUDIODRIVER=dummy", "QUARTERSTITCH_DATA=" + data},
                   folder.path());
  }

  Ending run(const Words& arguments) const {
    Process process = start(arguments);
    const int status = process.wait();
    return {status, process.out(), process.err()};
  }

  void expect_refusal(const Words& arguments, const std::string& message, int status = 1) const {
    const Ending ending = run(arguments);
    EXPECT_EQ(ending.status, status) << testing::PrintToString(arguments);
    EXPECT_NE(ending.err.find(message), std::string::npos)
        << testing::PrintToString(arguments) << " should say: " << message << "\nIt said: " << ending.err;
  }

  TempFolder folder;
  std::string data = QUARTERSTITCH_SOURCE_DIR;
};

}  // namespace qs::test
