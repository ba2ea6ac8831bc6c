#include "quarterstitch/game/profile.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "quarterstitch/storage/carry_over.hpp"
#include "quarterstitch/world/fingerprint.hpp"

namespace qs::game {
namespace {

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

/// What 0.1.0 saved a run under where rooms share a file name, and so shared a key. Empty if none do.
std::string key_of_namesakes(const std::vector<Profile::Path>& rooms) {
  std::string key;
  std::set<Profile::Path> stems;
  for (const Profile::Path& room : rooms) {
    key += (key.empty() ? "" : ", ") + room.stem().string();
    stems.insert(room.stem());
  }
  return stems.size() < rooms.size() ? key : "";
}

}  // namespace

std::optional<physics::Ticks> par_time(const world::Plan& plan) {
  if (!plan.par) return std::nullopt;
  const physics::Ticks nearest = physics::to_ticks(*plan.par);
  return is_within_par(plan, nearest) ? nearest : nearest - 1;
}

storage::Stars stars_for(const world::Plan& plan, const world::State& end, bool assisted) {
  return {true, !assisted && end.unravels == 0, !assisted && is_within_par(plan, end.clock)};
}

Profile::Profile(const Path& save_folder, const formats::Campaign& campaign, const formats::DataFolder& data)
    : store_(save_folder),
      records_(store_, campaign.every_room(), data),
      wardrobe_(value_or_throw(formats::load_wardrobe(data))),
      badges_(value_or_throw(formats::load_badges(data))) {
  for (const Path& room : campaign.rooms()) campaign_.push_back(records_.file_of(room));
  every_room_ = campaign_;
  for (const formats::Chapter& chapter : campaign.chapters) {
    if (!chapter.wrong_side) continue;
    every_room_.push_back(records_.file_of(chapter.wrong_side->room));
    locks_[every_room_.back()] = chapter.wrong_side->needs_every_thimble ? campaign_ : chapter.rooms;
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

const storage::RoomRecord& Profile::record(const Path& room) const { return records_.find(room); }

const storage::BestRun* Profile::best(const Path& room, const world::Plan& plan) {
  records_.notice(room, plan);
  const std::uint64_t version = world::fingerprint(plan);
  if (record(room).best_in(version) == nullptr && is_in_campaign(room)) {
    if (const auto run = run_that_still_holds(record(room), plan)) records_.claim(room).set_best(*run);
  }
  return record(room).best_in(version);
}

int Profile::rooms_cleared() const {
  return static_cast<int>(
      std::ranges::count_if(campaign_, [&](const Path& room) { return record(room).stars.cleared; }));
}

int Profile::stars() const {
  int stars = 0;
  for (const Path& room : every_room_) stars += record(room).stars.count();
  return stars;
}

ThimbleCount Profile::thimbles_in(const std::vector<Path>& rooms) const {
  ThimbleCount count;
  for (const Path& room : rooms) {
    const bool is_kept = record(room).thimble;
    count.kept += is_kept ? 1 : 0;
    count.all += is_kept || records_.has_thimble(room) ? 1 : 0;
  }
  return count;
}

std::optional<ThimbleCount> Profile::thimbles_for(const Path& wrong_side) const {
  const auto lock = locks_.find(records_.file_of(wrong_side));
  return lock != locks_.end() ? std::optional(thimbles_in(lock->second)) : std::nullopt;
}

int Profile::wrong_sides_cleared() const {
  return static_cast<int>(
      std::ranges::count_if(locks_, [&](const auto& lock) { return record(lock.first).stars.cleared; }));
}

std::vector<Profile::Path> Profile::open_wrong_sides() const {
  std::vector<Path> open(every_room_.begin() + room_count(), every_room_.end());
  std::erase_if(open, [&](const Path& room) { return !is_open(room); });
  return open;
}

bool Profile::is_in_campaign(const Path& room) const {
  return std::ranges::count(every_room_, records_.file_of(room)) > 0;
}

bool Profile::is_open(const Path& room) const {
  if (record(room).is_passed()) return true;
  if (const std::optional<ThimbleCount> thimbles = thimbles_for(room)) return thimbles->kept == thimbles->all;
  const auto place = std::ranges::find(campaign_, records_.file_of(room));
  if (place == campaign_.begin() || place == campaign_.end()) return true;
  return record(*std::prev(place)).is_passed() || progress().opened.contains(place->stem().string());
}

std::optional<std::size_t> Profile::next_room() const {
  std::optional<std::size_t> first_skipped;
  for (std::size_t place = 0; place < campaign_.size(); ++place) {
    const storage::RoomRecord& record = records_.find(campaign_[place]);
    if (!record.is_passed()) return place;
    if (!record.stars.cleared && !first_skipped) first_skipped = place;
  }
  return first_skipped;
}

ClearResult Profile::record_clear(const Path& room, const world::Plan& plan, const world::State& end,
                                  const world::Route& route, bool assisted) {
  ClearResult result{.earned = stars_for(plan, end, assisted)};
  if (const storage::BestRun* const previous = best(room, plan)) result.previous_best = previous->time;
  const int stars_before = stars();
  storage::RoomRecord& record = records_.claim(room);
  result.new_thimble = end.has_thimble() && !record.thimble;
  if (result.new_thimble) {
    const std::vector<Path> open_before = open_wrong_sides();
    record.thimble = true;
    result.wrong_sides = open_wrong_sides();
    std::erase_if(result.wrong_sides, [&](const Path& each) { return std::ranges::count(open_before, each) > 0; });
  }
  result.before = std::exchange(record.stars, record.stars | result.earned);

  result.new_best = !assisted && (!result.previous_best || end.clock < *result.previous_best);
  if (result.new_best) {
    record.set_best({.time = end.clock,
                     .fingerprint = world::fingerprint(plan),
                     .ghost = end.clock <= world::max_route_duration ? route : world::Route{}});
  }
  result.unlocked = titles_opened(wardrobe_, stars_before, stars());

  ++store_.progress().totals.clears;
  record_play({end.clock, end.turns, end.unravels});
  return result;
}

void Profile::record_play(Totals played) {
  storage::Totals& totals = store_.progress().totals;
  totals.ticks += played.time;
  totals.unravels += played.unravels;
  totals.turns += played.turns;
  store_.save();
}

void Profile::record_day(const std::string& day) {
  if (store_.progress().days.insert(day).second) store_.save();
}

void Profile::record_endless(int rooms_cleared) {
  if (rooms_cleared <= progress().endless) return;
  store_.progress().endless = rooms_cleared;
  store_.save();
}

void Profile::set_shown(const std::string& name, bool shown) {
  std::set<std::string>& names = store_.progress().shown;
  if (shown ? names.insert(name).second : names.erase(name) > 0) store_.save();
}

std::vector<std::size_t> Profile::award(const formats::Measures& measures) {
  std::vector<std::size_t> won;
  for (std::size_t place = 0; place < badges_.size(); ++place) {
    const formats::Badge& badge = badges_[place];
    if (badge.is_won_by(measures) && store_.progress().badges.insert(badge.name).second) won.push_back(place);
  }
  if (!won.empty()) store_.save();
  return won;
}

void Profile::skip(const Path& room) {
  records_.claim(room).skipped = true;
  store_.save();
}

std::optional<storage::Speedrun> Profile::best_speedrun(const std::vector<Path>& rooms) const {
  const std::string key = key_of(rooms);
  auto found = progress().speedruns.find(key);
  if (found == progress().speedruns.end() && rooms.size() == campaign_.size())
    found = progress().speedruns.find(key_of_namesakes(rooms));
  if (found == progress().speedruns.end()) return speedrun_in_another_order(progress(), key);
  return found->second.splits.size() == rooms.size() ? std::optional(found->second) : std::nullopt;
}

bool Profile::record_speedrun(const std::vector<Path>& rooms, const storage::Speedrun& run) {
  const std::optional<storage::Speedrun> best = best_speedrun(rooms);
  if (best && best->time() <= run.time()) return false;
  store_.progress().speedruns[key_of(rooms)] = run;
  store_.save();
  return true;
}

std::string Profile::key_of(const std::vector<Path>& rooms) const {
  std::string key;
  for (const Path& room : rooms) key += (key.empty() ? "" : ", ") + records_.key_of(room);
  return key;
}

}  // namespace qs::game
