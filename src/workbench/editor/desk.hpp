#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "editor/critic.hpp"
#include "editor/drawing.hpp"
#include "editor/viewport.hpp"
#include "quarterstitch/document/shared_file.hpp"
#include "quarterstitch/formats/route_file.hpp"
#include "quarterstitch/game/context.hpp"
#include "quarterstitch/game/session.hpp"
#include "quarterstitch/game/timestep.hpp"

namespace qs::workbench {

using game::Time;

/// Where the runner went in the last trial, in the room's px.
struct RunTrail {
  std::vector<std::vector<world::Vec2>> lives;
  std::vector<world::Vec2> unravels;
};

/// All that the editor's screens share, and what they can do to the room as a whole.
class Desk {
 public:
  Desk(game::Context& game, const std::filesystem::path& path, document::Document room);

  /// Follows the file, the drawing and the critic. Says whether anything changed.
  bool update(Time now);

  /// Brings the drawing up to date with the document.
  void catch_up();

  /// False, after a rattle, while the file has a mistake that keeps it from being drawn in.
  bool may_edit();

  /// For a few seconds.
  void notify(std::string text, Tone tone = Tone::plain);

  /// What most needs saying. May be empty.
  Message notice() const;

  /// Makes a change to the room's shape as one step, with nothing selected.
  void reshape(const std::function<void(document::Document&)>& change);

  /// Moves one side outwards by that many cells, or inwards. The outermost line stays outermost.
  void move_side(world::Vec2 side, int cells);

  /// As much of such a move as the limits on a room's size allow.
  int allowed_move(world::Vec2 side, int cells) const;

  /// The routes beside the room follow it, and follow an undo too.
  void rotate();

  /// Takes on all of a generated room but the name and the author, as one step. Its routes come and go with it.
  void start_from(const generator::MadeRoom& made);

  void bring_routes_along();

  /// Moves the cursor, and the view with it.
  void point_at(Cell cell);

  void undo();
  void redo();
  void delete_selected();
  void keep_both();
  void copy();
  void paste();
  void restore();

  /// Keeps a clear as the room's proof, if it has none that holds.
  void take_clear(const game::Session& cleared);

  /// For a command that reads the file.
  void save_now();

  game::Context& context;
  document::SharedFile file;
  Drawing drawing;
  Critic critic;
  Viewport viewport;
  render::DraftView view{context.graphics};
  RunTrail trail;
  world::Vec2 pointer;  ///< In the room's px.
  Cell last_cell;       ///< Where the last press was, or the cursor.
  bool is_leaving = false;

 private:
  using Routes = std::map<formats::ProofOf, std::string>;

  /// Those beside the room that clear it as it is.
  Routes routes_that_hold();

  /// Makes a change after which the room has those routes, and after an undo the ones that it had.
  void reshape_with(Routes routes, const std::function<void(document::Document&)>& change);

  void tell_of(const document::SharedFile::OutsideSave& save);

  Time now_{};
  bool has_changed_ = false;  ///< Since the last update.
  Message notice_;
  Time notice_ends_{};
  std::optional<Time> critic_due_ = Time{};
  std::optional<Time> layout_due_;
  world::Box bounds_;
  std::optional<Cutting> copied_;
  std::map<std::uint64_t, Routes> routes_;  ///< By fingerprint, for each way round that the room has been.
  std::uint64_t routes_are_for_ = 0;
};

}  // namespace qs::workbench
