#pragma once

#include <filesystem>
#include <memory>

#include "quarterstitch/jobs/job.hpp"
#include "quarterstitch/solver/solve.hpp"
#include "quarterstitch/workbench/proof.hpp"
#include "quarterstitch/workbench/status.hpp"

namespace qs::workbench {

/// Says whether a room can be beaten, by all that is known: the solver, the proof beside it, and the author's clear.
class Judge {
 public:
  /// For a room that is about to change. It remembers only whether the proof held.
  void forget();

  /// Starts on a version of the room.
  void start(std::shared_ptr<const world::Room> room, const std::filesystem::path& proof);

  /// For a proof that has changed while the room has not.
  void try_proof(const std::filesystem::path& proof);

  void note_clear(const world::State& end, world::Route route);

  /// For another room.
  void forget_proof() { proof_held_ = false; }

  /// Whether the badge may have changed.
  bool poll();

  Message badge() const;

  /// What the solver never reached, in a room that nothing else has beaten.
  std::optional<physics::Cell> missed() const;

  /// Whether the solver has answered, and something has cleared the room.
  bool is_beaten() const { return result_ && trial_ && (result_->solution || trial_->clear || own_clear_); }

  /// The proof, if it holds; or the author's clear, if nothing else has beaten the room.
  std::optional<world::Route> authors_route() const;

  /// Nothing while it searches.
  const std::optional<solver::Result>& solvers_result() const { return result_; }
  const std::optional<solver::Solution>& own_clear() const { return own_clear_; }

 private:
  const solver::Solution* proofs_clear() const;
  std::string verdict_of(const solver::Solution& clear) const;

  std::shared_ptr<const world::Room> room_;
  jobs::Workers solving_thread_{1, jobs::Rank::idle};
  jobs::Workers replaying_thread_{1, jobs::Rank::idle};
  jobs::Job<solver::Result> solving_;  ///< Until its answer has been taken, as is the next.
  jobs::Job<ProofTrial> replaying_;
  std::optional<solver::Result> result_;
  std::optional<ProofTrial> trial_;
  std::optional<solver::Solution> own_clear_;
  bool proof_held_ = false;  ///< In some earlier version of the room.
};

}  // namespace qs::workbench
