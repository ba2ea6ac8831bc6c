#include "quarterstitch/game/run.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "quarterstitch/base/text.hpp"
#include "quarterstitch/formats/room_file.hpp"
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
    const formats::LoadedRoom loaded = formats::load_room(entry.file, context_.data, formats::Purpose::play);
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

Totals Run::totals() const {
  const world::State& state = session().current();
  return {earlier_.time + state.clock, earlier_.turns + state.turns, earlier_.unravels + state.unravels};
}

void Run::tick(world::Keys keys) {
  const world::State& state = session().current();
  world::State so_far;  // Only the counts, so that nothing is allocated.
  so_far.clock = state.clock;
  so_far.turns = state.turns;
  so_far.unravels = state.unravels;
  if (attempt_ && !session().is_cleared()) attempt_->clock.tick();  // It stands while the runner leaves by the zipper.

  const world::Events events = stage().tick(keys);
  const bool has_restarted = state.clock < so_far.clock;
  if (has_restarted && is_recorded()) context_.profile.record_attempt(so_far);
  context_.sounds.play(events, state);
  if (events.has(world::Event::clear)) note_clear();
}

void Run::note_clear() {
  const Session& cleared = session();
  last_clear_.reset();
  if (is_recorded()) {
    last_clear_ = context_.profile.record_clear(file(), cleared.room().plan(), cleared.current(), cleared.recording(),
                                                cleared.is_assisted());
  }
  if (attempt_) attempt_->clock.split();
  context_.on_clear(cleared);
  if (listener_) listener_(cleared);
  prepare_next();
}

void Run::give_up() {
  const world::State& state = session().current();
  if (state.clock > 0 && !session().is_cleared() && is_recorded()) context_.profile.record_attempt(state);
  stage().restart();
}

void Run::prepare_next() {
  if (next_.stage || is_last_room()) return;
  next_ = open_first_playable(current_.index + 1);
  rest_is_faulty_ = !next_.stage;
}

bool Run::advance() {
  prepare_next();
  if (!next_.stage) return false;
  earlier_ = totals();
  current_ = std::move(next_);
  is_new_room_ = true;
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
  current_ = std::move(first);
  rest_is_faulty_ = false;
  is_new_room_ = true;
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
