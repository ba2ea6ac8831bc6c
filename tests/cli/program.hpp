#pragma once

#include <gtest/gtest.h>

#include "e2e/process.hpp"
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

/// The real program, run in a folder of its own with 512 MiB of address space and no display or sound.
class Program : public testing::Test {
 protected:
  Program() {
    folder.write("a.json", room_with(""));
    folder.write("a.route", "0 right\n");
  }

  /// The folder and the program reach the shell as arguments, so that no name is ever read as a command.
  Words command(const Words& arguments) const {
    // AddressSanitizer reserves terabytes, and glibc 64 MiB for each thread unless told not to.
    const std::string cap = QUARTERSTITCH_SANITIZED != 0 ? "" : "ulimit -v 524288 && export MALLOC_ARENA_MAX=1 && ";
    Words words{"env", "SDL_VIDEODRIVER=dummy", "SDL_AUDIODRIVER=dummy", "QUARTERSTITCH_DATA=" + data, "sh", "-c"};
    words.insert(words.end(), {cap + R"(cd "$0" && exec "$@")", folder.path(), QUARTERSTITCH_PROGRAM});
    words.insert(words.end(), {"--save-dir", "saves"});
    words.insert(words.end(), arguments.begin(), arguments.end());
    return words;
  }

  Ending run(const Words& arguments) const {
    Process process(command(arguments));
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
