#include "quarterstitch/workbench/judge.hpp"

#include <new>

namespace qs::workbench {
namespace {

solver::Result solve_until(const std::atomic<bool>& cancelled, const world::Room& room) {
  solver::Options options;
  options.on_progress = [&](const solver::Progress&) { return !cancelled; };
  try {
    return solver::solve(room, options);
  } catch (const std::bad_alloc&) {  // The game has no need to end with the search.
    return {.verdict = solver::Verdict::out_of_memory};
  }
}

Tone tone_of(solver::Verdict verdict) {
  if (verdict == solver::Verdict::solved) return Tone::good;
  return verdict == solver::Verdict::walled_off || verdict == solver::Verdict::exhausted ? Tone::bad : Tone::doubtful;
}

}  // namespace

void Judge::forget() {
  solver_.cancel();
  proof_.cancel();
  own_clear_.reset();
  room_.reset();
}

void Judge::start(std::shared_ptr<const world::Room> room, const std::filesystem::path& proof) {
  room_ = std::move(room);
  try_proof(proof);
  solver_.start([room = room_](const std::atomic<bool>& cancelled) { return solve_until(cancelled, *room); });
}

void Judge::try_proof(const std::filesystem::path& proof) {
  if (!room_) return;
  proof_.start([room = room_, proof](const std::atomic<bool>& cancelled) { return trial_of(proof, *room, cancelled); });
}

void Judge::note_clear(const world::State& end, world::Route route) {
  own_clear_ = {.route = std::move(route), .time = end.clock, .turns = end.turns};
}

bool Judge::poll() {
  const bool is_solved = solver_.poll();
  const bool is_tried = proof_.poll();
  if (proofs_clear() != nullptr) proof_held_ = true;
  return is_solved || is_tried;
}

const solver::Solution* Judge::proofs_clear() const {
  return proof_.answer() && proof_.answer()->clear ? &*proof_.answer()->clear : nullptr;
}

std::string Judge::verdict_of(const solver::Solution& clear) const {
  return solver::describe(*room_, {.verdict = solver::Verdict::solved, .solution = clear});
}

Message Judge::badge() const {
  const std::optional<ProofTrial>& proof = proof_.answer();
  if (!proof) return {"searching…"};  // The solver's word alone might be untrue.
  const std::optional<solver::Result>& result = solver_.answer();

  Message badge{"searching…"};
  if (result && result->solution) {
    badge = {verdict_of(*result->solution) + (proof->clear ? "; the proof holds" : ""), Tone::good};
  } else if (proof->clear) {
    badge = {verdict_of(*proof->clear) + ", by the proof", Tone::good};
  } else if (own_clear_) {
    badge = {verdict_of(*own_clear_) + ", by your clear", Tone::good};
  } else if (result) {
    badge = {describe(*room_, *result), tone_of(result->verdict)};
  }
  if (!proof->exists || proof->clear) return badge;

  const char* const fault = proof->is_faulty ? "; the proof's file is faulty"
                            : proof_held_    ? "; a save has broken the proof"
                                             : "; the proof is broken";
  return {badge.text + fault, badge.tone == Tone::bad ? Tone::bad : Tone::doubtful};
}

std::optional<physics::Cell> Judge::missed() const {
  const std::optional<solver::Result>& result = solver_.answer();
  if (!result || !result->missed || !proof_.answer() || proofs_clear() != nullptr || own_clear_) return std::nullopt;
  return result->missed->cell;
}

}  // namespace qs::workbench
