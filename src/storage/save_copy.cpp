#include "save_copy.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "copies.hpp"
#include "quarterstitch/base/read_file.hpp"
#include "quarterstitch/base/text.hpp"
#include "save_formats.hpp"

namespace qs::storage {
namespace {

namespace fs = std::filesystem;
using State = SaveCopy::State;

/// The name of the copy, or nothing if none could be made.
std::optional<std::string> set_aside(const fs::path& path) {
  try {
    const fs::path aside = keep_numbered_copy(path, ".damaged-", "");
    if (!fs::is_symlink(path)) fs::remove(path);
    return aside.filename().string();
  } catch (const std::system_error&) {
    return std::nullopt;
  }
}

std::string placed(const Diagnostic& error) {
  return error.line > 0 ? fmt::format("line {}: {}", error.line, error.message) : error.message;
}

std::string damage_in(const formats::Source& source, std::string_view bytes) {
  if (bytes.empty()) return "it is empty";
  if (bytes.find_first_not_of('\0') == std::string_view::npos) return "it holds only zeros";
  return placed(source.diagnostics().front());
}

std::string faults_in(const std::string& name, const Diagnostics& errors) {
  constexpr std::size_t most_named = 4;
  if (errors.empty()) return "";
  std::vector<std::string> faults;
  for (std::size_t index = 0; index < std::min(errors.size(), most_named); ++index)
    faults.push_back(placed(errors[index]));
  if (errors.size() > most_named) faults.push_back(fmt::format("and {} more", errors.size() - most_named));
  return fmt::format("{}, {}. The rest stand.", name, joined(faults, "; "));
}

SaveCopy untouchable(std::string trouble) { return {.state = State::untouchable, .trouble = std::move(trouble)}; }

}  // namespace

SaveCopy examine(const fs::path& path, bool may_move, Faults faults,
                 const std::function<void(formats::Object&)>& read) {
  std::error_code ignored;
  if (fs::status(path, ignored).type() == fs::file_type::not_found) return {};
  const std::string name = path.filename().string();
  const Loaded<std::string> bytes = read_file(path, max_save_size);
  if (!bytes.value) return untouchable(fmt::format("{}: {}.", name, bytes.diagnostics.front().message));

  formats::Source source(path, *bytes.value, max_save_size);
  Diagnostics errors = source.diagnostics();  // Those of its encoding.
  std::optional<formats::Json> tree = formats::parse_json(source);
  std::optional<formats::Source> salvaged = tree || faults == Faults::damage_it ? std::nullopt : salvage_object(source);
  if (salvaged) tree = formats::parse_json(*salvaged);
  formats::Source& used = salvaged ? *salvaged : source;

  formats::Object file = formats::Field(used, tree).object();
  if (file.get("version").number({.min = 1}).value_or(save_version) > save_version) {
    return untouchable(fmt::format("{} is from a newer version of the game.", name));
  }
  read(file);
  if (file && (faults == Faults::fall_back || !source.failed())) {
    append(errors, used.diagnostics());
    const bool is_typed = !errors.empty() || write_json(*tree) != *bytes.value;
    return {State::good, std::move(*tree), faults_in(name, errors), is_typed};
  }

  const std::string damage = damage_in(source, *bytes.value);
  const std::optional<std::string> aside = may_move ? set_aside(path) : std::nullopt;
  if (!aside) return untouchable(fmt::format("{} is damaged ({}).", name, damage));
  return {.state = State::set_aside,
          .trouble = fmt::format("{} is damaged ({}) and was set aside as {}.", name, damage, *aside)};
}

}  // namespace qs::storage
