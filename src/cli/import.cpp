#include "quarterstitch/sharing/import.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <memory>
#include <string>
#include <system_error>
#include <vector>

#include "quarterstitch/base/text.hpp"
#include "quarterstitch/cli/command.hpp"
#include "quarterstitch/formats/campaign.hpp"
#include "quarterstitch/game/room_loading.hpp"
#include "quarterstitch/sharing/code.hpp"
#include "quarterstitch/sharing/shelf.hpp"

namespace qs::cli {
namespace {

struct ImportOptions {
  std::vector<std::string> words;
  std::string folder;
};

Exit run_import(const ImportOptions& options, const Context& context) {
  const std::filesystem::path folder =
      options.folder.empty() ? sharing::shelf_in(context.save_folder()) : std::filesystem::path(options.folder);
  if (folder.empty()) {
    context.err << "quarterstitch: there is no save folder to bring it into; name a folder with -o\n";
    return Exit::failure;
  }
  const std::string text = joined(options.words, " ");
  const sharing::Tools tools = game::sharing_tools(context.data);
  std::error_code unknown;
  const bool is_code = !std::filesystem::exists(text, unknown) &&
                       (options.words.size() > 1 || sharing::has_code(text) || text.starts_with("QS"));
  const Loaded<sharing::Arrival> arrival =
      is_code ? import_code("the code", text, folder, tools) : import_file(text, folder, tools);
  print(context.err, arrival.diagnostics);
  if (!arrival.value) return Exit::failure;
  for (const auto& [name, proof] : arrival.value->rooms) {
    context.out << (!proof ? fmt::format("{}: no proof clears it\n", name)
                    : arrival.value->has_ghost
                        ? fmt::format("{}: its ghost clears it in {} s\n", name, formats::seconds_text(*proof))
                        : fmt::format("{}: its proof clears it in {} s\n", name, formats::seconds_text(*proof)));
  }
  const std::filesystem::path& file = arrival.value->file;
  const std::string where = printable((formats::is_campaign_file(file) ? file.parent_path() : file).string());
  context.out << (arrival.value->was_here ? fmt::format("You have it already, as {}\n", where)
                                          : fmt::format("Wrote {}\n", where));
  return Exit::success;
}

}  // namespace

Command import_command() {
  const auto options = std::make_shared<ImportOptions>();
  return {"import",
          "Bring in a friend's code or zip, and replay its proofs; never overwrites",
          {{.name = "CODE_OR_FILE",
            .help = "A code, a text file that holds one, or a zip",
            .target = &options->words,
            .required = true},
           {"-o,--output", "FOLDER", "Where to put it (default: My rooms)", &options->folder}},
          [options](const Context& context) { return run_import(*options, context); }};
}

}  // namespace qs::cli
