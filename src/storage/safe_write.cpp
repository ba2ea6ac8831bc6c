#include "quarterstitch/storage/safe_write.hpp"

#include <fmt/core.h>

#include <cerrno>

#include "copies.hpp"
#include "draft.hpp"
#include "quarterstitch/base/read_file.hpp"
#include "quarterstitch/formats/source.hpp"
#include "quarterstitch/platform/files.hpp"

namespace qs::storage {
namespace {

namespace fs = std::filesystem;

Diagnostic fault_of(const fs::path& file, const std::error_code& cause) {
  return file_error(file.string(), fmt::format("cannot write this file: {}", cause.message()));
}

/// Gives the path of the copy, if it kept one.
fs::path write(const fs::path& file, std::string_view bytes, bool keeps_copy) {
  const fs::path target = platform::end_of_links(file);
  const fs::file_status old = fs::status(target);
  if (fs::is_directory(old)) fail(EISDIR);
  if (platform::names_open_stream(target) || (fs::exists(old) && !fs::is_regular_file(old))) {
    append_to(target, bytes);
    return {};
  }
  if (fs::exists(old)) fail_if(platform::why_unwritable(target));  // A rename would ignore "read-only".

  Draft draft = Draft::of_bytes(target, bytes);
  const bool needs_copy = keeps_copy && fs::exists(old) && read_file(target, bytes.size()).value != bytes;
  fs::path copy = needs_copy ? keep_latest_copy(file) : fs::path();
  draft.replace(target);
  return copy;
}

}  // namespace

std::error_code replace_safely(const fs::path& file, std::string_view bytes) {
  try {
    write(file, bytes, /*keeps_copy=*/false);
    return {};
  } catch (const std::system_error& failure) {
    return failure.code();
  }
}

std::optional<Diagnostic> write_safely(const fs::path& file, std::string_view bytes) {
  const std::error_code cause = replace_safely(file, bytes);
  return cause ? std::optional(fault_of(file, cause)) : std::nullopt;
}

Written write_keeping_copy(const fs::path& file, std::string_view bytes) {
  try {
    return {.copy = write(file, bytes, /*keeps_copy=*/true)};
  } catch (const std::system_error& failure) {
    return {.fault = fault_of(file, failure.code())};
  }
}

Loaded<bool> write_unless_changed(const fs::path& file, std::string_view expected, std::string_view bytes) {
  try {
    const fs::path target = platform::end_of_links(file);
    if (fs::exists(target)) fail_if(platform::why_unwritable(target));
    const auto is_unchanged = [&] {
      return !fs::exists(target) || read_file(target, expected.size()).value == expected;
    };
    return {Draft::of_bytes(target, bytes).replace(target, is_unchanged), {}};
  } catch (const std::system_error& failure) {
    return {std::nullopt, {fault_of(file, failure.code())}};
  }
}

fs::path numbered(const fs::path& name, int number) {
  if (number == 1) return name;
  return name.parent_path() / fmt::format("{}-{}{}", name.stem().string(), number, name.extension().string());
}

Loaded<fs::path> create_under_free_name(const fs::path& name, std::string_view bytes) {
  for (int number = 1;; ++number) {
    const fs::path file = numbered(name, number);
    const std::error_code cause = create_safely(file, bytes);
    if (!cause) return {file, {}};
    if (cause != std::errc::file_exists) return {std::nullopt, {fault_of(file, cause)}};
  }
}

std::error_code create_safely(const fs::path& file, std::string_view bytes) {
  try {
    const bool is_made = !fs::exists(fs::symlink_status(file)) && Draft::of_bytes(file, bytes).take_free_name(file);
    return is_made ? std::error_code() : std::make_error_code(std::errc::file_exists);
  } catch (const std::system_error& failure) {
    return failure.code();
  }
}

}  // namespace qs::storage
