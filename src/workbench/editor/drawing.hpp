#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "editor/cutting.hpp"
#include "editor/handles.hpp"
#include "editor/materials.hpp"
#include "quarterstitch/formats/room_file.hpp"
#include "quarterstitch/world/room.hpp"

namespace qs::workbench {

/// A room, the tool in hand and what is selected. It knows nothing of windows or devices: points are in the room's px.
///
/// A gesture is made in the document as it goes, and made afresh whenever it changes, so what shows is always real and
/// is always being saved. It ends as one step to undo.
class Drawing {
 public:
  /// The document must have its `tiles()`, and outlive the drawing.
  Drawing(document::Document& room, std::filesystem::path file, formats::DataFolder data);

  /// Call before each frame. Says whether the room has changed since the last call.
  bool catch_up();

  /// As of that call.
  const std::shared_ptr<const world::Room>& shown() const { return shown_; }
  const world::Plan& plan() const { return shown_->plan(); }
  const std::vector<Handle>& handles() const { return handles_; }

  Tool tool() const { return tool_; }
  std::size_t material() const { return material_; }
  void take_tool(Tool tool);
  void take_material(std::size_t material);

  /// Those that the tool in hand can take hold of: with a part in hand, its own type's.
  std::vector<Handle> live_handles() const;

  const std::optional<Area>& selection() const { return selection_; }
  const std::optional<std::size_t>& selected_part() const { return part_; }
  void select(const Area& area);

  /// What a gesture asks for as it ends.
  enum class Wish : std::uint8_t { none, keys, text };

  /// A handle within `reach` px counts as pressed.
  void press(world::Vec2 at, double reach, bool rubs_out);
  void move(world::Vec2 to);
  Wish release();
  bool is_busy() const { return gesture_.has_value(); }

  /// Takes back the gesture that is under way, or else selects nothing. False if there was neither.
  bool cancel();

  /// For when the document has changed under it.
  void let_go();

  /// The cutting follows the pointer, until the next press.
  void hold(Cutting cutting, world::Vec2 at);
  bool is_holding() const { return gesture_ && gesture_->floats; }

  /// Of the selection.
  std::optional<Cutting> copy() const;
  void delete_selected();

  bool undo() { return step(&document::Document::undo); }
  bool redo() { return step(&document::Document::redo); }

 private:
  struct Gesture {
    std::function<void(const std::vector<Cell>&)> make;  ///< Is given every cell that the pointer has passed.
    std::vector<Cell> path;
    std::size_t steps_before = 0;
    Wish wish = Wish::none;  ///< Unless it moves.
    bool floats = false;
    bool is_made = false;
  };

  void start(world::Vec2 at, double reach, bool rubs_out);
  void begin(Cell cell, std::function<void(const std::vector<Cell>&)> make, Wish wish = Wish::none);
  void make_gesture();
  void grab(const Handle& handle, Cell cell);
  void paint(Cell cell, Tile tile);
  void add_part(Cell cell);
  void select_from(Cell cell);
  void pick(Cell cell, const std::optional<Handle>& handle);
  bool step(bool (document::Document::*way)());
  void read();

  document::Document& room_;
  std::filesystem::path file_;
  formats::DataFolder data_;
  std::uint64_t read_at_ = 0;  ///< The document's revision.
  std::uint64_t told_at_ = 0;
  std::shared_ptr<const world::Room> shown_;
  std::vector<Handle> handles_;

  Tool tool_ = Tool::brush;
  std::size_t material_ = material_for(Tile::cloth);
  std::optional<Area> selection_;
  std::optional<std::size_t> part_;
  std::optional<Gesture> gesture_;
};

}  // namespace qs::workbench
