#include "quarterstitch/workbench/judge.hpp"

#include <fmt/core.h>

#include <new>
#include <utility>

namespace qs::workbench {
namespace {

solver::Result solve_until(const std::stop_token& stop, const world::Room& room) {
  solver::Options options;
  options.on_progress = [&](const solver::Progress&) { return !stop.stop_requested(); };
  try {
    return solver::solve(room, options);
  } catch (const std::bad_alloc&) {  // The game has no need to end with the search.
    return {.verdict = solver::Verdict::out_of_memory};
  }
}

/// True once, when the job has ended.
template <class Answer>
bool collect(jobs::Job<Answer>& job, std::optional<Answer>& answer) {
  if (!job || !job.is_done()) return false;
  answer = std::exchange(job, {}).get();
  return true;
}

Tone tone_of(solver::Verdict verdict) {
  if (verdict == solver::Verdict::solved) return Tone::good;
  return verdict == solver::Verdict::walled_off || verdict == solver::Verdict::exhausted ? Tone::bad : Tone::doubtful;
}

}  // namespace

void Judge::forget() {
  solving_ = {};
  replaying_ = {};
  result_.reset();
  trial_.reset();
  own_clear_.reset();
  room_.reset();
}

void Judge::start(std::shared_ptr<const world::Room> room, const std::filesystem::path& proof) {
  room_ = std::move(room);
  try_proof(proof);
  result_.reset();
  solving_ = jobs::Job<solver::Result>::start(
      solving_thread_, [room = room_](const std::stop_token& stop) { return solve_until(stop, *room); });
}

void Judge::try_proof(const std::filesystem::path& proof) {
  if (!room_) return;
  trial_.reset();
  replaying_ = jobs::Job<ProofTrial>::start(
      replaying_thread_, [room = room_, proof](const std::stop_token& stop) { return trial_of(proof, *room, stop); });
}

void Judge::note_clear(const world::State& end, world::Route route) {
  own_clear_ = {.route = std::move(route), .time = end.clock, .turns = end.turns};
}

bool Judge::poll() {
  const bool is_solved = collect(solving_, result_);
  const bool is_tried = collect(replaying_, trial_);
  if (proofs_clear() != nullptr) proof_held_ = true;
  return is_solved || is_tried;
}

const solver::Solution* Judge::proofs_clear() const { return trial_ && trial_->clear ? &*trial_->clear : nullptr; }

std::optional<world::Route> Judge::authors_route() const {
  if (proofs_clear() != nullptr) return proofs_clear()->route;
  return own_clear_ && !(result_ && result_->solution) ? std::optional(own_clear_->route) : std::nullopt;
}

std::string Judge::verdict_of(const solver::Solution& clear) const {
  return solver::describe(*room_, {.verdict = solver::Verdict::solved, .solution = clear});
}

Message Judge::badge() const {
  if (!trial_) return {"searching…"};  // The solver's word alone might be untrue.

  Message badge{"searching…"};
  if (result_ && result_->solution) {
    badge = {trial_->clear ? fmt::format("{}; the proof holds", verdict_of(*result_->solution))
                           : verdict_of(*result_->solution),
             Tone::good};
  } else if (trial_->clear) {
    badge = {fmt::format("{}, by the proof", verdict_of(*trial_->clear)), Tone::good};
  } else if (own_clear_) {
    badge = {fmt::format("{}, by your clear", verdict_of(*own_clear_)), Tone::good};
  } else if (result_) {
    badge = {describe(*room_, *result_), tone_of(result_->verdict)};
  }
  if (!trial_->exists || trial_->clear) return badge;

  const char* const fault = trial_->is_faulty ? "the proof's file is faulty"
                            : proof_held_     ? "a save has broken the proof"
                                              : "the proof is broken";
  return {fmt::format("{}; {}", badge.text, fault), badge.tone == Tone::bad ? Tone::bad : Tone::doubtful};
}

std::optional<physics::Cell> Judge::missed() const {
  if (!result_ || !result_->missed || !trial_ || proofs_clear() != nullptr || own_clear_) return std::nullopt;
  return result_->missed->cell;
}

}  // namespace qs::workbench
