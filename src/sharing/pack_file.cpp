#include "quarterstitch/sharing/pack_file.hpp"

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>
#include <vector>

#include "parcels.hpp"
#include "quarterstitch/base/read_file.hpp"
#include "quarterstitch/document/values.hpp"
#include "quarterstitch/sharing/shelf.hpp"
#include "quarterstitch/storage/safe_write.hpp"

namespace qs::sharing {

namespace fs = std::filesystem;
using formats::Json;

Loaded<fs::path> PackFile::create(const fs::path& shelf, const std::string& title, const fs::path& first_room,
                                  const formats::DataFolder& data) {
  fs::path folder;
  std::error_code cause;
  for (int number = 1; folder.empty() || cause == std::errc::file_exists; ++number) {
    folder = storage::numbered(shelf / file_name_for(title), number);
    if (!fs::create_directory(folder, cause) && !cause) cause = std::make_error_code(std::errc::file_exists);
  }
  const Loaded<fs::path> room = move_room(first_room, folder, data);
  if (room.value)
    return storage::create_under_free_name(folder / formats::campaign_file_name,
                                           campaign_text({{{.rooms = {*room.value}}}, title}, folder));
  fs::remove(folder, cause);
  return room;
}

Loaded<PackFile> PackFile::open(const fs::path& file) {
  const Loaded<formats::Campaign> pack = formats::load_pack(file, Severity::warning);
  if (!pack.value) return {std::nullopt, errors_of(pack.diagnostics)};
  Loaded<document::Document> text = document::Document::open(file, read_file(file).value.value_or(""));
  if (!text.value) return {std::nullopt, text.diagnostics};
  return {PackFile(file, std::move(*text.value)), {}};
}

Diagnostics PackFile::save() const {
  const Loaded<bool> written = storage::write_unless_changed(file_, opened_, text_.bytes());
  if (written.value == false) return {file_error(file_.string(), "it has just been changed by another program")};
  return written.diagnostics;
}

const Json& PackFile::chapters() const { return *document::member_of(text_.root(), "chapters"); }

const Json& PackFile::rooms_in(std::size_t chapter) const {
  return *document::member_of(chapters().children.at(chapter), "rooms");
}

void PackFile::set_chapter_key(std::size_t chapter, std::string_view key, const std::string& value) {
  text_.set_member(chapters().children.at(chapter), key, Json::of_string(value));
}

void PackFile::add(const fs::path& room) {
  const Json& rooms = rooms_in(chapters().children.size() - 1);
  text_.insert_items(rooms, rooms.children.size(),
                     {Json::of_string(room.lexically_relative(file_.parent_path()).generic_string())});
}

void PackFile::remove(Slot slot) {
  if (rooms_in(slot.chapter).children.size() > 1) return text_.remove_items(rooms_in(slot.chapter), slot.room);
  if (chapters().children.size() > 1) text_.remove_items(chapters(), slot.chapter);
}

void PackFile::move(Slot slot, bool later) {
  const std::vector<Json> rooms = rooms_in(slot.chapter).children;
  const Json& room = rooms.at(slot.room);
  if (later ? slot.room + 1 < rooms.size() : slot.room > 0) {
    const std::size_t other = later ? slot.room + 1 : slot.room - 1;
    text_.replace_value(rooms_in(slot.chapter).children[other], room);
    return text_.replace_value(rooms_in(slot.chapter).children[slot.room], rooms[other]);
  }
  if (later ? slot.chapter + 1 == chapters().children.size() : slot.chapter == 0) return;
  const Json& others = rooms_in(later ? slot.chapter + 1 : slot.chapter - 1);
  text_.insert_items(others, later ? 0 : others.children.size(), {room});
  remove(slot);
}

void PackFile::split(Slot slot) {
  Json later = rooms_in(slot.chapter);
  if (slot.room == 0 || slot.room >= later.children.size()) return;
  later.children.erase(later.children.begin(), later.children.begin() + static_cast<std::ptrdiff_t>(slot.room));
  text_.remove_items(rooms_in(slot.chapter), slot.room, later.children.size());
  text_.insert_items(chapters(), slot.chapter + 1, {Json::object().add("rooms", later)});
}

}  // namespace qs::sharing
