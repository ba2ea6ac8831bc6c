#include <iostream>

#include "quarterstitch/cli/command.hpp"

int main(int argc, char* argv[]) { return static_cast<int>(qs::cli::run({argv, argv + argc}, std::cout, std::cerr)); }
