#include "quarterstitch/document/open_room.hpp"

#include <algorithm>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

#include "quarterstitch/base/read_file.hpp"
#include "quarterstitch/base/text.hpp"
#include "quarterstitch/document/values.hpp"
#include "quarterstitch/formats/feel_file.hpp"
#include "quarterstitch/platform/files.hpp"

namespace qs::document {

namespace fs = std::filesystem;

Loaded<Document> open_room(const fs::path& file, std::string_view bytes, const formats::DataFolder& data) {
  Loaded<Document> opened = Document::open(file, bytes);
  if (!opened.value) return opened;
  formats::Sketch sketch = formats::sketch_room({file, bytes}, data);
  const Json* const parts = member_of(opened.value->root(), "parts");
  const bool can_list_parts = parts == nullptr || parts->kind == Json::Kind::list || parts->kind == Json::Kind::null;
  if (sketch.plan && opened.value->tiles() && can_list_parts) return opened;
  sketch.diagnostics = errors_of(std::move(sketch.diagnostics));
  if (sketch.diagnostics.empty()) sketch.diagnostics.push_back(file_error(file.string(), "its rows have no tiles"));
  return {std::nullopt, std::move(sketch.diagnostics)};
}

Loaded<Document> open_room(const fs::path& file, const formats::DataFolder& data) {
  const Loaded<std::string> bytes = read_file(file);
  return bytes.value ? open_room(file, *bytes.value, data) : Loaded<Document>{std::nullopt, bytes.diagnostics};
}

void inline_feel(Document& room, const fs::path& file, const formats::DataFolder& data) {
  const Json* const name = member_of(room.root(), "feel");
  if (name == nullptr || name->kind != Json::Kind::string) return;
  const auto is_named = [&](const std::string& shipped) { return is_same_word(shipped, name->string); };
  if (std::ranges::any_of(data.feel_names(), is_named)) return;
  formats::Source source = formats::Source::open(formats::feel_path(name->string, file, data));
  if (!formats::read_feel(source, data).value) return;
  Json feel = parse_json(source).value();
  std::erase_if(feel.children, [](const Json& member) { return is_same_word(member.key, "$schema"); });
  room.set_key("feel", feel);
}

void rehome(Document& room, const fs::path& from, const fs::path& to, const formats::DataFolder& data) {
  const auto folder_of = [](const fs::path& file) { return fs::weakly_canonical(fs::absolute(file).parent_path()); };
  if (folder_of(from) == folder_of(to)) return;
  const std::string theme = formats::sketch_room({from, room.bytes()}, data).plan.value_or(world::Plan{}).theme;
  inline_feel(room, from, data);
  if (!formats::own_theme_file(theme).empty())
    room.set_key("theme", Json::of_string(fs::proximate(theme, folder_of(to)).generic_string()));
  const Json* const schema = member_of(room.root(), "$schema");
  std::error_code unknown;
  if (schema != nullptr && fs::is_regular_file(folder_of(from) / schema->string, unknown))
    room.set_key("$schema", Json::of_string(platform::link_to(fs::canonical(folder_of(from) / schema->string))));
}

}  // namespace qs::document
