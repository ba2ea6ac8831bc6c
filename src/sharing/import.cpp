#include "quarterstitch/sharing/import.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <optional>
#include <random>
#include <set>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>
#include <vector>

#include "parcels.hpp"
#include "quarterstitch/base/encoding.hpp"
#include "quarterstitch/base/text.hpp"
#include "quarterstitch/formats/file_finder.hpp"
#include "quarterstitch/formats/route_file.hpp"
#include "quarterstitch/platform/waiting.hpp"
#include "quarterstitch/sharing/code.hpp"
#include "quarterstitch/sharing/shelf.hpp"
#include "quarterstitch/sharing/zip.hpp"
#include "quarterstitch/storage/safe_write.hpp"

namespace qs::sharing {
namespace {

namespace fs = std::filesystem;

/// A hidden folder in which a pack is checked. Unless it is given a name, it goes, with all that it holds.
class Porch {
 public:
  explicit Porch(const fs::path& parent) {
    fs::create_directories(parent);
    do {
      path_ = fs::canonical(parent) / fmt::format(".import-{:08x}", std::random_device{}());
    } while (!fs::create_directory(path_));
  }
  Porch(const Porch&) = delete;
  Porch& operator=(const Porch&) = delete;
  ~Porch() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
  }

  const fs::path& path() const { return path_; }

  void write(const fs::path& place, std::string_view bytes) const {
    fs::create_directories((path_ / place).parent_path());
    if (const std::error_code cause = storage::create_safely(path_ / place, bytes)) throw std::system_error(cause);
  }

  /// Gives the name that was free.
  fs::path become(const fs::path& wanted) const {
    for (int number = 1;; ++number) {
      const fs::path folder = storage::numbered(wanted, number);
      const std::error_code cause = platform::patiently([&] { return platform::rename_unless_taken(path_, folder); });
      if (!cause) return folder;
      if (cause != std::errc::file_exists) throw std::system_error(cause);
    }
  }

 private:
  fs::path path_;
};

/// Reads every file that the game could be led to, with the fence up.
class Inspector {
 public:
  Inspector(const fs::path& folder, const Tools& tools) : folder_(folder), tools_(tools) {}

  Loaded<Arrival> inspect(const fs::path& top_campaign) {
    Arrival arrival{top_campaign.filename()};
    std::set<fs::path> rooms;
    std::vector<fs::path> listed;
    for (const fs::path& file : formats::scan_files(folder_).value.value_or(std::vector<fs::path>{})) {
      if (formats::is_room_file(file)) rooms.insert(file);
      if (formats::is_theme_file(file) || formats::is_music_file(file)) note(tools_.check_asset(file));
      if (!formats::is_campaign_file(file)) continue;
      const Loaded<formats::Campaign> campaign = formats::load_pack(file);
      note(campaign.diagnostics);
      if (!campaign.value) continue;
      for (const fs::path& room : campaign.value->every_room()) rooms.insert(room);
      if (file != top_campaign) continue;
      listed = campaign.value->every_room();
      if (campaign.value->title != folder_.filename()) arrival.title = campaign.value->title;
    }
    for (const fs::path& room : listed) {
      if (rooms.erase(room) > 0) arrival.rooms.push_back(try_room(room));
    }
    for (const fs::path& room : rooms) read(room, /*may_be_a_draft=*/true);
    return {has_errors(found_) ? std::nullopt : std::optional(arrival), found_};
  }

 private:
  void note(const Diagnostics& diagnostics) { append(found_, errors_of(diagnostics)); }

  std::optional<world::Plan> read(const fs::path& file, bool may_be_a_draft = false) {
    if (tools_.stop.stop_requested()) return std::nullopt;
    const Loaded<std::string> bytes = read_file(file);
    note(bytes.diagnostics);
    if (!bytes.value) return std::nullopt;
    formats::LoadedRoom room = read_fenced(file, *bytes.value, folder_, tools_.data);
    if (!room.draft || !may_be_a_draft) note(room.diagnostics);
    return std::move(room.value);
  }

  Arrival::Room try_room(const fs::path& file) {
    const std::optional<world::Plan> plan = read(file);
    if (!plan) return {};
    const std::optional<world::Ticks> time = proof_time(file, *plan);
    if (!time) found_.push_back(file_warning(file.string(), "no proof clears this room, so it may be impossible"));
    return {plan->name, time};
  }

  const fs::path& folder_;
  const Tools& tools_;
  Diagnostics found_;
};

Loaded<Arrival> unpack(const fs::path& zip, const Bundle& bundle, const fs::path& folder, const Tools& tools) {
  const std::string name = printable(bundle.folder.empty() ? zip.stem().string() : bundle.folder);
  const Porch porch(folder);
  for (const auto& [place, bytes] : bundle.files) porch.write(place, bytes);
  const fs::path campaign = formats::FileFinder().find(porch.path(), formats::campaign_file_name);
  if (!fs::is_regular_file(campaign)) {
    std::optional<formats::Campaign> by_name = formats::load_campaign(porch.path()).value;
    if (!by_name) return {std::nullopt, {file_error(zip.string(), "this zip has no rooms (*.json)")}};
    for (formats::Chapter& chapter : by_name->chapters) {
      if (chapter.title == by_name->title) chapter.title.clear();
    }
    by_name->title = name;
    porch.write(campaign.filename(), campaign_text(*by_name, porch.path()));
  }
  Loaded<Arrival> arrival = Inspector(porch.path(), tools).inspect(campaign);
  const std::string prefix = printable(porch.path().string());
  for (Diagnostic& diagnostic : arrival.diagnostics) {
    if (diagnostic.file.starts_with(prefix)) diagnostic.file.replace(0, prefix.size(), printable(zip.string()));
  }
  if (tools.stop.stop_requested()) return {std::nullopt, {file_error(zip.string(), "it was not brought in")}};
  if (!arrival.value) return arrival;
  if (arrival.value->title.empty()) arrival.value->title = name;
  arrival.value->file = porch.become(folder / file_name_for(arrival.value->title)) / arrival.value->file;
  return arrival;
}

/// The room that has these very files already, if there is one.
std::optional<fs::path> twin_of(const fs::path& wanted, const RoomFiles& files) {
  std::error_code unknown;
  for (int number = 1; fs::exists(storage::numbered(wanted, number), unknown); ++number) {
    const fs::path file = storage::numbered(wanted, number);
    const auto is_there = [&](const auto& route) {
      return read_file(formats::proof_path(file, route.first), formats::max_route_size).value == route.second;
    };
    if (read_file(file).value == files.room && std::ranges::all_of(files.routes, is_there)) return file;
  }
  return std::nullopt;
}

}  // namespace

Loaded<Arrival> import_code(const std::string& name, std::string_view text, const fs::path& folder,
                            const Tools& tools) {
  const Loaded<Parcel> parcel = read_code(name, text);
  if (!parcel.value) return {std::nullopt, parcel.diagnostics};
  formats::Source source(name, parcel.value->room);
  const std::optional<formats::Json> json = parse_json(source);
  if (source.failed()) return {std::nullopt, source.diagnostics()};
  RoomFiles files{write_json(json.value(), formats::Layout::compact)};
  const formats::LoadedRoom room = read_fenced(name, files.room, {}, tools.data);
  if (!room.value) return {std::nullopt, errors_of(room.diagnostics)};
  const std::optional<world::Ticks> time = clearing_time(*room.value, parcel.value->route);
  if (!time) return {std::nullopt, {file_error(name, "its route does not clear its room")}};

  files.routes[formats::ProofOf::clear] = formats::write_route(parcel.value->route);
  if (parcel.value->is_ghost) files.routes[formats::ProofOf::ghost] = formats::write_route(parcel.value->route);
  const fs::path wanted = room_file_for(folder, room.value->name);
  const std::optional<fs::path> twin = twin_of(wanted, files);
  const Loaded<fs::path> file = twin ? Loaded<fs::path>{twin} : create_room(wanted, files);
  if (!file.value) return {std::nullopt, file.diagnostics};
  return {Arrival{*file.value, room.value->name, {{room.value->name, time}}, parcel.value->is_ghost, twin.has_value()},
          {}};
}

Loaded<Arrival> import_file(const fs::path& file, const fs::path& folder, const Tools& tools) {
  const Loaded<std::string> bytes = read_file(file, max_zip_size);
  if (!bytes.value) return {std::nullopt, bytes.diagnostics};
  if (!bytes.value->starts_with("PK\3\4") && lower_case(file.extension().string()) != ".zip")
    return import_code(file.string(), decode(*bytes.value).text, folder, tools);
  const Loaded<Bundle> bundle = read_zip(file.string(), *bytes.value);
  if (!bundle.value) return {std::nullopt, bundle.diagnostics};
  try {
    Loaded<Arrival> arrival = unpack(file, *bundle.value, folder, tools);
    append(arrival.diagnostics, bundle.diagnostics);
    return arrival;
  } catch (const std::system_error& failure) {
    return {std::nullopt,
            {file_error(file.string(),
                        fmt::format("it cannot be unpacked in {}: {}", folder.string(), failure.code().message()))}};
  }
}

}  // namespace qs::sharing
