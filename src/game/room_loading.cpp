#include "quarterstitch/game/room_loading.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <utility>

#include "quarterstitch/audio/music_file.hpp"
#include "quarterstitch/formats/campaign.hpp"
#include "quarterstitch/render/theme.hpp"

namespace qs::game {

Diagnostics check_asset(const std::filesystem::path& file, const formats::DataFolder& data) {
  if (formats::is_music_file(file)) return audio::check_music(file);
  Diagnostics found = render::check_theme(data.assets(), absolute(file).string()).diagnostics;
  for (Diagnostic& each : found) {
    if (each.file == absolute(file)) each.file = file.string();
  }
  return found;
}

sharing::Tools sharing_tools(const formats::DataFolder& data, std::stop_token stop) {
  return {data, [data](const std::filesystem::path& file) { return check_asset(file, data); }, std::move(stop)};
}

formats::LoadedRoom read_to_show(formats::Source source, const formats::DataFolder& data, formats::Purpose purpose) {
  const bool is_relative = source.path().is_relative();
  formats::LoadedRoom room = read_room(std::move(source), data, purpose);
  const std::optional<world::Plan>& plan = room.value ? room.value : room.draft;
  const std::filesystem::path theme = plan ? formats::own_theme_file(plan->theme) : "";
  if (theme.empty()) return room;
  const Diagnostics found =
      check_asset(is_relative ? theme.lexically_proximate(std::filesystem::current_path()) : theme, data);
  append(room.diagnostics, found);
  if (has_errors(found)) room.value = room.draft = room.walled_off = std::nullopt;
  return room;
}

formats::LoadedRoom load_to_show(const std::filesystem::path& file, const formats::DataFolder& data,
                                 formats::Purpose purpose) {
  return read_to_show(formats::Source::open(file), data, purpose);
}

std::shared_ptr<const world::Room> room_to_show(const formats::LoadedRoom& loaded) {
  if (loaded.value) return std::make_shared<const world::Room>(*loaded.value);
  return loaded.draft ? std::make_shared<const world::Room>(world::Room::of_draft(*loaded.draft)) : nullptr;
}

std::string brief_text(const Diagnostic& diagnostic) {
  const std::string name = std::filesystem::path(diagnostic.file).filename().string();
  if (diagnostic.line == 0) return fmt::format("{}: {}", name, diagnostic.message);
  return fmt::format("{}, line {}, column {}: {}", name, diagnostic.line, diagnostic.column, diagnostic.message);
}

}  // namespace qs::game
