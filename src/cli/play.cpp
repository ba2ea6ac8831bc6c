#include <memory>
#include <ostream>

#include "outcome.hpp"
#include "quarterstitch/cli/command.hpp"
#include "quarterstitch/formats/campaign.hpp"
#include "quarterstitch/formats/room_file.hpp"
#include "quarterstitch/formats/route_file.hpp"
#include "quarterstitch/formats/text.hpp"
#include "quarterstitch/game/app.hpp"
#include "quarterstitch/workbench/workbench.hpp"

namespace qs::cli {
namespace {

struct Arguments {
  std::string path;
  std::string route;
};

/// Prints what is wrong with any of the files, and gives nothing if there was an error.
std::optional<std::vector<game::Session>> load_sessions(const std::vector<std::filesystem::path>& files,
                                                        const std::string& route_file, const Context& context) {
  const auto route = route_file.empty() ? formats::Loaded<world::Route>{} : formats::load_route(route_file);
  formats::Diagnostics diagnostics = route.diagnostics;
  std::vector<game::Session> sessions;
  for (const std::filesystem::path& file : files) {
    const formats::LoadedRoom room = formats::load_room(file, context.data);
    formats::append(diagnostics, room.diagnostics);
    if (room.value) sessions.emplace_back(std::make_shared<const world::Room>(*room.value), route.value);
  }
  formats::print(context.err, diagnostics);
  if (formats::has_errors(diagnostics)) return std::nullopt;
  return sessions;
}

Exit open_window(std::vector<game::Session> sessions, const formats::Campaign& campaign, game::ExtensionMaker extend,
                 const Context& context) {
  const auto report = [&](const game::Session& session) {
    context.out << formats::printable(session.room().plan().name) << ": "
                << outcome_text(session.room(), session.current()) << std::endl;
  };
  try {
    game::Window window;
    game::App app(
        window, {context.data.assets(), std::move(sessions), report, context.err, std::move(extend), campaign.music()});
    game::run(app, window);
    return Exit::success;
  } catch (const game::NoDisplay& failure) {
    context.err
        << "quarterstitch: cannot play: " << failure.what() << ".\n"
        << "These commands need no display: new, check, replay, solve, render, arc. See 'quarterstitch --help'.\n";
    return Exit::failure;
  }
}

Exit play(const Arguments& arguments, const Context& context) {
  const auto campaign =
      formats::load_campaign(arguments.path.empty() ? context.data.levels() : std::filesystem::path(arguments.path));
  formats::print(context.err, campaign.diagnostics);
  if (!campaign.value) return Exit::failure;

  const std::vector<std::filesystem::path> files = campaign.value->rooms();
  if (!arguments.route.empty() && files.size() > 1) {
    context.err << "quarterstitch: a route belongs to one room; name it: play ROOM --route FILE\n";
    return Exit::usage;
  }
  auto sessions = load_sessions(files, arguments.route, context);
  if (!sessions) return Exit::failure;
  if (arguments.path.empty()) return open_window(std::move(*sessions), *campaign.value, nullptr, context);
  const auto add_workbench = [&](game::Context& game) {
    return std::make_unique<workbench::Workbench>(game, workbench::Setup{files, context.data, context.err});
  };
  return open_window(std::move(*sessions), *campaign.value, add_workbench, context);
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
