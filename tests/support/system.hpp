#pragma once

#include <gtest/gtest.h>

#include <cstdlib>
#include <filesystem>
#include <string>
#include <vector>

#ifndef _WIN32
#include <sys/stat.h>
#endif

namespace qs::test {

#ifdef _WIN32
inline constexpr bool on_windows = true;
#else
inline constexpr bool on_windows = false;
#endif

/// With this system's own separator for each `/`.
inline std::string native(const std::string& text) { return std::filesystem::path(text).make_preferred().string(); }

/// An empty value takes the variable away.
inline void set_variable(const std::string& name, const std::string& value) {
#ifdef _WIN32
  _putenv_s(name.c_str(), value.c_str());
#else
  value.empty() ? unsetenv(name.c_str()) : setenv(name.c_str(), value.c_str(), 1);
#endif
}

/// Names, from the folder, of what opens as a file does but is none. It makes those that need making.
inline std::vector<std::string> pipes_and_devices([[maybe_unused]] const std::filesystem::path& folder) {
#ifdef _WIN32
  return {};  // Its devices are in no folder.
#else
  EXPECT_EQ(mkfifo((folder / "pipe").c_str(), S_IRWXU), 0);
  return {"pipe", "/dev/zero"};
#endif
}

}  // namespace qs::test

#define NEEDS_SYMBOLIC_LINKS() \
  if (qs::test::on_windows) GTEST_SKIP() << "MinGW's standard library makes no symbolic links"
