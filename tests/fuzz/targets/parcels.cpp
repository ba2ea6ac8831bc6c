#include <filesystem>
#include <optional>
#include <sstream>
#include <string>
#include <string_view>
#include <system_error>

#include "promises.hpp"
#include "quarterstitch/formats/campaign.hpp"
#include "quarterstitch/formats/room_file.hpp"
#include "quarterstitch/sharing/code.hpp"
#include "quarterstitch/sharing/import.hpp"
#include "quarterstitch/sharing/zip.hpp"
#include "support/temp_folder.hpp"
#include "targets.hpp"

namespace qs::fuzz {
namespace {

namespace fs = std::filesystem;

/// Whatever came must be all that is new, and must lead to nothing outside it.
void require_kept_in(const Loaded<sharing::Arrival>& arrival, const fs::path& shelf) {
  std::error_code absent;
  const auto entries = std::distance(fs::directory_iterator(shelf, absent), {});
  if (!is_accepted(arrival)) return require(entries == 0, "what is refused leaves nothing behind");
  const fs::path home = arrival.value->file.parent_path();
  require(formats::is_inside(arrival.value->file, shelf), "it is put where it was asked for");
  for (const fs::path& file : formats::load_campaign(arrival.value->file).value.value().every_room()) {
    const formats::LoadedRoom room = formats::load_room(file, data(), formats::Purpose::play);
    require(room.value && formats::is_inside(file, home), "its rooms open, and are its own");
    const fs::path theme = formats::own_theme_file(room.value->theme);
    require(theme.empty() || formats::is_inside(theme, home), "its themes are its own");
    require(room.feel_file.empty() || formats::is_inside(room.feel_file, home) ||
                formats::is_inside(room.feel_file, data().assets()),
            "its feels are its own");
  }
}

sharing::Bundle named_files_in(std::string_view bytes) {
  sharing::Bundle bundle{"pack"};
  std::istringstream lines{std::string(bytes)};
  std::string name = "a.json";
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with("==")) name = line.substr(2);
    bundle.files[name] += line.starts_with("==") ? "" : line + '\n';
  }
  return bundle;
}

}  // namespace

bool try_code(std::string_view bytes) {
  const test::TempFolder folder;
  const std::string carrier = sharing::write_code({std::string(bytes), {{0, {world::Key::right}}}});
  require_kept_in(sharing::import_code("code", carrier, folder.path(), {data()}), folder.path());

  const Loaded<sharing::Parcel> parcel = sharing::read_code("code", bytes);
  if (!is_accepted(parcel)) return false;
  require(sharing::read_code("code", write_code(*parcel.value)).value == parcel.value, "a code reads back the same");
  return true;
}

bool try_zip(std::string_view bytes) {
  if (const Loaded<std::string> carrier = write_zip("zip", named_files_in(bytes)); is_accepted(carrier)) {
    const test::TempFolder folder;
    folder.write("secret.feel.json", R"({"extends": "parabola"})");
    const fs::path shelf = folder.path() / "shelf";
    require_kept_in(sharing::import_file(folder.write("a.zip", *carrier.value), shelf, {data()}), shelf);
  }

  const Loaded<sharing::Bundle> bundle = sharing::read_zip("zip", bytes);
  if (!is_accepted(bundle)) return false;
  for (const auto& [name, content] : bundle.value->files)
    require(fs::path(name).is_relative() && !name.starts_with('.') && name.find("/.") == name.npos,
            "no name leads out");
  const std::optional<std::string> written = write_zip("zip", *bundle.value).value;
  require(!written || sharing::read_zip("zip", *written).value.value().files == bundle.value->files,
          "a zip reads back the same");
  return true;
}

}  // namespace qs::fuzz
