#include "screens/shelf_choices.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "quarterstitch/base/text.hpp"
#include "quarterstitch/formats/room_file.hpp"
#include "quarterstitch/game/dialogs.hpp"
#include "quarterstitch/game/generated.hpp"
#include "quarterstitch/game/ghosts.hpp"
#include "quarterstitch/game/posting.hpp"
#include "quarterstitch/game/screens.hpp"
#include "quarterstitch/game/window.hpp"
#include "quarterstitch/sharing/made_room.hpp"
#include "quarterstitch/sharing/pack_file.hpp"
#include "quarterstitch/sharing/shelf.hpp"
#include "screens/story.hpp"

namespace qs::game {
namespace {

namespace shelf_choices {

namespace fs = std::filesystem;

Question asking_for_name(std::string title, std::string suggestion) {
  return {.title = std::move(title),
          .note = "Type its name. You can change it later.",
          .text = std::move(suggestion),
          .refusal = [](const std::string& name) { return name.empty() ? "It needs a name." : ""; }};
}

/// Opens what has just been made, in place of the cards that led to it.
Transition open_made(const Shelf& shelf, const Loaded<fs::path>& made, std::size_t cards) {
  if (!made.value) return {cards, errors_screen(shelf.context, "Not made", made.diagnostics)};
  shelf.made(*made.value);
  return from_above(cards, edit_item(shelf.context, *made.value));
}

Card rooms_to_copy(const Shelf& shelf, std::size_t number) {
  const formats::Campaign& campaign = shelf.context.campaign;
  Card card{chapter_name(campaign, number), "The copy goes into My rooms."};
  for (const fs::path& room : formats::Campaign{{campaign.chapters[number]}}.every_room()) {
    card.choices.push_back(choice_of(title_of_room(room, shelf.context.data), [shelf, room] {
      return open_made(shelf, sharing::copy_room(room, shelf.folder, shelf.context.data), 2);
    }));
  }
  return card;
}

Card chapters_to_copy(const Shelf& shelf) {
  Card card{"Copy a campaign room"};
  for (std::size_t number = 0; number < shelf.context.campaign.chapters.size(); ++number) {
    card.choices.push_back(
        choice_of(fmt::format("{}.  {}", number + 1, chapter_name(shelf.context.campaign, number)),
                  [shelf, number] { return push(card_screen(shelf.context, rooms_to_copy(shelf, number))); }));
  }
  return card;
}

Transition put_away(const Shelf& shelf, const fs::path& file) {
  const Loaded<fs::path> box = sharing::put_away(file, shelf.folder);
  if (!box.value) return replace(errors_screen(shelf.context, "Not put away", box.diagnostics));
  shelf.context.toast(fmt::format("It is kept in {}", printable(box.value->string())));
  return pop();
}

std::vector<Choice> choices_for(const Shelf& shelf, const RoomCard& card) {
  Context& context = shelf.context;
  const fs::path& file = card.file();
  const bool is_pack = formats::is_campaign_file(file);
  const std::optional<world::Route> ghost =
      card.room() != nullptr ? ghost_of(context, file, *card.room()) : std::nullopt;

  const auto ask_first = [shelf, file, title = card.title()] {
    return replace(
        card_screen(shelf.context, Card{"Put it away?",
                                        fmt::format("{} leaves My rooms. Its files are moved, and not deleted.", title),
                                        {choice_of("Keep it", [] { return pop(); }),
                                         choice_of("Put it away", [shelf, file] { return put_away(shelf, file); })}}));
  };
  return {choice_of(
              "Edit", [&context, file] { return from_above(1, edit_item(context, file)); },
              is_pack ? "Name the pack, and order its rooms." : "Open it in the editor."),
          choice_of(
              "Share", [&context, file] { return from_above(1, share_item(context, file)); },
              is_pack ? "Write a zip to send to a friend." : "Copy a code to paste into a chat."),
          choice_of(
              "Share with my ghost", [&context, file, ghost] { return from_above(1, copy_code(context, file, ghost)); },
              "Copy a room's code with your best run in it, for a friend to race.", ghost.has_value()),
          choice_of(
              "Make a copy",
              [shelf, file] { return open_made(shelf, sharing::copy_room(file, shelf.folder, shelf.context.data), 1); },
              "Open a copy of a room in the editor.", !is_pack),
          choice_of("Put away", ask_first, "Take it out of My rooms.")};
}

}  // namespace shelf_choices

}  // namespace

std::string title_of_room(const std::filesystem::path& file, const formats::DataFolder& data) {
  const std::optional<world::Plan> plan = formats::skim_room(file, data);
  return plan ? plan->name : printable(file.filename().string());
}

ScreenPtr naming_screen(Context& context, const std::filesystem::path& folder, RoomTaker take) {
  Question question = shelf_choices::asking_for_name("New room", "My room");
  question.then = [&context, folder, take = std::move(take)](const std::string& name) {
    const std::filesystem::path wanted = sharing::room_file_for(folder, name);
    const Loaded<std::filesystem::path> file =
        sharing::create_room(wanted, {sharing::blank_room(name, wanted, context.data)});
    return file.value ? take(*file.value) : replace(errors_screen(context, "Not made", file.diagnostics));
  };
  return text_entry_screen(context, std::move(question));
}

ScreenPtr picking_screen(const Shelf& shelf, RoomTaker take) {
  constexpr std::size_t most_read = 200;  // The rest go by their files' names, so that the card opens at once.
  Card card{"Add a room", "It moves into the pack's folder, with its proof."};
  for (const std::filesystem::path& file :
       sharing::list_shelf(shelf.folder).value.value_or(std::vector<std::filesystem::path>{})) {
    if (formats::is_campaign_file(file)) continue;
    const std::string title =
        card.choices.size() < most_read ? title_of_room(file, shelf.context.data) : printable(file.stem().string());
    card.choices.push_back(choice_of(title, [take, file] { return take(file); }));
  }
  card.choices.push_back(
      choice_of("A new room…", [shelf, take] { return replace(naming_screen(shelf.context, shelf.folder, take)); }));
  return card_screen(shelf.context, std::move(card));
}

Transition new_room(const Shelf& shelf) {
  return push(naming_screen(shelf.context, shelf.folder, [shelf](const std::filesystem::path& file) {
    return shelf_choices::open_made(shelf, {file}, 1);
  }));
}

Transition new_pack(const Shelf& shelf) {
  Question question = shelf_choices::asking_for_name("New pack", "My pack");
  question.then = [shelf](const std::string& name) {
    return replace(picking_screen(shelf, [shelf, name](const std::filesystem::path& room) {
      return shelf_choices::open_made(shelf, sharing::PackFile::create(shelf.folder, name, room, shelf.context.data),
                                      1);
    }));
  };
  return push(text_entry_screen(shelf.context, std::move(question)));
}

Transition edit_item(Context& context, const std::filesystem::path& file) {
  return push(formats::is_campaign_file(file) ? arranging_screen(context, file) : context.open_editor(context, file));
}

Transition share_item(Context& context, const std::filesystem::path& file) {
  return formats::is_campaign_file(file) ? write_zip(context, file.parent_path()) : copy_code(context, file);
}

Transition more_choices(const Shelf& shelf, const RoomCard* focused) {
  Card card{focused != nullptr ? focused->title() : "My rooms"};
  if (focused != nullptr) card = {focused->title(), "", shelf_choices::choices_for(shelf, *focused), 860, 2};
  card.choices.insert(
      card.choices.end(),
      {choice_of(
           "New room", [shelf] { return from_above(1, new_room(shelf)); }, "Draw one from nothing."),
       choice_of(
           "New pack", [shelf] { return from_above(1, new_pack(shelf)); },
           "Put rooms in an order, with a map of their own."),
       choice_of(
           "Copy a campaign room",
           [shelf] { return replace(card_screen(shelf.context, shelf_choices::chapters_to_copy(shelf))); },
           "Start from any room of the game.", !shelf.context.campaign.chapters.empty()),
       choice_of(
           "Surprise me",
           [shelf] {
             return replace(surprise_screen(shelf.context, [shelf](const generator::MadeRoom& room) {
               return shelf_choices::open_made(shelf, sharing::shelve(room, shelf.folder, shelf.context.data), 1);
             }));
           },
           "Start from a generated room."),
       choice_of(
           "Paste a code", [shelf] { return from_above(1, bring_in_code(shelf.context, clipboard_text())); },
           "Bring in the room whose code you have copied. Ctrl+V does so anywhere.")});
  return push(card_screen(shelf.context, std::move(card)));
}

}  // namespace qs::game
