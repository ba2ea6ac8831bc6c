#include "quarterstitch/sharing/share.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <memory>
#include <string>
#include <system_error>

#include "output.hpp"
#include "quarterstitch/base/text.hpp"
#include "quarterstitch/cli/command.hpp"
#include "quarterstitch/formats/campaign.hpp"
#include "quarterstitch/formats/route_file.hpp"
#include "quarterstitch/game/room_loading.hpp"

namespace qs::cli {
namespace {

struct ShareOptions {
  std::string path;
  std::string output;
  std::string ghost;
  bool solve = false;
};

/// What is wrong with the command line, or nothing.
std::string complaint_about(const ShareOptions& options, bool is_pack) {
  const std::string extension = lower_case(std::filesystem::path(options.output).extension().string());
  if (is_pack && extension != ".zip") return "a folder is shared as a zip: share FOLDER -o NAME.zip";
  if (is_pack && !options.ghost.empty()) return "a ghost belongs to one room: share ROOM --ghost ROUTE";
  if (!is_pack && !options.output.empty() && extension != ".txt")
    return "one room is shared as a code, so -o takes a name that ends in .txt; for a zip, name its folder";
  return "";
}

Exit run_share(const ShareOptions& options, const Context& context) {
  std::error_code unknown;
  const bool is_folder = std::filesystem::is_directory(options.path, unknown);
  const bool is_pack = is_folder || formats::is_campaign_file(options.path);
  if (!std::filesystem::exists(options.path, unknown)) {
    print(context.err, file_error(options.path, "no such file or folder"));
    return Exit::failure;
  }
  if (const std::string complaint = complaint_about(options, is_pack); !complaint.empty()) {
    context.err << fmt::format("quarterstitch: {}\n", complaint);
    return Exit::usage;
  }
  const auto ghost = options.ghost.empty() ? Loaded<world::Route>{} : formats::load_route(options.ghost);
  print(context.err, ghost.diagnostics);
  if (has_errors(ghost.diagnostics)) return Exit::failure;

  const sharing::Tools tools = game::sharing_tools(context.data);
  const std::filesystem::path folder =
      is_folder ? std::filesystem::path(options.path) : std::filesystem::absolute(options.path).parent_path();
  const auto wrap = [&] { return is_pack ? share_pack(folder, tools) : share_room(options.path, tools, ghost.value); };
  sharing::Shared shared = wrap();
  if (options.solve && !shared.unproved.empty()) {
    for (const std::filesystem::path& room : shared.unproved) {
      const Loaded<world::Ticks> time = find_proof(room, tools);
      print(context.err, time.diagnostics);
      if (time.value)
        context.err << fmt::format("{}: saved a proof of {} s beside it\n", printable(room.string()),
                                   formats::seconds_text(*time.value));
    }
    shared = wrap();
  }
  print(context.err, shared.diagnostics);
  if (!shared.unproved.empty() && !options.solve)
    context.err << "To have the solver find the missing proofs, add --solve. Or clear a room in 'quarterstitch edit', "
                   "which keeps your run.\n";
  if (!shared.value) return Exit::failure;
  if (options.output.empty()) {
    context.out << *shared.value << '\n';
    return Exit::success;
  }
  if (!write_output(options.output, is_pack ? *shared.value : *shared.value + '\n', context.err).empty())
    return Exit::failure;
  context.out << fmt::format(
      "Wrote {}. Your friend drops it on the game's window, or runs 'quarterstitch import' on it.\n",
      printable(options.output));
  return Exit::success;
}

}  // namespace

Command share_command() {
  const auto options = std::make_shared<ShareOptions>();
  return {"share",
          "Print a room's code for a chat, or write a folder as a zip",
          {{.name = "PATH", .help = "A room file, or a pack's folder", .target = &options->path, .required = true},
           {"-o,--output", "FILE", "The zip to write; or for a room, a .txt for its code", &options->output},
           {"--ghost", "ROUTE", "Send this run for a friend to race, in place of the proof", &options->ghost},
           {"--solve", "", "First find a proof for each room that has none that holds", &options->solve}},
          [options](const Context& context) { return run_share(*options, context); }};
}

}  // namespace qs::cli
