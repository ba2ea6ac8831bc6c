#include <iostream>

#include "quarterstitch/cli/command.hpp"
#include "quarterstitch/platform/process.hpp"

int main(int argc, char* argv[]) {
  qs::platform::survive_oversized_writes();
  return static_cast<int>(qs::cli::run({argv, argv + argc}, std::cout, std::cerr));
}
