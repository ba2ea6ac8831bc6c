#include "quarterstitch/sharing/share.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <optional>
#include <string>
#include <system_error>
#include <utility>

#include "parcels.hpp"
#include "quarterstitch/base/text.hpp"
#include "quarterstitch/document/open_room.hpp"
#include "quarterstitch/document/values.hpp"
#include "quarterstitch/formats/file_finder.hpp"
#include "quarterstitch/formats/route_file.hpp"
#include "quarterstitch/sharing/code.hpp"
#include "quarterstitch/sharing/shelf.hpp"
#include "quarterstitch/sharing/zip.hpp"
#include "quarterstitch/solver/solve.hpp"
#include "quarterstitch/storage/safe_write.hpp"

namespace qs::sharing {
namespace {

namespace fs = std::filesystem;
using formats::Json;

void note_unproved(Shared& shared, const fs::path& room) {
  std::error_code unknown;
  const bool has_proof = fs::exists(formats::proof_path(room), unknown);
  shared.unproved.push_back(room);
  shared.diagnostics.push_back(
      file_error(room.string(), has_proof ? "its proof does not clear it, so it cannot be shared"
                                          : "it has no proof that clears it, so it cannot be shared"));
}

/// Gathers a pack's files, and all that is wrong with them.
class Packer {
 public:
  Packer(fs::path folder, const Tools& tools) : folder_(std::move(folder)), tools_(tools) {}

  Shared pack() {
    const fs::path file = formats::FileFinder().find(folder_, formats::campaign_file_name);
    std::error_code unknown;
    const bool has_file = fs::exists(file, unknown);
    if (has_file && !is_own(file)) return shared_;
    const Loaded<formats::Campaign> campaign = has_file ? formats::load_pack(file) : formats::load_campaign(folder_);
    append(shared_.diagnostics, campaign.diagnostics);
    if (!campaign.value) return shared_;
    bundle_.folder = file_name_for(campaign.value->title);
    has_file ? add(file) : put(file, campaign_text(*campaign.value, folder_));
    for (const formats::Chapter& chapter : campaign.value->chapters) {
      if (formats::is_music_file(chapter.music)) add_asset(chapter.music);
    }
    for (const fs::path& room : campaign.value->every_room()) add_room(room);
    for (const fs::directory_entry& entry : fs::directory_iterator(folder_, unknown)) {
      const std::string name = lower_case(entry.path().stem().string());
      const bool is_meant = name == "readme" || name == "license" || name == "licence" || name == "credits";
      if (is_meant && is_note_file(entry.path())) add(entry.path());
    }
    if (has_errors(shared_.diagnostics) || tools_.stop.stop_requested()) return shared_;
    Loaded<std::string> zip = write_zip(folder_.string(), bundle_);
    append(shared_.diagnostics, zip.diagnostics);
    shared_.value = std::move(zip.value);
    return shared_;
  }

 private:
  std::string place_of(const fs::path& file) const {
    return file.lexically_normal().lexically_relative(folder_).generic_string();
  }

  bool is_own(const fs::path& file) {
    if (formats::is_inside(file, folder_)) return true;
    shared_.diagnostics.push_back(
        file_error(file.string(), "this leads outside the pack; put the file itself in the pack's folder"));
    return false;
  }

  void put(const fs::path& file, std::string bytes) {
    size_ += bytes.size();
    bundle_.files[place_of(file)] = std::move(bytes);
  }

  /// Past the limit, what has been read is enough for `write_zip` to refuse.
  bool wants(const fs::path& file) {
    return size_ <= max_unpacked_size && !bundle_.files.contains(place_of(file)) && is_own(file);
  }

  void add(const fs::path& file) {
    if (!wants(file)) return;
    Loaded<std::string> bytes = read_file(file, max_zip_size);
    append(shared_.diagnostics, bytes.diagnostics);
    put(file, std::move(bytes.value).value_or(""));
  }

  void add_asset(const fs::path& file) {
    if (!wants(file)) return;
    append(shared_.diagnostics, errors_of(tools_.check_asset(file)));
    add(file);
  }

  void add_room(const fs::path& file) {
    if (tools_.stop.stop_requested() || !wants(file)) return;
    Loaded<document::Document> room = document::open_room(file, tools_.data);
    if (!room.value) return append(shared_.diagnostics, room.diagnostics);
    const auto read = [&] { return read_fenced(file, room.value->bytes(), folder_, tools_.data); };
    formats::LoadedRoom loaded = read();
    if (!loaded.value || (!loaded.feel_file.empty() && !formats::is_feel_file(loaded.feel_file))) {
      inline_feel(*room.value, file, tools_.data);
      loaded = read();
    }
    if (!loaded.value) return append(shared_.diagnostics, errors_of(loaded.diagnostics));
    room.value->set_key("$schema", {});  // It is a path on this machine.
    put(file, room.value->bytes());
    const bool has_own_feel =
        !loaded.feel_file.empty() && loaded.feel_file.parent_path() != tools_.data.feel("").parent_path();
    if (has_own_feel) add(loaded.feel_file);
    if (const fs::path theme = formats::own_theme_file(loaded.value->theme); !theme.empty()) add_asset(theme);
    if (!proof_time(file, *loaded.value)) return note_unproved(shared_, file);
    for (const formats::ProofOf what : formats::all_proofs) add_route(file, what);
  }

  void add_route(const fs::path& room, formats::ProofOf what) {
    std::error_code unknown;
    const fs::path route = formats::proof_path(room, what);
    if (!fs::exists(route, unknown) || !is_own(route)) return;
    if (Loaded<std::string> bytes = read_file(route, formats::max_route_size); bytes.value)
      put(fs::path(room).replace_extension(suffix_of(what)), std::move(*bytes.value));
  }

  fs::path folder_;
  const Tools& tools_;
  Bundle bundle_;
  std::size_t size_ = 0;
  Shared shared_;
};

}  // namespace

Shared share_room(const fs::path& file, const Tools& tools, const std::optional<world::Route>& ghost) {
  const formats::LoadedRoom loaded = formats::load_room(file, tools.data, formats::Purpose::play);
  if (!loaded.value) return {{std::nullopt, errors_of(loaded.diagnostics)}};
  Shared shared;
  const std::optional<world::Route> route = ghost ? ghost : formats::load_route(formats::proof_path(file)).value;
  if (!route || !clearing_time(*loaded.value, *route)) {
    ghost ? shared.diagnostics.push_back(file_error(file.string(), "that ghost does not clear it"))
          : note_unproved(shared, file);
    return shared;
  }
  Loaded<document::Document> room = document::open_room(file, tools.data);
  if (!room.value) return {{std::nullopt, room.diagnostics}};
  inline_feel(*room.value, file, tools.data);
  room.value->set_key("$schema", {});
  room.value->set_key("name", Json::of_string(loaded.value->name));
  if (!formats::own_theme_file(loaded.value->theme).empty()) {
    room.value->set_key("theme", {});
    shared.diagnostics.push_back(
        file_warning(file.string(), "a code cannot hold a theme of your own, so the room goes in linen; a pack can"));
  }
  shared.value = write_code({json_line(room.value->root()), *route, ghost.has_value()});
  const Loaded<Parcel> again = read_code(file.string(), *shared.value);
  if (!again.value) return {{std::nullopt, again.diagnostics}};
  if (shared.value->size() > chat_length)
    shared.diagnostics.push_back(file_warning(
        file.string(), fmt::format("its code has {} characters, and many chats take only {}; send it as a file",
                                   shared.value->size(), chat_length)));
  return shared;
}

Shared share_pack(const fs::path& folder, const Tools& tools) {
  std::error_code error;
  const fs::path real = fs::canonical(folder, error);
  if (error) return {{std::nullopt, {file_error(folder.string(), "no such folder")}}};
  return Packer(real, tools).pack();
}

Loaded<world::Ticks> find_proof(const fs::path& file, const Tools& tools) {
  const formats::LoadedRoom loaded = formats::load_room(file, tools.data, formats::Purpose::play);
  if (!loaded.value) return {std::nullopt, errors_of(loaded.diagnostics)};
  const world::Room room(*loaded.value);
  solver::Options options;
  options.on_progress = [&](const solver::Progress&) { return !tools.stop.stop_requested(); };
  const solver::Result result = solver::solve(room, options);
  if (!result.solution)
    return {std::nullopt, {file_error(file.string(), fmt::format("no proof was found: {}", describe(room, result)))}};
  const storage::Written written =
      storage::write_keeping_copy(formats::proof_path(file), formats::write_route(result.solution->route));
  if (written.fault) return {std::nullopt, {*written.fault}};
  return {result.solution->time, {}};
}

}  // namespace qs::sharing
