#include <fmt/core.h>

#include <array>
#include <charconv>
#include <map>
#include <set>
#include <sstream>

#include "first_order.hpp"
#include "ghost_text.hpp"
#include "quarterstitch/base/text.hpp"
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

constexpr auto name_list_keys =
    std::to_array<std::pair<std::string_view, std::set<std::string> Progress::*>>({{"badges", &Progress::badges},
                                                                                   {"shown", &Progress::shown},
                                                                                   {"opened", &Progress::opened},
                                                                                   {"days", &Progress::days}});

template <class Whole>
std::optional<Whole> parse_hex(std::string_view text) {
  Whole whole = 0;
  const char* const end = text.data() + text.size();
  const std::from_chars_result parsed = std::from_chars(text.data(), end, whole, hexadecimal);
  return parsed.ec == std::errc{} && parsed.ptr == end ? std::optional(whole) : std::nullopt;
}

std::string hex_text(std::uint64_t whole) { return fmt::format("{:x}", whole); }

std::optional<std::uint64_t> read_fingerprint(const Field& field) {
  const std::optional<std::string> text = field.text();
  const std::optional<std::uint64_t> fingerprint = text ? parse_hex<std::uint64_t>(*text) : std::nullopt;
  if (text && !fingerprint) field.reject("up to 16 hexadecimal digits");
  return fingerprint;
}

std::optional<BestRun> read_best(Object entry) {
  const Field ghost = entry.get("ghost");
  std::optional<world::Route> route = parse_ghost(ghost.text().value_or(""));
  if (!route) ghost.reject("ticks and keys, such as \"0r 100rj 80\"");
  const std::optional<int> time = entry.require("ticks").integer({.min = 0});
  const std::optional<std::uint64_t> fingerprint = read_fingerprint(entry.require("fingerprint"));
  const int edition = entry.get("edition").integer({0, last_edition}).value_or(0);
  if (!time || !fingerprint) return std::nullopt;
  return BestRun{*time, *fingerprint, edition, std::move(route).value_or(world::Route{})};
}

LineDigests read_digests(const Field& field) {
  LineDigests digests;
  std::istringstream words(field.text().value_or(""));
  for (std::string word; words >> word;) {
    const std::optional<std::uint16_t> digest = parse_hex<std::uint16_t>(word);
    if (!digest) field.reject("words of up to 4 hexadecimal digits");
    digests.insert(digest.value_or(0));
  }
  return digests;
}

Json digests_json(const LineDigests& digests) {
  std::vector<std::string> words;
  for (const std::uint16_t digest : digests) words.push_back(hex_text(digest));
  return Json::of_string(joined(words, " "));
}

Likeness read_likeness(Object entry) {
  return {.place = entry.require("place").text().value_or(""),
          .title = entry.get("title").text().value_or(""),
          .fingerprint = read_fingerprint(entry.require("fingerprint")).value_or(0),
          .bytes = entry.get("bytes").integer({.min = 0}).value_or(0),
          .rows = read_digests(entry.get("rows")),
          .columns = read_digests(entry.get("columns"))};
}

void write_likeness(Json& entry, const Likeness& seen) {
  set(entry, "place", Json::of_string(seen.place));
  set(entry, "title", Json::of_string(seen.title));
  set(entry, "fingerprint", Json::of_string(hex_text(seen.fingerprint)));
  set(entry, "bytes", Json::of_number(seen.bytes));
  set(entry, "rows", digests_json(seen.rows));
  set(entry, "columns", digests_json(seen.columns));
}

RoomRecord read_record(Object entry) {
  RoomRecord record;
  for (const auto& [key, star] : star_keys) record.stars.*star = entry.get(key).boolean().value_or(false);
  record.skipped = entry.get("skipped").boolean().value_or(false);
  record.thimble = entry.get("thimble").boolean().value_or(false);
  record.best = read_best(entry.get("best").object());
  for (const Field& item : entry.get("earlier").items()) {
    if (std::optional<BestRun> run = read_best(item.object())) record.earlier.push_back(std::move(*run));
  }
  if (Object seen = entry.get("seen").object()) record.seen = read_likeness(seen);
  return record;
}

Speedrun read_speedrun(Object entry) {
  Speedrun run;
  for (const Field& split : entry.require("splits").items()) {
    const std::optional<int> time = split.integer({.min = 0});
    if (!time) return {};
    run.splits.push_back(*time);
  }
  return run;
}

using Ghosts = std::map<const BestRun*, std::string>;

/// Each run's ghost as text. So that the file can always be read back, some are left out past the budget: those of
/// earlier versions first, and the longest first.
Ghosts ghosts_that_fit(const Progress& progress) {
  std::multimap<std::pair<bool, std::size_t>, Ghosts::value_type> by_worth;
  const auto add = [&](const BestRun& run, bool is_earlier) {
    if (run.ghost.empty() || run.ghost.back().tick > world::max_route_duration) return;
    std::string text = ghost_text(run.ghost);
    const std::pair worth(is_earlier, text.size());
    by_worth.emplace(worth, Ghosts::value_type{&run, std::move(text)});
  };
  for (const auto& [key, record] : progress.rooms) {
    if (record.best) add(*record.best, false);
    for (const BestRun& run : record.earlier) add(run, true);
  }

  Ghosts ghosts;
  std::size_t used = 0;
  for (auto& [worth, ghost] : by_worth) {
    if (used + ghost.second.size() > ghost_budget) continue;
    used += ghost.second.size();
    ghosts.insert(std::move(ghost));
  }
  return ghosts;
}

void write_best(Json& entry, const BestRun& run, Ghosts& ghosts) {
  set(entry, "ticks", Json::of_number(run.time));
  set(entry, "fingerprint", Json::of_string(hex_text(run.fingerprint)));
  set(entry, "edition", Json::of_number(std::min(run.edition, last_edition)));
  set(entry, "ghost", Json::of_string(ghosts[&run]));
}

void write_record(Json& entry, const RoomRecord& record, Ghosts& ghosts) {
  for (const auto& [key, star] : star_keys) set(entry, key, Json::of_bool(record.stars.*star));
  set(entry, "skipped", Json::of_bool(record.skipped));
  if (record.thimble) set(entry, "thimble", Json::of_bool(true));
  if (record.best) write_best(object_at(entry, "best"), *record.best, ghosts);
  if (!record.earlier.empty()) {
    Json runs = Json::list();
    for (const BestRun& run : record.earlier) write_best(runs.add(Json::object()).children.back(), run, ghosts);
    set(entry, "earlier", std::move(runs));
  }
  if (record.seen) write_likeness(object_at(entry, "seen"), *record.seen);
}

/// Calls `write_one(entry, value)` with each value's object in `table`. These keys are data, so case matters.
template <class Value, class WriteOne>
void write_table(Json& table, const std::map<std::string, Value>& values, WriteOne write_one) {
  std::map<std::string, std::size_t> places;
  for (std::size_t place = 0; place < table.children.size(); ++place) places[table.children[place].key] = place;
  for (const auto& [key, value] : values) {
    const auto found = places.find(key);
    Json& entry = found != places.end() ? table.children[found->second] : table.add(key, {}).children.back();
    entry.kind = Json::Kind::object;
    write_one(entry, value);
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
  for (const auto& [key, names] : name_list_keys) {
    for (const Field& item : file.get(key).items()) {
      if (std::optional<std::string> name = item.text()) (progress.*names).insert(std::move(*name));
    }
  }
  if (!file.get("opened")) progress.opened = opened_in_first_order(progress);
  progress.endless = file.get("endless").integer({.min = 0}).value_or(0);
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
  for (const auto& [key, names] : name_list_keys) {
    Json list = Json::list();
    for (const std::string& name : progress.*names) list.add(Json::of_string(name));
    set(file, key, std::move(list));
  }
  set(file, "endless", Json::of_number(progress.endless));
  Ghosts ghosts = ghosts_that_fit(progress);
  write_table(object_at(file, "rooms"), progress.rooms,
              [&](Json& entry, const RoomRecord& record) { write_record(entry, record, ghosts); });
  write_table(object_at(file, "speedruns"), progress.speedruns, [](Json& entry, const Speedrun& run) {
    Json splits = Json::list();
    for (const physics::Ticks split : run.splits) splits.add(Json::of_number(split));
    set(entry, "splits", std::move(splits));
  });
}

}  // namespace qs::storage
