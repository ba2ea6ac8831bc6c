#include "named_feel.hpp"

#include <fmt/core.h>

#include <vector>

#include "quarterstitch/base/text.hpp"
#include "quarterstitch/formats/feel_file.hpp"

namespace qs::cli {

Loaded<physics::Feel> load_named_feel(const std::string& name, const formats::DataFolder& data) {
  const std::filesystem::path path = formats::feel_path(name, {}, data);
  std::error_code ignored;
  if (path.has_extension() || std::filesystem::exists(path, ignored)) return formats::load_feel(path, data);
  const std::vector<std::string> shipped = data.feel_names();
  const std::vector<std::string_view> names(shipped.begin(), shipped.end());
  return {std::nullopt, {file_error(name, fmt::format("no such feel or file{}", suggestion_or_list(name, names)))}};
}

}  // namespace qs::cli
