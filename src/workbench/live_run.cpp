#include "quarterstitch/workbench/live_run.hpp"

#include <fmt/core.h>

#include <ostream>
#include <utility>

#include "quarterstitch/base/numbers.hpp"
#include "quarterstitch/base/text.hpp"
#include "quarterstitch/formats/route_file.hpp"
#include "quarterstitch/game/room_loading.hpp"
#include "quarterstitch/storage/safe_write.hpp"
#include "quarterstitch/workbench/placing.hpp"
#include "quarterstitch/workbench/proof.hpp"
#include "quarterstitch/world/replay.hpp"
#include "wording.hpp"

namespace qs::workbench {
namespace {

/// A new version is shown as soon as its cloth is painted, or after this long in its rough copy.
constexpr Time longest_painting = std::chrono::milliseconds{250};

constexpr Time notice_time = std::chrono::seconds{5};

}  // namespace

LiveRun::LiveRun(game::Context& context, game::Run& run) : context_(context), run_(run) { enter_room(); }

bool LiveRun::update(Time now) {
  now_ = now;
  bool changed = false;
  const auto when = [&](bool happened, auto&& act) {
    if (happened) act();
    changed = changed || happened;
  };
  when(room_number_ != run_.room_number(), [&] { enter_room(); });
  when(next_version_ && (next_version_->is_ready() || now >= next_version_due_), [&] { show_next_version(); });
  when(live_->poll(now), [&] { take_save(); });
  when(live_->poll_proof(now), [&] { take_proof(); });
  when(judge_.poll(), [&] { show_verdict(); });
  when(appraiser_.poll(), [&] { status_.difficulty = appraiser_.difficulty(); });
  when(is_watching() && stage().is_over(), [&] { stop_watching(); });
  when(!status_.notice.text.empty() && now >= notice_ends_, [&] { status_.notice = {}; });
  return changed;
}

void LiveRun::enter_room() {
  room_number_ = run_.room_number();
  const formats::LoadedRoom& loaded = live_.emplace(run_.file(), context_.data).latest();
  edited_ = false;
  judge_.forget_proof();
  next_version_.reset();
  set_aside_.reset();
  status_ = {};
  take_errors(loaded);
  print(context_.terminal, status_.errors);

  // The run may hold the room as it was several saves ago.
  if (const auto room = game::room_to_show(loaded); room && room->plan() != stage().session().room().plan()) {
    game::Session fresh(room, stage().session().script());
    run_.replace(std::make_unique<game::Stage>(context_.graphics, std::move(fresh)));
  }
  forget_routes();
  start_judging();
}

void LiveRun::take_errors(const formats::LoadedRoom& loaded) {
  status_.errors = loaded.draft ? Diagnostics{} : errors_of(loaded.diagnostics);
  if (loaded.value) status_.flaws.clear();
  if (loaded.draft) status_.flaws = loaded.flaws;
}

void LiveRun::start_judging() {
  if (status_.flaws.empty()) judge_.start(stage().session().shared_room(), live_->proof());
}

void LiveRun::take_save() {
  const formats::LoadedRoom& loaded = live_->latest();
  edited_ = true;
  print(context_.terminal, loaded.diagnostics);
  take_errors(loaded);
  status_.notice = {};
  const std::shared_ptr<const world::Room> room = game::room_to_show(loaded);
  if (!room) return log("not reloaded: the last good room runs on");

  if (loaded.value && !loaded.diagnostics.empty()) notify(warnings_text(loaded.diagnostics), Tone::doubtful);
  if (!next_version_ && room->plan() == stage().session().room().plan()) return log("reloaded, with no change");
  forget_routes();
  if (!next_version_) next_version_due_ = now_ + longest_painting;  // A stream of saves must not put it off for ever.
  next_version_ = std::make_unique<game::Stage>(context_.graphics, carried_over(players_session(), room));
}

void LiveRun::show_next_version() {
  next_version_->switch_to(carried_over(players_session(), next_version_->session().shared_room()));
  run_.replace(std::move(next_version_));
  set_aside_.reset();
  start_judging();
  log("reloaded");
}

void LiveRun::take_proof() {
  judge_.try_proof(live_->proof());
  appraiser_.forget();
  status_.difficulty.reset();
}

void LiveRun::forget_routes() {
  judge_.forget();
  appraiser_.forget();
  status_.difficulty.reset();
  status_.badge =
      status_.flaws.empty()
          ? judge_.badge()
          : Message{counted(std::ssize(status_.flaws), "a draft, with {} problem", "a draft, with {} problems"),
                    Tone::bad};
  status_.missed.reset();
}

void LiveRun::show_verdict() {
  const Message before = std::exchange(status_.badge, judge_.badge());
  status_.missed = judge_.missed();
  if (judge_.is_beaten() && !appraiser_.has_started())
    appraiser_.start(stage().session().shared_room(), judge_.authors_route(), context_.graphics.scale());
  if (edited_ && status_.badge != before && status_.badge.tone != Tone::plain) log(status_.badge.text);
}

const world::Route* LiveRun::solvers_route() {
  const std::optional<solver::Result>& result = judge_.solvers_result();
  if (result && result->solution) return &result->solution->route;
  notify(!status_.flaws.empty() ? "Mend the draft's problems first."
         : result               ? "The solver found no route."
                                : "The solver is still searching.",
         Tone::doubtful);
  return nullptr;
}

bool LiveRun::start_watching() {
  const world::Route* const route = solvers_route();
  if (route == nullptr) return false;
  set_aside_ = players_session();
  stage().switch_to(game::Session(set_aside_->shared_room(), *route));
  return true;
}

void LiveRun::stop_watching() {
  if (!set_aside_) return;
  if (set_aside_->is_cleared()) set_aside_->restart();
  stage().switch_to(*std::exchange(set_aside_, std::nullopt));
}

bool LiveRun::put_runner(world::Cell cell) {
  std::optional<game::Session> placed = with_runner_in(players_session(), cell);
  if (!placed) {
    notify(fmt::format("{} is solid, sharp or outside the room.", cell_text(cell)), Tone::doubtful);
    return false;
  }
  set_aside_.reset();
  stage().switch_to(std::move(*placed));
  return true;
}

void LiveRun::on_clear(const game::Session& session) {
  if (session.script() || next_version_ || !status_.flaws.empty()) return;
  if (!replays_from_start(session)) {
    return notify("That clear is no proof: it does not replay from the start.", Tone::doubtful);
  }
  judge_.note_clear(session.current(), lasting_until(session.recording(), session.current().clock));
  show_verdict();
  notify("F6 saves this clear as the room's proof.", Tone::plain);
}

void LiveRun::save_proof() { has_own_clear() ? save(judge_.own_clear()->route, Source::author) : save_solvers_proof(); }

void LiveRun::save_solvers_proof() {
  if (const world::Route* const route = solvers_route()) save(*route, Source::solver);
}

void LiveRun::save(const world::Route& route, Source source) {
  if (!status_.errors.empty()) return notify("Mend the errors before saving a proof.", Tone::bad);
  const storage::Written written = storage::write_keeping_copy(live_->proof(), formats::write_route(route));
  if (written.fault) {
    print(context_.terminal, *written.fault);
    return notify(short_headline(*written.fault), Tone::bad);
  }
  const auto name_of = [](const std::filesystem::path& file) { return printable(file.filename().string()); };
  const std::string name = name_of(live_->proof());
  const std::string copy = name_of(written.copy);
  const bool is_own = source == Source::author;
  if (copy.empty()) {
    notify(is_own ? fmt::format("Saved your clear as {}", name) : fmt::format("Saved the solver's route as {}", name),
           Tone::good);
    log(is_own ? fmt::format("saved your clear as {}", name) : fmt::format("saved the solver's route as {}", name));
  } else {
    notify(is_own ? fmt::format("Saved your clear as {}, and kept the last as {}", name, copy)
                  : fmt::format("Saved the solver's route as {}, and kept the last as {}", name, copy),
           Tone::good);
    log(is_own ? fmt::format("saved your clear as {}, and kept the last as {}", name, copy)
               : fmt::format("saved the solver's route as {}, and kept the last as {}", name, copy));
  }
}

void LiveRun::notify(std::string text, Tone tone) {
  status_.notice = {std::move(text), tone};
  notice_ends_ = now_ + notice_time;
}

void LiveRun::log(const std::string& text) const {
  context_.terminal << printable(live_->file().string()) << ": " << text << std::endl;
}

}  // namespace qs::workbench
