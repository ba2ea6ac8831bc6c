#include <fmt/core.h>

#include <array>

#include "quarterstitch/formats/room_file.hpp"
#include "quarterstitch/game/dialogs.hpp"
#include "quarterstitch/game/generated.hpp"
#include "quarterstitch/sharing/made_room.hpp"
#include "quarterstitch/storage/safe_write.hpp"

namespace qs::game {
namespace {

/// In the order of `generator::Idea`.
constexpr std::array<std::string_view, generator::idea_names.size()> tunes{
    "workshop", "meadow", "dusk", "workshop", "sampler", "mischief", "lagoon", "breeze", "dusk", "snowfall", "sampler"};

/// Among the files that keeping it would have made, one that is still just the same room.
std::optional<std::filesystem::path> kept_before(const std::filesystem::path& wanted, const world::Plan& plan,
                                                 const formats::DataFolder& data) {
  std::error_code unknown;
  for (int number = 1; std::filesystem::exists(storage::numbered(wanted, number), unknown); ++number) {
    std::filesystem::path file = storage::numbered(wanted, number);
    if (formats::skim_room(file, data) == plan) return file;
  }
  return std::nullopt;
}

}  // namespace

Transition keep_room(Context& context, const generator::MadeRoom& room) {
  const std::filesystem::path shelf = sharing::shelf_in(context.profile.save_folder());
  if (shelf.empty()) {
    context.toast("There is no save folder to keep it in.");
    return {};
  }
  const std::optional<std::filesystem::path> earlier =
      kept_before(sharing::room_file_for(shelf, room.plan.name), room.plan, context.data);
  const Loaded<std::filesystem::path> kept =
      earlier ? Loaded<std::filesystem::path>{earlier, {}} : sharing::shelve(room, shelf, context.data);
  if (!kept.value) return push(errors_screen(context, "Not kept", kept.diagnostics));
  const auto edit = [&context, file = *kept.value] {
    ScreenPtr editor = context.open_editor(context, file);
    return editor ? unwind(std::move(editor)) : Transition{};
  };
  return push(card_screen(context, Card{room.plan.name,
                                        "It is in My rooms, with its proofs.",
                                        {choice_of(
                                             "Carry on", [] { return pop(); }, "It will be there when you want it."),
                                         choice_of("Open it in the editor", edit, "That leaves this game.")}}));
}

std::unique_ptr<Run> open_generated(Context& context, const RunRules& rules, const std::filesystem::path& file,
                                    const generator::MadeRoom& room) {
  return Run::open(
      context, rules,
      {{file, std::string(tunes.at(static_cast<std::size_t>(room.idea))),
        Session(std::make_shared<const world::Room>(room.plan)), std::make_shared<const generator::MadeRoom>(room)}});
}

Choice keeping_choice(Context& context, const Run& run) {
  return choice_of(
      "Keep this room", [&context, &run] { return keep_room(context, *run.made()); },
      "Put it in My rooms, to play again, edit or share.");
}

}  // namespace qs::game
