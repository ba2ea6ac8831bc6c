#include <fmt/core.h>

#include <array>
#include <memory>
#include <ostream>

#include "quarterstitch/base/text.hpp"
#include "quarterstitch/cli/command.hpp"
#include "quarterstitch/formats/campaign.hpp"
#include "quarterstitch/formats/room_writer.hpp"
#include "quarterstitch/physics/feels.hpp"
#include "quarterstitch/sharing/shelf.hpp"
#include "quarterstitch/storage/safe_write.hpp"

namespace qs::cli {
namespace {

namespace fs = std::filesystem;

constexpr auto starter_rows = std::to_array<const char*>({
    "################################",  //
    "################################",  //
    "########.......#################",  //
    "######.....o......#####.....####",  //
    "####..........................##",  //
    "###...........................##",  //
    "##............................##",  //
    "##............................##",  //
    "##............................##",  //
    "##...........................###",  //
    "##...........................###",  //
    "##..........................E###",  //
    "##.......................#######",  //
    "##.............o.......#########",  //
    "###.@....o.............#########",  //
    "############..^^..##############",  //
    "################################",  //
    "################################",  //
});

world::Plan starter_plan(const fs::path& file) {
  world::Plan plan{.name = printable(file.stem().string()),
                   .idea = "The last button hangs too high to jump to, but any wall can be a floor.",
                   .par = 15,
                   .feel = physics::parabola(),
                   .tiles = world::tiles_of({starter_rows.begin(), starter_rows.end()})};
  plan.signs.push_back({{8, 10}, "{jump} jumps, {turn} turns gravity"});
  return plan;
}

Exit run_new(const fs::path& file, const Context& context) {
  const auto refuse = [&](const std::string& why) {
    print(context.err, file_error(file.string(), why));
    return Exit::failure;
  };
  if (!file.has_filename()) return refuse("name a file for the room, such as cave.json");
  std::error_code ignored;  // Creating the file fails too, and says why.
  fs::create_directories(file.parent_path(), ignored);
  const std::error_code error = storage::create_safely(
      file, formats::write_room(starter_plan(file), {.schema = sharing::schema_for(file, context.data)}));
  if (error == std::errc::file_exists) return refuse("this exists already, and is left as it is; choose another name");
  if (error) return refuse(fmt::format("cannot be written: {}", error.message()));

  const std::string name = printable(file.string());
  context.out << fmt::format("Wrote {}. Play it, and edit it as it runs: quarterstitch play {}\n", name,
                             (name.find(' ') == std::string::npos ? name : '"' + name + '"'));
  if (!formats::is_room_file(file)) {
    context.err << fmt::format("{}: warning: in a folder, a file of this name is not taken for a room; use NAME.json\n",
                               name);
  }
  return Exit::success;
}

}  // namespace

Command new_command() {
  const auto file = std::make_shared<std::string>();
  return {"new",
          "Write a starter room; never overwrites",
          {{.name = "FILE", .help = "The room to create, such as cave.json", .target = file.get(), .required = true}},
          [file](const Context& context) { return run_new(*file, context); }};
}

}  // namespace qs::cli
