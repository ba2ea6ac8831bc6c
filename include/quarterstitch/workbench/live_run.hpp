#pragma once

#include <iosfwd>

#include "quarterstitch/game/run.hpp"
#include "quarterstitch/game/timestep.hpp"
#include "quarterstitch/workbench/appraiser.hpp"
#include "quarterstitch/workbench/judge.hpp"
#include "quarterstitch/workbench/live_room.hpp"
#include "quarterstitch/workbench/status.hpp"

namespace qs::workbench {

using game::Time;

/// Keeps the room in play the same as the one on disk, and knows whether and how it can be beaten.
class LiveRun {
 public:
  LiveRun(game::Context& context, game::Run& run);

  /// Follows the run, the files and the solver. Says whether anything changed.
  bool update(Time now);

  const Status& status() const { return status_; }
  /// The model player's, or null until they have come.
  render::AttemptsOverlay* attempts() { return appraiser_.picture(); }
  bool is_appraising() const { return status_.flaws.empty() && (appraiser_.is_playing() || !judge_.solvers_result()); }

  bool has_own_clear() const { return judge_.own_clear().has_value(); }
  bool is_watching() const { return set_aside_.has_value(); }

  /// These two say whether they did it; if not, the notice says why.
  bool start_watching();
  bool put_runner(world::Cell cell);

  void stop_watching();
  void on_clear(const game::Session& session);

  /// The author's last clear, or else the solver's route.
  void save_proof();
  void save_solvers_proof();

 private:
  game::Stage& stage() const { return run_.stage(); }
  const game::Session& players_session() const { return set_aside_ ? *set_aside_ : stage().session(); }

  void enter_room();
  void take_save();
  void show_next_version();
  void forget_routes();
  void start_judging();
  void take_errors(const formats::LoadedRoom& loaded);
  void show_verdict();
  void take_proof();
  const world::Route* solvers_route();
  enum class Source : bool { author, solver };
  void save(const world::Route& route, Source source);
  void notify(std::string text, Tone tone);
  void log(const std::string& text) const;

  game::Context& context_;
  game::Run& run_;
  int room_number_ = 0;
  std::optional<LiveRoom> live_;
  bool edited_ = false;  ///< Since the room was entered.

  std::unique_ptr<game::Stage> next_version_;  ///< Being painted, while the last one runs on.
  Time next_version_due_{};

  Judge judge_;
  Appraiser appraiser_;
  std::optional<game::Session> set_aside_;  ///< The player's, while the solver's route is watched.

  Status status_;
  Time now_{};
  Time notice_ends_{};
};

}  // namespace qs::workbench
