#include "quarterstitch/game/profile.hpp"

#include <algorithm>
#include <stdexcept>

#include "quarterstitch/formats/text.hpp"
#include "quarterstitch/world/fingerprint.hpp"

namespace qs::game {
namespace {

namespace fs = std::filesystem;

/// One spelling for a file, however it was reached.
fs::path resolved(const fs::path& path) {
  std::error_code error;
  const fs::path whole = fs::absolute(path, error);
  const fs::path real = fs::weakly_canonical(whole, error);
  return error ? whole.lexically_normal() : real;
}

/// JSON holds only UTF-8, so a name's stray bytes are spelled out.
std::string as_utf8(std::string_view name) {
  std::string text;
  while (!name.empty()) {
    const formats::Character next = formats::first_character(name);
    text += next.valid ? std::string(name.substr(0, next.size)) : '\\' + std::to_string(unsigned{next.code});
    name.remove_prefix(next.size);
  }
  return text;
}

formats::Wardrobe wardrobe_in(const formats::DataFolder& data) {
  formats::Loaded<formats::Wardrobe> loaded = formats::load_wardrobe(data);
  if (loaded.value) return std::move(*loaded.value);
  throw std::runtime_error(
      headline(*std::ranges::find(loaded.diagnostics, formats::Severity::error, &formats::Diagnostic::severity)));
}

std::string worn(const std::vector<formats::Piece>& pieces, const std::string& name, int stars) {
  const auto piece = std::ranges::find(pieces, name, &formats::Piece::name);
  return piece != pieces.end() && piece->stars <= stars ? name : "";
}

std::vector<std::string> titles_opened(const formats::Wardrobe& wardrobe, int stars_before, int stars) {
  std::vector<std::string> titles;
  for (const auto* pieces : {&wardrobe.dolls, &wardrobe.trails}) {
    for (const formats::Piece& piece : *pieces) {
      if (stars_before < piece.stars && piece.stars <= stars) titles.push_back(piece.title);
    }
  }
  return titles;
}

bool is_passed(const storage::RoomRecord& record) { return record.stars.cleared || record.skipped; }

}  // namespace

storage::Stars stars_for(const world::Plan& plan, const world::State& end, bool assisted) {
  const bool within_par = !plan.par || physics::to_seconds(end.clock) <= *plan.par;
  return {true, !assisted && end.unravels == 0, !assisted && within_par};
}

Profile::Profile(const Path& save_folder, const std::vector<Path>& campaign, const formats::DataFolder& data)
    : store_(save_folder), wardrobe_(wardrobe_in(data)) {
  for (const Path& room : campaign) {
    campaign_.push_back(as_utf8(room.stem().string()));
    keys_[room] = keys_[resolved(room)] = campaign_.back();
  }
}

void Profile::set_settings(storage::Settings settings) {
  store_.settings() = std::move(settings);
  store_.save();
}

render::Look Profile::look() const {
  const storage::Settings& chosen = settings();
  return {.shake = chosen.shake,
          .flashes = chosen.flashes,
          .backdrop_motion = chosen.backdrop_motion,
          .high_contrast = chosen.high_contrast,
          .turn_cue = chosen.turn_cue,
          .doll = worn(wardrobe_.dolls, chosen.doll, stars()),
          .trail = worn(wardrobe_.trails, chosen.trail, stars())};
}

const storage::RoomRecord& Profile::record(const Path& room) const { return record_at(key_of(room)); }

std::optional<physics::Ticks> Profile::best_time(const Path& room) const {
  const std::optional<storage::BestRun>& best = record(room).best;
  return best ? std::optional(best->time) : std::nullopt;
}

const storage::BestRun* Profile::ghost(const Path& room, const world::Plan& plan) const {
  const std::optional<storage::BestRun>& best = record(room).best;
  return best && !best->ghost.empty() && best->fingerprint == world::fingerprint(plan) ? &*best : nullptr;
}

int Profile::stars() const {
  int stars = 0;
  for (const std::string& key : campaign_) stars += record_at(key).stars.count();
  return stars;
}

bool Profile::is_open(const Path& room) const {
  const auto place = std::ranges::find(campaign_, key_of(room));
  if (place == campaign_.begin() || place == campaign_.end()) return true;
  return is_passed(record_at(*place)) || is_passed(record_at(*std::prev(place)));
}

std::optional<std::size_t> Profile::next_room() const {
  std::optional<std::size_t> first_skipped;
  for (std::size_t place = 0; place < campaign_.size(); ++place) {
    const storage::RoomRecord& record = record_at(campaign_[place]);
    if (!is_passed(record)) return place;
    if (!record.stars.cleared && !first_skipped) first_skipped = place;
  }
  return first_skipped;
}

ClearResult Profile::record_clear(const Path& room, const world::Plan& plan, const world::State& end,
                                  const world::Route& route, bool assisted) {
  const int stars_before = stars();
  storage::RoomRecord& record = store_.progress().rooms[key_of(room)];
  ClearResult result{.earned = stars_for(plan, end, assisted), .before = record.stars};
  record.stars = record.stars | result.earned;

  const std::uint64_t fingerprint = world::fingerprint(plan);
  if (record.best && record.best->fingerprint == fingerprint) result.previous_best = record.best->time;
  result.new_best = !assisted && (!result.previous_best || end.clock < *result.previous_best);
  if (result.new_best) {
    const int edition = record.best ? record.best->edition + int{!result.previous_best} : 0;
    record.best = {end.clock, fingerprint, edition, end.clock <= world::max_route_duration ? route : world::Route{}};
  }
  result.unlocked = titles_opened(wardrobe_, stars_before, stars());

  ++store_.progress().totals.clears;
  record_attempt(end);
  return result;
}

void Profile::record_attempt(const world::State& end) {
  storage::Totals& totals = store_.progress().totals;
  totals.ticks += end.clock;
  totals.unravels += end.unravels;
  totals.turns += end.turns;
  store_.save();
}

void Profile::skip(const Path& room) {
  store_.progress().rooms[key_of(room)].skipped = true;
  store_.save();
}

const storage::Speedrun* Profile::best_speedrun(const std::vector<Path>& rooms) const {
  const auto found = progress().speedruns.find(key_of(rooms));
  return found != progress().speedruns.end() && found->second.splits.size() == rooms.size() ? &found->second : nullptr;
}

bool Profile::record_speedrun(const std::vector<Path>& rooms, const storage::Speedrun& run) {
  const storage::Speedrun* best = best_speedrun(rooms);
  if (best != nullptr && best->time() <= run.time()) return false;
  store_.progress().speedruns[key_of(rooms)] = run;
  store_.save();
  return true;
}

/// Outside the campaign a key is a path, which has a slash where a stem has none. One inside the save folder is
/// relative to it, so that the folder can be moved.
std::string Profile::key_of(const Path& room) const {
  if (const auto known = keys_.find(room); known != keys_.end()) return known->second;
  const Path file = resolved(room);
  if (const auto known = keys_.find(file); known != keys_.end()) return keys_[room] = known->second;
  const Path inside = save_folder().empty() ? Path() : file.lexically_relative(resolved(save_folder()));
  const bool is_inside = !inside.empty() && *inside.begin() != "..";
  return keys_[room] = as_utf8((is_inside ? "." / inside : file).generic_string());
}

std::string Profile::key_of(const std::vector<Path>& rooms) const {
  std::string key;
  for (const Path& room : rooms) key += (key.empty() ? "" : ", ") + key_of(room);
  return key;
}

const storage::RoomRecord& Profile::record_at(const std::string& key) const {
  static const storage::RoomRecord unplayed;
  const auto found = progress().rooms.find(key);
  return found != progress().rooms.end() ? found->second : unplayed;
}

}  // namespace qs::game
