#include "quarterstitch/base/read_file.hpp"

#include <fmt/core.h>

#include <array>
#include <cerrno>
#include <cstdio>

#include "quarterstitch/base/numbers.hpp"
#include "quarterstitch/platform/waiting.hpp"

namespace qs {

namespace {

namespace fs = std::filesystem;

/// Empty for a file that is safe to open: opening a pipe would wait, and a device may never end.
std::string why_unreadable(const fs::path& path) {
  std::error_code error;
  const fs::file_status status = fs::status(path, error);
  if (status.type() == fs::file_type::not_found) return "no such file";
  if (error) return fmt::format("cannot be read: {}", error.message());
  if (fs::is_directory(status)) return "this is a folder, not a file";
  return fs::is_regular_file(status) ? "" : "this is a device or a pipe, not a file";
}

}  // namespace

Diagnostic too_large(const fs::path& path, std::size_t limit) {
  return file_error(path.string(), fmt::format("the file is larger than the limit of {} MiB",
                                               number_text(static_cast<double>(limit) / mebibyte)));
}

Loaded<std::string> read_file(const fs::path& path, std::size_t limit) {
  const auto refuse = [&](const std::string& why) {
    return Loaded<std::string>{std::nullopt, {file_error(path.string(), why)}};
  };
  if (const std::string why = why_unreadable(path); !why.empty()) return refuse(why);
  platform::File file;
  const std::error_code cause = platform::patiently([&] {
    std::error_code error;
    file = platform::open_file(path, platform::Access::read, error);
    return error;
  });
  if (cause) return refuse(fmt::format("cannot be read: {}", cause.message()));

  std::string bytes;
  std::array<char, 16384> block{};
  while (std::feof(file.get()) == 0 && bytes.size() <= limit) {
    const std::size_t count = std::fread(block.data(), 1, block.size(), file.get());
    if (std::ferror(file.get()) != 0)
      return refuse(fmt::format("cannot be read: {}", std::generic_category().message(errno)));
    bytes.append(block.data(), count);
  }
  if (bytes.size() > limit) return {std::nullopt, {too_large(path, limit)}};
  return {std::move(bytes), {}};
}

}  // namespace qs
