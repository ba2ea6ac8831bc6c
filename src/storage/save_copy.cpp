#include "save_copy.hpp"

#include <algorithm>

#include "save_formats.hpp"

namespace qs::storage {
namespace {

namespace fs = std::filesystem;
using State = SaveCopy::State;

/// The new name, or nothing if the file could not be moved.
std::optional<std::string> set_aside(const fs::path& path) {
  std::error_code error;
  for (int number = 1;; ++number) {
    const fs::path aside = fs::path(path) += ".damaged-" + std::to_string(number);
    if (fs::exists(fs::symlink_status(aside, error))) continue;
    fs::rename(path, aside, error);
    return error ? std::nullopt : std::optional(aside.filename().string());
  }
}

std::string damage_in(const formats::Source& source, std::string_view bytes) {
  if (bytes.empty()) return "it is empty";
  if (bytes.find_first_not_of('\0') == std::string_view::npos) return "it holds only zeros";
  const formats::Diagnostics found = source.diagnostics();
  const auto& first = *std::ranges::find(found, formats::Severity::error, &formats::Diagnostic::severity);
  return (first.line > 0 ? "line " + std::to_string(first.line) + ": " : "") + first.message;
}

SaveCopy untouchable(std::string trouble) { return {.state = State::untouchable, .trouble = std::move(trouble)}; }

}  // namespace

SaveCopy examine(const fs::path& path, bool may_move, const std::function<void(formats::Object&)>& read) {
  std::error_code ignored;
  if (fs::status(path, ignored).type() == fs::file_type::not_found) return {};
  const std::string name = path.filename().string();
  const formats::Loaded<std::string> bytes = formats::read_file(path, max_save_size);
  if (!bytes.value) return untouchable(name + ": " + bytes.diagnostics.front().message + '.');

  formats::Source source(path, *bytes.value, max_save_size);
  std::optional<formats::Json> tree = formats::parse_json(source);
  formats::Object file = formats::Field(source, tree).object();
  if (file.get("version").number().value_or(save_version) > save_version) {
    return untouchable(name + " is from a newer version of the game.");
  }
  file.check_version(save_version);
  read(file);
  if (tree && !source.failed()) return {.state = State::good, .tree = std::move(*tree)};

  const std::string damage = name + " is damaged (" + damage_in(source, *bytes.value) + ")";
  const std::optional<std::string> aside = may_move ? set_aside(path) : std::nullopt;
  if (!aside) return untouchable(damage + '.');
  return {.state = State::set_aside, .trouble = damage + " and was set aside as " + *aside + '.'};
}

}  // namespace qs::storage
