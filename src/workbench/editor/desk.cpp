#include "editor/desk.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "quarterstitch/base/read_file.hpp"
#include "quarterstitch/base/text.hpp"
#include "quarterstitch/document/reshape.hpp"
#include "quarterstitch/game/room_loading.hpp"
#include "quarterstitch/game/window.hpp"
#include "quarterstitch/sharing/made_room.hpp"
#include "quarterstitch/sharing/shelf.hpp"
#include "quarterstitch/storage/safe_write.hpp"
#include "quarterstitch/workbench/proof.hpp"
#include "quarterstitch/world/fingerprint.hpp"
#include "quarterstitch/world/replay.hpp"

namespace qs::workbench {
namespace {

// How long the room is left alone before it is judged, and before its backdrop is laid out for it.
constexpr Time critics_patience = std::chrono::milliseconds{200};
constexpr Time layouts_patience = std::chrono::milliseconds{900};

constexpr Time reading_time = std::chrono::seconds{7};

document::Axis axis_across(world::Vec2 side) { return side.x != 0 ? document::Axis::columns : document::Axis::rows; }

std::string name_of_file(const std::filesystem::path& file) { return printable(file.filename().string()); }

}  // namespace

Desk::Desk(game::Context& game, const std::filesystem::path& path, document::Document room)
    : context(game),
      file(path, std::move(room), game.data, sharing::shelf_in(game.profile.save_folder())),
      drawing(file.room(), path, game.data),
      critic(path, game.data),
      viewport(game.graphics),
      bounds_(drawing.shown()->bounds()) {
  last_cell = nearest_in(drawing.plan().tiles.area(), drawing.shown()->start());
  pointer = centre_of(last_cell);
  view.show(drawing.shown());
  viewport.fit(bounds_.max);
  // A room that would be too small to draw in opens on its start.
  constexpr double workable_zoom = 0.4;
  for (int steps = 0; steps < 10 && viewport.lens().zoom() < workable_zoom; ++steps) viewport.zoom(1, pointer);
  viewport.reveal(pointer);
}

bool Desk::update(Time now) {
  now_ = now;
  catch_up();
  const Message before = notice();
  if (const auto save = file.sync(now)) {
    drawing.let_go();
    catch_up();
    tell_of(*save);
  }
  if (critic_due_ && now >= *critic_due_) {
    bring_routes_along();
    critic_due_.reset();
    critic.consider(file.room().bytes());
  }
  if (layout_due_ && now >= *layout_due_ && !drawing.is_busy()) {
    layout_due_.reset();
    view.lay_out_again();
    has_changed_ = true;
  }
  if (now >= notice_ends_) notice_ = {};
  const bool has_news = critic.poll();
  return std::exchange(has_changed_, false) || has_news || notice() != before;
}

void Desk::catch_up() {
  if (!drawing.catch_up()) return;
  has_changed_ = true;
  critic_due_ = now_ + critics_patience;
  layout_due_ = now_ + layouts_patience;
  notice_ends_ = std::min(notice_ends_, now_ + reading_time);
  view.show(drawing.shown());
  if (std::exchange(bounds_, drawing.shown()->bounds()) == bounds_) return;
  trail = {};
  last_cell = nearest_in(drawing.plan().tiles.area(), last_cell);
  viewport.is_fitted() ? viewport.fit(bounds_.max) : viewport.set_room_size(bounds_.max);
}

void Desk::tell_of(const document::SharedFile::OutsideSave& save) {
  if (save.copy.empty()) return notify("Saved from outside. Undo goes back through that too.");
  notify(file.can_keep_both()
             ? fmt::format("That save left out some of your drawing, which is kept as {}. Menu has Keep both.",
                           name_of_file(save.copy))
             : fmt::format("That save changed what you drew. Undo has yours, and so has {}.", name_of_file(save.copy)),
         Tone::doubtful);
  notice_ends_ = Time::max();  // The author is looking at the other window, so it stays until they draw again.
  context.terminal << fmt::format("{}: a save from outside clashed with the drawing, which is kept as {}\n",
                                  printable(file.path().string()), printable(save.copy.string()));
}

bool Desk::may_edit() {
  if (!file.mistakes().empty()) context.sounds.play(audio::MenuSound::rattle);
  return file.mistakes().empty();
}

void Desk::notify(std::string text, Tone tone) {
  notice_ = {std::move(text), tone};
  notice_ends_ = now_ + reading_time;
}

Message Desk::notice() const {
  if (!file.mistakes().empty())
    return {fmt::format("{}. Mend it there, or see Menu.", game::brief_text(errors_of(file.mistakes()).front())),
            Tone::bad};
  if (!file.fault()) return notice_;
  const std::string fault = game::brief_text(*file.fault());
  return {file.rescued().empty()
              ? fault
              : fmt::format("{}. Your drawing is in My rooms, as {}.", fault, name_of_file(file.rescued())),
          Tone::bad};
}

void Desk::reshape(const std::function<void(document::Document&)>& change) {
  if (!may_edit()) return;
  drawing.cancel();
  file.room().in_one_step([&] { change(file.room()); });
  trail = {};
  catch_up();
}

int Desk::allowed_move(world::Vec2 side, int cells) const {
  const int lines = lines_in(drawing.plan().tiles.area(), axis_across(side));
  return std::clamp(lines + cells, std::min(lines, 2), world::max_room_side) - lines;
}

void Desk::move_side(world::Vec2 side, int cells) {
  const document::Axis axis = axis_across(side);
  const int lines = lines_in(drawing.plan().tiles.area(), axis);
  const int change = allowed_move(side, cells);
  const bool is_first = side.x + side.y < 0;
  reshape([&](document::Document& room) {
    if (change > 0) insert_lines(room, axis, is_first ? 1 : lines - 1, change);
    if (change < 0) delete_lines(room, axis, is_first ? 1 : lines - 1 + change, -change);
  });
  if (is_first && !viewport.is_fitted()) viewport.pan(-side * (change * physics::tile_size * viewport.lens().zoom()));
}

Desk::Routes Desk::routes_that_hold() {
  bring_routes_along();
  Routes routes;
  for (const formats::ProofOf what : formats::all_proofs) {
    if (formats::clearing_route(file.path(), *drawing.shown(), what))
      routes[what] = read_file(formats::proof_path(file.path(), what), formats::max_route_size).value.value_or("");
  }
  return routes;
}

void Desk::reshape_with(Routes routes, const std::function<void(document::Document&)>& change) {
  Routes before = routes_that_hold();
  routes_are_for_ = fingerprint(drawing.plan());
  routes_[routes_are_for_] = std::move(before);
  reshape(change);
  routes_.try_emplace(fingerprint(drawing.plan()), std::move(routes));
  bring_routes_along();
}

void Desk::rotate() {
  bring_routes_along();
  Routes turned;
  for (const formats::ProofOf what : formats::all_proofs) {
    if (const std::optional<world::Route> route = formats::clearing_route(file.path(), *drawing.shown(), what))
      turned[what] = formats::write_route(document::rotated(*route, *drawing.shown()));
  }
  reshape_with(std::move(turned), document::rotate);
}

void Desk::start_from(const generator::MadeRoom& made) {
  if (!may_edit()) return;
  generator::MadeRoom named = made;
  named.plan.name = drawing.plan().name;
  named.plan.author = drawing.plan().author;
  sharing::RoomFiles files = sharing::files_of(named, sharing::schema_for(file.path(), context.data));
  const document::Document fresh = value_or_throw(document::Document::open(file.path(), files.room));
  reshape_with(std::move(files.routes), [&](document::Document& room) { room.become(fresh); });
  notify("A new room, with its proofs. Undo brings back what was here.", Tone::good);
}

void Desk::bring_routes_along() {
  catch_up();
  const auto routes = routes_.empty() ? routes_.end() : routes_.find(fingerprint(drawing.plan()));
  if (routes == routes_.end() || std::exchange(routes_are_for_, routes->first) == routes->first) return;
  for (const auto& [what, text] : routes->second) {
    if (const auto fault = storage::write_keeping_copy(formats::proof_path(file.path(), what), text).fault)
      notify(game::brief_text(*fault), Tone::bad);
  }
}

void Desk::point_at(Cell cell) {
  last_cell = nearest_in(drawing.plan().tiles.area(), cell);
  pointer = centre_of(last_cell);
  drawing.move(pointer);
  viewport.reveal(pointer);
}

void Desk::undo() {
  if (may_edit() && !drawing.undo()) notify("There is nothing to undo.");
}

void Desk::redo() {
  if (may_edit() && !drawing.redo()) notify("There is nothing to redo.");
}

void Desk::delete_selected() {
  if (may_edit()) drawing.delete_selected();
}

void Desk::keep_both() {
  reshape([&](document::Document& /*room*/) { file.keep_both(); });
  notify("The room now has both.", Tone::good);
}

void Desk::copy() {
  if (!drawing.selection()) return notify("Select some cells first, with the Select tool (S).", Tone::doubtful);
  copied_ = drawing.copy();
  SDL_SetClipboardText(text_of(*copied_).c_str());
  notify(fmt::format("Copied {} x {} tiles. They paste here, or into a text editor.", copied_->tiles.columns(),
                     copied_->tiles.rows()));
}

void Desk::paste() {
  if (!may_edit()) return;
  const Loaded<Cutting> rows = cutting_from(game::clipboard_text());
  if (!rows.value) return notify(game::brief_text(rows.diagnostics.front()), Tone::doubtful);
  drawing.hold(copied_ && copied_->tiles == rows.value->tiles ? *copied_ : *rows.value,
               pointer);  // Rows have no parts.
}

void Desk::restore() {
  const Loaded<std::filesystem::path> copy = file.restore();
  if (copy.value) return notify(fmt::format("The text with the mistake is kept as {}.", name_of_file(*copy.value)));
  context.toast(game::brief_text(copy.diagnostics.front()));
}

void Desk::take_clear(const game::Session& cleared) {
  catch_up();
  if (critic_due_) critic.consider(file.room().bytes());
  critic.poll(/*waits=*/true);
  const std::string time = formats::seconds_text(cleared.current().clock);
  const bool is_of_this_room =
      critic.room() && fingerprint(critic.room()->plan()) == fingerprint(cleared.room().plan());
  const std::filesystem::path proof = formats::proof_path(file.path());
  if (!is_of_this_room || !replays_from_start(cleared) || trial_of(proof, cleared.room(), {}).clear)
    return notify(fmt::format("Cleared in {} s.", time), Tone::good);
  const storage::Written written = storage::write_keeping_copy(
      proof, formats::write_route(lasting_until(cleared.recording(), cleared.current().clock)));
  if (written.fault) return notify(game::brief_text(*written.fault), Tone::bad);
  critic.retry_proof();
  notify(fmt::format("Cleared in {} s. That run is now the room's proof, so it can be shared.", time), Tone::good);
}

void Desk::save_now() {
  if (drawing.is_busy()) drawing.cancel();
  file.flush();
  drawing.let_go();
}

}  // namespace qs::workbench
