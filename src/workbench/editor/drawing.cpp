#include "editor/drawing.hpp"

#include <algorithm>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "quarterstitch/document/reshape.hpp"
#include "quarterstitch/document/values.hpp"

namespace qs::workbench {

Drawing::Drawing(document::Document& room, std::filesystem::path file, formats::DataFolder data)
    : room_(room), file_(std::move(file)), data_(std::move(data)), told_at_(room.revision()) {
  read();
}

void Drawing::read() {
  if (std::exchange(read_at_, room_.revision()) == room_.revision()) return;
  const std::string bytes = room_.bytes();
  world::Plan plan = formats::sketch_room({file_, bytes, bytes.size()}, data_).plan.value();
  shown_ = std::make_shared<const world::Room>(world::Room::of_draft(std::move(plan)));
  handles_ = handles_of(room_);
  if (part_ >= room_.parts().size()) part_.reset();
  if (selection_ && !shown_->plan().tiles.contains(far_corner_of(*selection_))) selection_.reset();
}

bool Drawing::catch_up() {
  make_gesture();
  read();
  return std::exchange(told_at_, read_at_) != read_at_;
}

void Drawing::take_tool(Tool tool) {
  if (gesture_) cancel();
  tool_ = tool;
  if (tool != Tool::select) selection_.reset();
  const bool needs_a_tile = tool == Tool::line || tool == Tool::rectangle || tool == Tool::fill;
  if (needs_a_tile && materials()[material_].part != nullptr) material_ = material_for(Tile::cloth);
  if (std::ranges::count(live_handles(), part_, &Handle::part) == 0) part_.reset();
}

void Drawing::take_material(std::size_t material) {
  material_ = material;
  take_tool(tool_ > Tool::fill || materials()[material].part != nullptr ? Tool::brush : tool_);
}

std::vector<Handle> Drawing::live_handles() const {
  std::vector<Handle> live = handles_;
  if (tool_ <= Tool::fill)
    std::erase_if(live, [&](const Handle& handle) { return handle.facts != materials()[material_].part; });
  return live;
}

void Drawing::select(const Area& area) {
  take_tool(Tool::select);
  selection_ = area;
  part_.reset();
}

void Drawing::begin(Cell cell, std::function<void(const std::vector<Cell>&)> make, Wish wish) {
  gesture_ = {std::move(make), {cell}, room_.steps(), wish};
}

void Drawing::make_gesture() {
  if (!gesture_ || std::exchange(gesture_->is_made, true)) return;
  room_.drop_since(gesture_->steps_before);
  room_.in_one_step([&] { gesture_->make(gesture_->path); });
}

void Drawing::press(world::Vec2 at, double reach, bool rubs_out) {
  if (is_holding() && rubs_out)
    cancel();
  else if (is_holding())
    gesture_->floats = false;
  else if (!gesture_)
    start(at, reach, rubs_out);
}

void Drawing::start(world::Vec2 at, double reach, bool rubs_out) {
  read();
  const Cell cell = nearest_in(plan().tiles.area(), cell_at(at));
  const std::optional<Handle> handle = handle_at(live_handles(), at, reach, part_);

  if (rubs_out || tool_ == Tool::eraser) {
    part_.reset();
    if (!handle || handle->resizes()) return paint(cell, Tile::air);
    return begin(cell, [this, handle](const std::vector<Cell>&) { remove_at(room_, *handle); });
  }
  if (tool_ == Tool::picker) return pick(cell, handle);
  const formats::PartFacts* const part = materials()[material_].part;
  const bool is_in_selection = selection_ && contains(*selection_, cell);
  if (handle && !is_in_selection) return grab(*handle, cell);
  if (tool_ == Tool::select) return select_from(cell);
  part != nullptr ? add_part(cell) : paint(cell, materials()[material_].tile);
}

void Drawing::grab(const Handle& handle, Cell cell) {
  selection_.reset();
  const bool was_selected = std::exchange(part_, handle.part) == handle.part;
  begin(
      cell,
      [this, handle, grid = plan().tiles.area()](const std::vector<Cell>& path) {
        if (path.size() > 1) drag_handle(room_, handle, path.back(), grid);
      },
      was_selected ? Wish::keys : Wish::none);
}

void Drawing::paint(Cell cell, Tile tile) {
  begin(cell, [this, tile, tool = tool_, tiles = room_.tiles().value(),
               gravity = plan().gravity](const std::vector<Cell>& path) {
    const std::vector<Cell> cells = tool == Tool::line        ? line_between(path.front(), path.back())
                                    : tool == Tool::rectangle ? cells_in(world::area_between(path.front(), path.back()))
                                    : tool == Tool::fill      ? region_at(tiles, path.front())
                                                              : path;
    room_.set_tiles(made_lawful(tiles, painting(tiles, cells, tile, gravity)));
  });
}

void Drawing::add_part(Cell cell) {
  if (room_.parts().size() >= world::max_parts) return;
  const formats::PartFacts& facts = *materials()[material_].part;
  const bool has_text = std::ranges::count(facts.keys, formats::ValueKind::text, &formats::KeyFacts::kind) > 0;
  begin(
      cell,
      [this, &facts, before = shown_](const std::vector<Cell>& path) {
        part_ = place_part(room_, before->plan(), facts, path.front(), path.back());
      },
      has_text ? Wish::text : Wish::none);
}

void Drawing::select_from(Cell cell) {
  part_.reset();
  if (!selection_ || !contains(*selection_, cell))
    return begin(
        cell, [this](const std::vector<Cell>& path) { selection_ = world::area_between(path.front(), path.back()); });
  begin(cell, [this, from = *selection_, grid = plan().tiles.area()](const std::vector<Cell>& path) {
    const Area corners{0, 0, grid.width - from.width + 1, grid.height - from.height + 1};
    const Cell corner = nearest_in(corners, {from.column + path.back().column - path.front().column,
                                             from.row + path.back().row - path.front().row});
    selection_ = Area{corner.column, corner.row, from.width, from.height};
    shift(room_, from, corner);
  });
}

void Drawing::pick(Cell cell, const std::optional<Handle>& handle) {
  take_material(handle && !handle->resizes() ? material_for(*handle->facts) : material_for(plan().tiles[cell]));
}

void Drawing::move(world::Vec2 to) {
  const Cell cell = nearest_in(plan().tiles.area(), cell_at(to));
  if (!gesture_ || gesture_->path.back() == cell) return;
  const std::vector<Cell> passed = line_between(gesture_->path.back(), cell);
  gesture_->path.insert(gesture_->path.end(), passed.begin() + 1, passed.end());
  gesture_->is_made = false;
  if (gesture_->wish == Wish::keys) gesture_->wish = Wish::none;
}

Drawing::Wish Drawing::release() {
  if (!gesture_ || gesture_->floats) return Wish::none;
  make_gesture();
  return std::exchange(gesture_, std::nullopt)->wish;
}

bool Drawing::cancel() {
  const bool had_any = gesture_ || selection_ || part_;
  if (gesture_) room_.drop_since(gesture_->steps_before);
  let_go();
  return had_any;
}

void Drawing::let_go() {
  gesture_.reset();
  selection_.reset();
  part_.reset();
}

void Drawing::hold(Cutting cutting, world::Vec2 at) {
  take_tool(Tool::select);
  let_go();
  read();
  const Area grid = plan().tiles.area();
  begin(nearest_in(grid, cell_at(at)), [this, grid, cutting = std::move(cutting)](const std::vector<Cell>& path) {
    const Area size = cutting.tiles.area();
    const Area corners{0, 0, std::max(1, grid.width - size.width + 1), std::max(1, grid.height - size.height + 1)};
    const Cell corner = nearest_in(corners, path.back());
    selection_ = Area{corner.column, corner.row, std::min(size.width, grid.width), std::min(size.height, grid.height)};
    sew_in(room_, cutting, corner);
  });
  gesture_->floats = true;
}

std::optional<Cutting> Drawing::copy() const {
  return selection_ ? std::optional(copy_of(room_, *selection_)) : std::nullopt;
}

void Drawing::delete_selected() {
  if (gesture_) return;
  if (selection_) clear(room_, *selection_);
  if (const std::optional<std::size_t> part = std::exchange(part_, std::nullopt)) room_.remove_part(*part);
}

bool Drawing::step(bool (document::Document::*way)()) {
  const bool was_busy = is_busy();
  cancel();
  return was_busy || (room_.*way)();
}

}  // namespace qs::workbench
