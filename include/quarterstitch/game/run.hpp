#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <utility>

#include "quarterstitch/game/context.hpp"
#include "quarterstitch/game/room_list.hpp"
#include "quarterstitch/game/run_rules.hpp"
#include "quarterstitch/game/speedrun.hpp"
#include "quarterstitch/game/stage.hpp"

namespace qs::game {

class Endless;

/// A list of rooms, played in order under one set of rules. A faulty room is reported and passed over.
class Run {
 public:
  /// At room `number`, counted from 1, or at the first playable room after it. Null if there is none.
  static std::unique_ptr<Run> open(Context& context, const RunRules& rules, RoomList rooms, int number = 1);

  const RunRules& rules() const { return rules_; }
  Stage& stage() const { return *current_.stage; }
  const Session& session() const { return stage().session(); }
  const std::filesystem::path& file() const { return rooms_.at(current_.index).file; }
  const std::string& music() const { return rooms_.at(current_.index).music; }
  const generator::MadeRoom* made() const { return rooms_.at(current_.index).made.get(); }
  int room_number() const { return static_cast<int>(current_.index) + 1; }
  int room_count() const { return static_cast<int>(rooms_.size()); }

  /// Whether no room follows; once this one is cleared, whether no playable one does.
  bool is_last_room() const { return room_number() == room_count() || rest_is_faulty_; }

  /// Over the rooms played, this one included.
  Totals totals() const;

  /// Nothing if the latest clear was not recorded.
  const std::optional<ClearResult>& last_clear() const { return last_clear_; }

  /// The one whose map it was started from, if any.
  const Pack& pack() const { return pack_; }
  void set_pack(Pack pack) { pack_ = std::move(pack); }

  /// Puts the whole run on one clock.
  void time(const Attempt& attempt) { attempt_ = attempt; }
  const std::optional<Attempt>& attempt() const { return attempt_; }

  /// The game that its one room is part of, if any. That is told of each unravel and clear.
  const std::shared_ptr<Endless>& endless() const { return endless_; }
  void set_endless(std::shared_ptr<Endless> endless) { endless_ = std::move(endless); }

  /// Besides the context's.
  void listen(ClearListener listener) { listener_ = std::move(listener); }

  /// Advances the room one tick, with its sounds and all that follows from a clear.
  world::Events tick(world::Keys keys);

  bool can_search() const { return rules_.allows_help && !session().room().is_draft(); }
  bool can_hint() const { return can_search() && session().is_players() && !session().is_cleared(); }

  /// False once the run has moved on from a clear.
  bool can_restart() const { return rules_.after_clear == RunRules::AfterClear::card || !session().is_cleared(); }

  /// Adds the visit so far to the player's totals, unless a clear already has, and puts the room back to its
  /// beginning.
  void give_up();

  /// Goes on to the next room. From the last, it returns false and stays.
  bool advance();

  /// The same, without clearing this one.
  bool skip();

  /// Goes to the beginning of a room, as `open` does, with new totals. If that fails, nothing has changed.
  bool go_to(int number);

  /// True once for each room that is entered, if it opens a chapter of the campaign.
  bool take_chapter_opening();

  /// True once for each room that is entered.
  bool take_first_sight() { return std::exchange(is_unseen_, false); }

  /// Whether the ghost is a friend's or the room's proof, until the room is left.
  bool races_expert() const { return races_expert_; }
  void race_expert(bool races) { races_expert_ = races; }

  /// Puts a new version of the current room in its place, for now and for when it comes round again.
  void replace(std::unique_ptr<Stage> stage);

  /// Call on every frame: it takes in what has been painted of the next room.
  void keep_preparing() const {
    if (next_.stage) next_.stage->can_be_drawn();
  }

  void draw(double blend = 1) const { stage().draw(context_.key_names(), blend); }

  /// For under a card.
  void draw_veiled() const;

 private:
  struct Opened {
    std::size_t index = 0;
    std::unique_ptr<Stage> stage;  ///< Null if there was none to open.
  };

  Run(Context& context, const RunRules& rules, RoomList rooms)
      : context_(context), rules_(rules), rooms_(std::move(rooms)) {}

  bool is_recorded() const { return rules_.keeps_records && session().is_players(); }
  Opened open_first_playable(std::size_t from) const;
  void report_fault(const std::filesystem::path& room, const Diagnostics& diagnostics) const;
  void enter(Opened room);
  void note_clear();
  formats::Measures measure() const;

  /// Starts painting the next room in the background, so that `advance` causes no pause.
  void prepare_next();

  Context& context_;
  RunRules rules_;
  RoomList rooms_;
  Pack pack_;
  Opened current_;
  Opened next_;
  bool rest_is_faulty_ = false;
  bool is_new_room_ = true;
  bool is_unseen_ = true;
  bool races_expert_ = false;
  Totals earlier_;
  std::optional<ClearResult> last_clear_;
  std::optional<Attempt> attempt_;
  std::shared_ptr<Endless> endless_;
  ClearListener listener_;
};

}  // namespace qs::game
