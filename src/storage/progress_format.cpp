#include <array>
#include <charconv>
#include <map>

#include "ghost_text.hpp"
#include "save_formats.hpp"

namespace qs::storage {
namespace {

using formats::Field;
using formats::Json;
using formats::Object;

/// For all the ghosts together, which leaves the rest of a save room for thousands of rooms.
constexpr std::size_t ghost_budget = max_save_size * 3 / 4;
constexpr std::int64_t largest_total = 1'000'000'000'000'000;  // Exact as a double.
constexpr int last_edition = 1'000'000'000;
constexpr int hexadecimal = 16;

constexpr auto star_keys = std::to_array<std::pair<std::string_view, bool Stars::*>>(
    {{"cleared", &Stars::cleared}, {"unbroken", &Stars::unbroken}, {"within_par", &Stars::within_par}});

constexpr auto total_keys =
    std::to_array<std::pair<std::string_view, std::int64_t Totals::*>>({{"ticks", &Totals::ticks},
                                                                        {"clears", &Totals::clears},
                                                                        {"unravels", &Totals::unravels},
                                                                        {"turns", &Totals::turns}});

std::uint64_t read_fingerprint(const Field& field) {
  std::uint64_t fingerprint = 0;
  if (const std::optional<std::string> text = field.text()) {
    const char* const end = text->data() + text->size();
    const std::from_chars_result parsed = std::from_chars(text->data(), end, fingerprint, hexadecimal);
    if (parsed.ec != std::errc{} || parsed.ptr != end) field.reject("up to 16 hexadecimal digits");
  }
  return fingerprint;
}

BestRun read_best(Object entry) {
  const Field ghost = entry.get("ghost");
  std::optional<world::Route> route = parse_ghost(ghost.text().value_or(""));
  if (!route) ghost.reject("ticks and keys, such as \"0r 100rj 80\"");
  return {.time = entry.require("ticks").integer({.min = 0}).value_or(0),
          .fingerprint = read_fingerprint(entry.require("fingerprint")),
          .edition = entry.get("edition").integer({0, last_edition}).value_or(0),
          .ghost = std::move(route).value_or(world::Route{})};
}

RoomRecord read_record(Object entry) {
  RoomRecord record;
  for (const auto& [key, star] : star_keys) record.stars.*star = entry.get(key).boolean().value_or(false);
  record.skipped = entry.get("skipped").boolean().value_or(false);
  if (Object best = entry.get("best").object()) record.best = read_best(best);
  return record;
}

Speedrun read_speedrun(Object entry) {
  Speedrun run;
  for (const Field& split : entry.require("splits").items()) {
    run.splits.push_back(split.integer({.min = 0}).value_or(0));
  }
  return run;
}

/// Each room's ghost as text. Past the budget the longest are left out, so that the file can always be read back.
std::map<std::string, std::string> ghosts_that_fit(const Progress& progress) {
  std::multimap<std::size_t, std::pair<std::string, std::string>> by_size;
  for (const auto& [key, record] : progress.rooms) {
    if (!record.best) continue;
    const world::Route& ghost = record.best->ghost;
    if (ghost.empty() || ghost.back().tick > world::max_route_duration) continue;
    std::string text = ghost_text(ghost);
    const std::size_t size = text.size();
    by_size.emplace(size, std::pair{key, std::move(text)});
  }
  std::map<std::string, std::string> ghosts;
  std::size_t used = 0;
  for (auto& [size, ghost] : by_size) {
    used += size;
    if (used <= ghost_budget) ghosts.insert(std::move(ghost));
  }
  return ghosts;
}

void write_record(Json& entry, const RoomRecord& record, std::string_view ghost) {
  for (const auto& [key, star] : star_keys) set(entry, key, Json::of_bool(record.stars.*star));
  set(entry, "skipped", Json::of_bool(record.skipped));
  if (!record.best) return;
  std::array<char, 2 * sizeof record.best->fingerprint> digits{};
  char* const end =
      std::to_chars(digits.data(), digits.data() + digits.size(), record.best->fingerprint, hexadecimal).ptr;
  Json& best = object_at(entry, "best");
  set(best, "ticks", Json::of_number(record.best->time));
  set(best, "fingerprint", Json::of_string({digits.data(), end}));
  set(best, "edition", Json::of_number(std::min(record.best->edition, last_edition)));
  set(best, "ghost", Json::of_string(ghost));
}

/// Calls `write_one(entry, key, value)` with each value's object in `table`. These keys are data, so case matters.
template <class Value, class WriteOne>
void write_table(Json& table, const std::map<std::string, Value>& values, WriteOne write_one) {
  std::map<std::string, std::size_t> places;
  for (std::size_t place = 0; place < table.children.size(); ++place) places[table.children[place].key] = place;
  for (const auto& [key, value] : values) {
    const auto found = places.find(key);
    Json& entry = found != places.end() ? table.children[found->second] : table.add(key, {}).children.back();
    entry.kind = Json::Kind::object;
    write_one(entry, key, value);
  }
}

}  // namespace

void read(Object& file, Progress& progress) {
  file.require("version");  // So that some other JSON is not taken for a player who has done nothing.
  for (const Field& room : file.get("rooms").object().members()) {
    progress.rooms[room.json().key] = read_record(room.object());
  }
  for (const Field& run : file.get("speedruns").object().members()) {
    progress.speedruns[run.json().key] = read_speedrun(run.object());
  }
  Object totals = file.get("totals").object();
  for (const auto& [key, total] : total_keys) {
    progress.totals.*total = static_cast<std::int64_t>(totals.get(key).number({0, largest_total}).value_or(0));
  }
}

void write(Json& file, const Progress& progress) {
  for (const auto& [key, total] : total_keys) {
    const std::int64_t count = std::min(progress.totals.*total, largest_total);
    set(object_at(file, "totals"), key, Json::of_number(static_cast<double>(count)));
  }
  std::map<std::string, std::string> ghosts = ghosts_that_fit(progress);
  write_table(
      object_at(file, "rooms"), progress.rooms,
      [&](Json& entry, const std::string& key, const RoomRecord& record) { write_record(entry, record, ghosts[key]); });
  write_table(object_at(file, "speedruns"), progress.speedruns,
              [](Json& entry, const std::string& /*key*/, const Speedrun& run) {
                Json splits = Json::list();
                for (const physics::Ticks split : run.splits) splits.add(Json::of_number(split));
                set(entry, "splits", std::move(splits));
              });
}

}  // namespace qs::storage
