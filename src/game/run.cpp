#include "quarterstitch/game/run.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "quarterstitch/base/text.hpp"
#include "quarterstitch/formats/room_file.hpp"
#include "quarterstitch/game/endless.hpp"
#include "quarterstitch/game/feats.hpp"
#include "quarterstitch/game/ghosts.hpp"
#include "quarterstitch/game/room_loading.hpp"
#include "quarterstitch/render/panel.hpp"

namespace qs::game {

namespace {

std::string fault_text(const std::filesystem::path& room, const Diagnostics& diagnostics) {
  const std::string name = printable(room.filename().string());
  const auto error = std::ranges::find(diagnostics, Severity::error, &Diagnostic::severity);
  if (error == diagnostics.end()) return fmt::format("{} cannot be played.", name);
  if (error->line == 0) return fmt::format("{} cannot be played: {}", name, error->message);
  return fmt::format("{} cannot be played: {} (line {}, column {})", name, error->message, error->line, error->column);
}

}  // namespace

std::unique_ptr<Run> Run::open(Context& context, const RunRules& rules, RoomList rooms, int number) {
  std::unique_ptr<Run> run(new Run(context, rules, std::move(rooms)));
  return run->go_to(number) ? std::move(run) : nullptr;
}

Run::Opened Run::open_first_playable(std::size_t from) const {
  for (std::size_t index = from; index < rooms_.size(); ++index) {
    const RoomEntry& entry = rooms_[index];
    if (entry.session) return {index, std::make_unique<Stage>(context_.graphics, *entry.session)};
    const formats::LoadedRoom loaded = load_to_show(entry.file, context_.data, formats::Purpose::play);
    if (loaded.value)
      return {index,
              std::make_unique<Stage>(context_.graphics, Session(std::make_shared<const world::Room>(*loaded.value)))};
    report_fault(entry.file, loaded.diagnostics);
  }
  return {};
}

void Run::report_fault(const std::filesystem::path& room, const Diagnostics& diagnostics) const {
  print(context_.terminal, diagnostics);
  context_.toast(fault_text(room, diagnostics));
  // Or it would keep the next room locked, and Continue would lead to it for ever.
  if (rules_.is_campaign && context_.profile.is_open(room)) context_.profile.skip(room);
}

Totals Run::totals() const { return earlier_ + session().visit(); }

world::Events Run::tick(world::Keys keys) {
  const Totals so_far = session().visit();
  const world::Events events = stage().tick(keys);
  const physics::Ticks passed = session().visit().time - so_far.time;
  if (attempt_ && passed > 0) attempt_->clock.tick();
  if (passed < 0 && is_recorded()) context_.profile.record_play(so_far);  // It has restarted.
  context_.sounds.play(events, session().current());
  if (meets_shut_zipper(session().room(), session().previous(), session().current()))
    context_.sounds.play(audio::MenuSound::rattle);
  if (const std::optional<input::Rumble> rumble = input::rumble_for(events);
      rumble && session().is_players() && context_.profile.settings().rumble)
    context_.controls.rumble(*rumble);
  if (endless_ && events.has(world::Event::unravel)) endless_->note_unravel();
  if (events.has(world::Event::clear)) note_clear();
  return events;
}

/// A feat counts only unassisted, and not in a room that could have been made for it.
formats::Measures Run::measure() const {
  const Session& cleared = session();
  const bool counts = rules_.origin != RunRules::Origin::my_rooms && !(attempt_ && attempt_->course.pack) &&
                      !cleared.is_assisted() && cleared.current().clock <= world::max_route_duration;
  if (!counts) return measure_career(context_.profile, context_.campaign);
  const std::optional<Expert> expert = expert_of(*this);
  return measure_career(context_.profile, context_.campaign,
                        measure_clear(cleared.room(), cleared.recording(), cleared.current().unravels,
                                      expert ? std::optional(expert->route) : std::nullopt));
}

void Run::note_clear() {
  const Session& cleared = session();
  last_clear_.reset();
  if (is_recorded()) {
    Profile& profile = context_.profile;
    profile.record_play(cleared.earlier_attempts());
    last_clear_ = profile.record_clear(file(), cleared.room().plan(), cleared.current(), cleared.recording(),
                                       cleared.is_assisted());
    last_clear_->badges = profile.award(measure());
    if (rules_.after_clear != RunRules::AfterClear::card) context_.announce(last_clear_->badges);
  }
  if (attempt_) attempt_->clock.split();
  if (endless_) endless_->note_clear();
  context_.on_clear(cleared);
  if (listener_) listener_(cleared);
  prepare_next();
}

void Run::give_up() {
  const Totals played = session().visit();
  if (played.time > 0 && !session().is_cleared() && is_recorded()) context_.profile.record_play(played);
  stage().restart();
}

void Run::prepare_next() {
  if (next_.stage || is_last_room()) return;
  next_ = open_first_playable(current_.index + 1);
  rest_is_faulty_ = !next_.stage;
  if (next_.stage) next_.stage->overview();
}

void Run::enter(Opened room) {
  current_ = std::move(room);
  is_new_room_ = is_unseen_ = true;
  races_expert_ = rules_.origin == RunRules::Origin::my_rooms && friends_ghost(*this);
}

bool Run::advance() {
  prepare_next();
  if (!next_.stage) return false;
  earlier_ = totals();
  enter(std::move(next_));
  return true;
}

bool Run::skip() {
  if (rules_.is_campaign) context_.profile.skip(file());
  give_up();
  return advance();
}

bool Run::go_to(int number) {
  next_ = {};
  Opened first = open_first_playable(number - 1);
  if (!first.stage) return false;
  enter(std::move(first));
  rest_is_faulty_ = false;
  earlier_ = {};
  return true;
}

bool Run::take_chapter_opening() {
  return std::exchange(is_new_room_, false) && rules_.is_campaign &&
         place_in(context_.campaign, current_.index).room == 0;
}

void Run::replace(std::unique_ptr<Stage> stage) {
  current_.stage = std::move(stage);
  rooms_[current_.index].session.emplace(session()).restart();
}

void Run::draw_veiled() const {
  draw();
  render::draw_veil(context_.graphics);
}

}  // namespace qs::game
