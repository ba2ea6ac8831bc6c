#include "quarterstitch/game/posting.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <utility>
#include <vector>

#include "quarterstitch/base/text.hpp"
#include "quarterstitch/game/dialogs.hpp"
#include "quarterstitch/game/room_loading.hpp"
#include "quarterstitch/game/screens.hpp"
#include "quarterstitch/game/ways_in.hpp"
#include "quarterstitch/render/wording.hpp"
#include "quarterstitch/sharing/code.hpp"
#include "quarterstitch/sharing/import.hpp"
#include "quarterstitch/sharing/shelf.hpp"
#include "quarterstitch/storage/safe_write.hpp"

namespace qs::game {
namespace {

namespace posting {

namespace fs = std::filesystem;

constexpr double width = 760;  // In design units.

struct Sending {
  std::function<sharing::Shared(const sharing::Tools&)> wrap;      ///< On another thread.
  std::function<Loaded<std::string>(const std::string&)> deliver;  ///< Gives what to tell the player.
};

ScreenPtr send(Context& context, const Sending& sending, std::vector<fs::path> to_prove = {});

ScreenPtr sent(Context& context, const Sending& sending, const sharing::Shared& shared) {
  if (!shared.value) {
    std::vector<Choice> remedies;
    if (!shared.unproved.empty()) {
      const std::string label = counted(std::ssize(shared.unproved), "Find a proof", "Find {} proofs");
      remedies.push_back(choice_of(
          label, [&context, sending, shared] { return replace(send(context, sending, shared.unproved)); },
          "The solver searches for up to 30 s a room. Your own clear in the editor will do too."));
    }
    return errors_screen(context, "Not yet", shared.diagnostics, std::move(remedies));
  }
  Loaded<std::string> told = sending.deliver(*shared.value);
  if (!told.value) return errors_screen(context, "Not sent", told.diagnostics);
  const auto is_news = [](const Diagnostic& each) { return each.line == 0; };
  if (const auto warning = std::ranges::find_if(shared.diagnostics, is_news); warning != shared.diagnostics.end())
    *told.value += fmt::format("\n\n{}", brief_text(*warning));
  return card_screen(context, Card{"Ready to send", *told.value, {choice_of("Done", [] { return pop(); })}, width});
}

ScreenPtr send(Context& context, const Sending& sending, std::vector<fs::path> to_prove) {
  const char* const doing = to_prove.empty() ? "Replaying the proofs…" : "The solver is looking for a way through…";
  return errand_screen(
      context, doing,
      [&context, data = context.data, sending, to_prove = std::move(to_prove)](const std::stop_token& stop) {
        const sharing::Tools tools = sharing_tools(data, stop);
        sharing::Shared shared;
        for (const fs::path& room : to_prove) append(shared.diagnostics, find_proof(room, tools).diagnostics);
        if (!has_errors(shared.diagnostics)) shared = sending.wrap(tools);
        return Deed([&context, sending, shared] { return replace(sent(context, sending, shared)); });
      });
}

std::string news_of(const sharing::Arrival& arrival) {
  if (formats::is_campaign_file(arrival.file)) {
    const auto unproved = std::ranges::count_if(arrival.rooms, [](const auto& room) { return !room.proof; });
    return fmt::format("{}\n{}",
                       counted(std::ssize(arrival.rooms), "A pack of {} room is now in My rooms.",
                               "A pack of {} rooms is now in My rooms."),
                       unproved == 0 ? "Every proof holds."
                                     : counted(unproved, "{} room has no proof that clears it.",
                                               "{} rooms have no proof that clears them."));
  }
  const std::string time = render::clock_text(arrival.rooms.front().proof.value());
  return fmt::format("{}\n{}",
                     arrival.was_here ? "You have this room already, in My rooms." : "This room is now in My rooms.",
                     arrival.has_ghost ? fmt::format("Your friend's ghost clears it in {}.", time)
                                       : fmt::format("Its proof clears it in {}.", time));
}

ScreenPtr arrived(Context& context, const Loaded<sharing::Arrival>& arrival) {
  if (!arrival.value) return errors_screen(context, "Not brought in", arrival.diagnostics);
  const fs::path file = arrival.value->file;
  const auto play = [&context, file] {
    if (!formats::is_campaign_file(file)) return start_file(context, file);
    std::optional<formats::Campaign> pack = formats::load_pack(file, Severity::warning).value;
    return pack ? unwind(map_screen(context, std::make_shared<const formats::Campaign>(std::move(*pack)), {})) : pop();
  };
  return card_screen(context, Card{arrival.value->title,
                                   news_of(*arrival.value),
                                   {choice_of(arrival.value->has_ghost ? "Race it" : "Play it", play),
                                    choice_of("Later", [] { return pop(); })}});
}

Transition receive(Context& context,
                   std::function<Loaded<sharing::Arrival>(const fs::path&, const sharing::Tools&)> import) {
  const fs::path shelf = sharing::shelf_in(context.profile.save_folder());
  if (shelf.empty()) {
    context.toast("There is no save folder to bring it into.");
    return {};
  }
  return push(
      errand_screen(context, "Bringing it in, and replaying its proofs…",
                    [&context, data = context.data, shelf, import = std::move(import)](const std::stop_token& stop) {
                      return Deed([&context, arrival = import(shelf, sharing_tools(data, stop))] {
                        return replace(arrived(context, arrival));
                      });
                    }));
}

}  // namespace posting

}  // namespace

Transition copy_code(Context& context, const std::filesystem::path& room, std::optional<world::Route> ghost) {
  const auto deliver = [room](const std::string& code) -> Loaded<std::string> {
    if (SDL_SetClipboardText(code.c_str()) != 0)
      return {std::nullopt,
              {file_error(room.string(), fmt::format("the clipboard refused its code: {}", SDL_GetError()))}};
    return {
        fmt::format("The room's code is on the clipboard: {} characters.\nPaste it into any chat. Your friend copies "
                    "it, and presses Ctrl+V in the game.",
                    code.size())};
  };
  return push(posting::send(context, {[room, ghost = std::move(ghost)](const sharing::Tools& tools) {
                                        return share_room(room, tools, ghost);
                                      },
                                      deliver}));
}

Transition write_zip(Context& context, const std::filesystem::path& pack_folder) {
  const auto deliver = [name = (absolute(context.profile.save_folder()) / pack_folder.filename()) +=
                        ".zip"](const std::string& zip) -> Loaded<std::string> {
    const Loaded<std::filesystem::path> file = storage::create_under_free_name(name, zip);
    if (!file.value) return {std::nullopt, file.diagnostics};
    return {fmt::format("The pack is in this file:\n{}\nYour friend drops it on the game's window.",
                        printable(file.value->string()))};
  };
  return push(posting::send(
      context, {[pack_folder](const sharing::Tools& tools) { return share_pack(pack_folder, tools); }, deliver}));
}

Transition bring_in_code(Context& context, std::string text) {
  if (!sharing::has_code(text)) {
    context.toast("There is no room's code in that. Copy one first: it begins with QS1-");
    return {};
  }
  return posting::receive(context, [text = std::move(text)](const auto& shelf, const auto& tools) {
    return import_code("The code", text, shelf, tools);
  });
}

Transition take_drop(Context& context, const std::filesystem::path& file) {
  const std::string extension = lower_case(file.extension().string());
  if (extension != ".zip" && extension != ".txt") return start_file(context, file);
  return posting::receive(context,
                          [file](const auto& shelf, const auto& tools) { return import_file(file, shelf, tools); });
}

}  // namespace qs::game
