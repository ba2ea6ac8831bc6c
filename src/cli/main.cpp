#include <iostream>

#include "quarterstitch/cli/command.hpp"
#include "quarterstitch/platform/process.hpp"
#include "quarterstitch/platform/terminal.hpp"

int main(int argc, char* argv[]) {
  qs::platform::survive_oversized_writes();
  const qs::platform::Terminal terminal;
  const qs::cli::Exit status = qs::cli::run({argv, argv + argc}, std::cout, std::cerr);
  if (status != qs::cli::Exit::success) terminal.show_unseen_errors();
  return static_cast<int>(status);
}
