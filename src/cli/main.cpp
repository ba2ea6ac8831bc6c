#include <csignal>
#include <iostream>

#include "quarterstitch/cli/command.hpp"

int main(int argc, char* argv[]) {
#ifdef SIGXFSZ
  std::signal(SIGXFSZ, SIG_IGN);  // A write past the user's size limit then fails, and is reported and cleared away.
#endif
  return static_cast<int>(qs::cli::run({argv, argv + argc}, std::cout, std::cerr));
}
