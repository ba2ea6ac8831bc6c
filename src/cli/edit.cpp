#include <fmt/format.h>

#include <filesystem>
#include <memory>
#include <string>
#include <utility>

#include "quarterstitch/base/text.hpp"
#include "quarterstitch/document/open_room.hpp"
#include "quarterstitch/formats/campaign.hpp"
#include "quarterstitch/sharing/shelf.hpp"
#include "quarterstitch/storage/safe_write.hpp"
#include "quarterstitch/workbench/editor.hpp"
#include "window.hpp"

namespace qs::cli {
namespace {

Exit run_edit(const std::filesystem::path& file, const Context& context) {
  if (formats::is_room_file(file)) {
    const std::string blank = sharing::blank_room(printable(file.stem().string()), file, context.data);
    if (!storage::create_safely(file, blank))
      context.out << fmt::format("{}: a new room\n", printable(file.string())) << std::flush;
  }
  Loaded<document::Document> room = document::open_room(file, context.data);
  if (!room.value) {
    print(context.err, room.diagnostics);
    return Exit::failure;
  }
  return open_window(context, [&](game::Context& game) {
    return std::make_unique<workbench::Editor>(game, file, std::move(*room.value));
  });
}

}  // namespace

Command edit_command() {
  const auto file = std::make_shared<std::string>();
  return {"edit",
          "Draw a room in the editor, beside your text editor if you like",
          {{.name = "ROOM",
            .help = "A room file; a blank one is made if there is none",
            .target = file.get(),
            .required = true}},
          [file](const Context& context) { return run_edit(*file, context); }};
}

}  // namespace qs::cli
