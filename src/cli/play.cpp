#include <fmt/core.h>

#include <memory>
#include <ostream>

#include "outcome.hpp"
#include "quarterstitch/base/text.hpp"
#include "quarterstitch/cli/command.hpp"
#include "quarterstitch/formats/campaign.hpp"
#include "quarterstitch/formats/room_file.hpp"
#include "quarterstitch/formats/route_file.hpp"
#include "quarterstitch/game/icon.hpp"
#include "quarterstitch/game/loop.hpp"
#include "quarterstitch/game/screens.hpp"
#include "quarterstitch/platform/process.hpp"
#include "quarterstitch/storage/save_folder.hpp"
#include "quarterstitch/workbench/workbench.hpp"

namespace qs::cli {
namespace {

struct Arguments {
  std::string path;
  std::string route;
};

/// Prints what is wrong with any of the files, and gives nothing if there was an error.
std::optional<game::RoomList> load_all(game::RoomList rooms, const std::string& route_file, const Context& context) {
  const auto route = route_file.empty() ? Loaded<world::Route>{} : formats::load_route(route_file);
  Diagnostics diagnostics = route.diagnostics;
  for (game::RoomEntry& entry : rooms) {
    const formats::LoadedRoom room = formats::load_room(entry.file, context.data);
    append(diagnostics, room.diagnostics);
    if (room.value) entry.session.emplace(std::make_shared<const world::Room>(*room.value), route.value);
  }
  print(context.err, diagnostics);
  if (has_errors(diagnostics)) return std::nullopt;
  return rooms;
}

std::filesystem::path save_folder(const Context& context) {
  return context.save_dir.empty() ? storage::user_save_folder() : context.save_dir;
}

/// With no `rooms`, it opens on the title.
Exit open_window(game::RoomList rooms, const Context& context) {
  auto campaign = formats::load_campaign(context.data.levels(), Severity::warning);
  if (rooms.empty()) {
    print(context.err, campaign.diagnostics);
    if (!campaign.value) return Exit::failure;
  }
  const auto report = [&](const game::Session& session) {
    context.out << printable(session.room().plan().name) << ": " << outcome_text(session.room(), session.current())
                << std::endl;
  };
  const auto first_screen = [&](game::Context& game) -> game::ScreenPtr {
    std::unique_ptr<game::Run> run = game::Run::open(game, game::draft_rules, std::move(rooms));
    return run ? std::make_unique<workbench::Workbench>(game, std::move(run)) : nullptr;
  };

  platform::return_freed_memory_promptly();
  try {
    game::Window window;
    const std::filesystem::path saves = save_folder(context);
    game::set_icon(window, context.data.assets(), context.err);
    game::App app(window, {context.data, std::move(campaign.value).value_or(formats::Campaign{}), saves, report,
                           context.err, first_screen});
    if (const std::string trouble = storage::why_unsavable(saves); !trouble.empty()) {
      context.err << fmt::format("quarterstitch: {}\n", trouble);
      app.context().toast(trouble);
    }
    game::run_loop(app, game::display_of(window));
    return Exit::success;
  } catch (const game::NoDisplay& failure) {
    context.err << fmt::format(
        "quarterstitch: cannot play: {}.\nThese commands need no display: new, check, replay, solve, render, arc. See "
        "'quarterstitch --help'.\n",
        failure.what());
    return Exit::failure;
  }
}

Exit refuse_route(const Context& context) {
  context.err << "quarterstitch: a route belongs to one room; name it: play ROOM --route FILE\n";
  return Exit::usage;
}

Exit play(const Arguments& arguments, const Context& context) {
  const bool has_route = !arguments.route.empty();
  if (arguments.path.empty()) return has_route ? refuse_route(context) : open_window({}, context);

  const auto listed = formats::load_campaign(arguments.path);
  print(context.err, listed.diagnostics);
  if (!listed.value) return Exit::failure;
  if (has_route && listed.value->rooms().size() > 1) return refuse_route(context);

  auto rooms = load_all(game::rooms_of(*listed.value), arguments.route, context);
  return rooms ? open_window(std::move(*rooms), context) : Exit::failure;
}

}  // namespace

Command play_command() {
  const auto arguments = std::make_shared<Arguments>();
  return {"play",
          "Play the campaign, or a room or folder that reloads on every save",
          {{"PATH", "", "A room or a folder of rooms; the campaign if left out", &arguments->path},
           {"--route", "FILE", "Watch this route instead of playing", &arguments->route}},
          [arguments](const Context& context) { return play(*arguments, context); }};
}

}  // namespace qs::cli
