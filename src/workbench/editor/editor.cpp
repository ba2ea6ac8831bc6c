#include "quarterstitch/workbench/editor.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <memory>
#include <utility>

#include "editor/editor_screens.hpp"
#include "quarterstitch/document/open_room.hpp"
#include "quarterstitch/game/room_loading.hpp"

namespace qs::workbench {

Editor::Editor(game::Context& context, const std::filesystem::path& file, document::Document room)
    : desk_(std::make_unique<Desk>(context, file, std::move(room))), screens_(board_screen(*desk_)) {}

Editor::~Editor() {
  if (desk_->drawing.is_holding()) desk_->drawing.cancel();
  desk_->bring_routes_along();
}

game::Transition Editor::unless_leaving() const { return desk_->is_leaving ? game::pop() : game::Transition{}; }

game::Transition Editor::enter(Time now) {
  stale_ = true;
  return screens_.top().enter(now);
}

game::Transition Editor::handle(const game::Input& input) {
  if (screens_.handle(input) && screens_.is_at_bottom()) desk_->critic.retry_proof();  // Sharing may have found one.
  stale_ = stale_ || input.event.type == SDL_KEYDOWN || input.event.type == SDL_KEYUP ||
           input.event.type == SDL_MOUSEBUTTONUP || input.is_from_pad();
  return unless_leaving();
}

game::Transition Editor::update(Time now) {
  const bool has_moved_on = screens_.update(now);
  const bool has_news = desk_->update(now);
  if (has_news && menu() != nullptr) screens_.top().enter(now);  // A card then says what is so now.
  if (has_news || has_moved_on) stale_ = true;
  return unless_leaving();
}

void Editor::draw() {
  stale_ = false;
  screens_.draw(desk_->context.graphics);
}

void Editor::on_covered() {
  screens_.top().on_covered();
  desk_->save_now();
}

game::ScreenPtr editor_screen(game::Context& context, const std::filesystem::path& file) {
  Loaded<document::Document> room = document::open_room(file, context.data);
  if (room.value) return std::make_unique<Editor>(context, file, std::move(*room.value));
  print(context.terminal, room.diagnostics);
  context.toast(
      fmt::format("Mend this in a text editor first. {}", game::brief_text(errors_of(room.diagnostics).front())));
  return nullptr;
}

}  // namespace qs::workbench
