#include <algorithm>
#include <memory>
#include <optional>

#include "quarterstitch/formats/route_file.hpp"
#include "quarterstitch/game/room_loading.hpp"
#include "quarterstitch/game/run.hpp"
#include "quarterstitch/workbench/workbench.hpp"
#include "window.hpp"

namespace qs::cli {
namespace {

struct Arguments {
  std::string path;
  std::string route;
};

/// Prints what is wrong with any of the files, and gives nothing if one cannot be shown even as a draft.
std::optional<game::RoomList> load_all(game::RoomList rooms, const std::string& route_file, const Context& context) {
  const auto route = route_file.empty() ? Loaded<world::Route>{} : formats::load_route(route_file);
  Diagnostics diagnostics = route.diagnostics;
  for (game::RoomEntry& entry : rooms) {
    const formats::LoadedRoom room = game::load_to_show(entry.file, context.data);
    append(diagnostics, room.diagnostics);
    if (const auto shown = game::room_to_show(room)) entry.session.emplace(shown, route.value);
  }
  print(context.err, diagnostics);
  if (has_errors(route.diagnostics) ||
      !std::ranges::all_of(rooms, [](const auto& entry) { return entry.session.has_value(); }))
    return std::nullopt;
  return rooms;
}

Exit refuse_route(const Context& context) {
  context.err << "quarterstitch: a route belongs to one room; name it: play ROOM --route FILE\n";
  return Exit::usage;
}

Exit play(const Arguments& arguments, const Context& context) {
  const bool has_route = !arguments.route.empty();
  if (arguments.path.empty()) return has_route ? refuse_route(context) : open_window(context);

  const auto listed = formats::load_campaign(arguments.path);
  print(context.err, listed.diagnostics);
  if (!listed.value) return Exit::failure;
  if (has_route && listed.value->rooms().size() > 1) return refuse_route(context);

  auto rooms = load_all(game::rooms_of(*listed.value), arguments.route, context);
  if (!rooms) return Exit::failure;
  return open_window(context, [&](game::Context& game) -> game::ScreenPtr {
    std::unique_ptr<game::Run> run = game::Run::open(game, game::draft_rules, std::move(*rooms));
    return run ? std::make_unique<workbench::Workbench>(game, std::move(run)) : nullptr;
  });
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
