#include <memory>
#include <ostream>

#include "quarterstitch/base/text.hpp"
#include "quarterstitch/cli/command.hpp"
#include "quarterstitch/formats/campaign.hpp"
#include "quarterstitch/formats/json.hpp"
#include "quarterstitch/storage/safe_write.hpp"

namespace qs::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view starter_keys =
    R"(  "idea": "The last button hangs too high to jump to, but any wall can be a floor.",
  "theme": "linen",
  "par": 15,
  "tiles": [
    "################################",
    "################################",
    "########.......#################",
    "######.....o......#####.....####",
    "####..........................##",
    "###...........................##",
    "##............................##",
    "##............................##",
    "##............................##",
    "##...........................###",
    "##...........................###",
    "##..........................E###",
    "##.......................#######",
    "##.............o.......#########",
    "###.@....o.............#########",
    "############..^^..##############",
    "################################",
    "################################"
  ],
  "parts": [
    { "type": "sign", "at": [8, 10], "text": "{jump} jumps, {turn} turns gravity" }
  ]
)";

std::string json_string(std::string_view text) {
  return std::string(trimmed(write_json(formats::Json::of_string(text))));
}

/// Relative inside the game's own folder, so that the two can move together; absolute elsewhere, so that the room can.
std::string schema_from(const fs::path& file, const formats::DataFolder& data) {
  const fs::path schema = fs::weakly_canonical(fs::absolute(data.levels() / "room.schema.json"));
  const fs::path folder = fs::weakly_canonical(fs::absolute(file).parent_path());
  const fs::path inside = folder.lexically_relative(fs::weakly_canonical(fs::absolute(data.root)));
  return (inside.empty() || *inside.begin() == ".." ? schema : schema.lexically_relative(folder)).generic_string();
}

std::string starter_room(const fs::path& file, const formats::DataFolder& data) {
  return "{\n  \"$schema\": " + json_string(schema_from(file, data)) +
         ",\n  \"version\": 1,\n  \"name\": " + json_string(printable(file.stem().string())) + ",\n" +
         std::string(starter_keys) + "}\n";
}

Exit run_new(const fs::path& file, const Context& context) {
  const auto refuse = [&](const std::string& why) {
    print(context.err, file_error(file.string(), why));
    return Exit::failure;
  };
  if (!file.has_filename()) return refuse("name a file for the room, such as cave.json");
  std::error_code ignored;  // Creating the file fails too, and says why.
  fs::create_directories(file.parent_path(), ignored);
  const std::error_code error = storage::create_safely(file, starter_room(file, context.data));
  if (error == std::errc::file_exists) return refuse("this exists already, and is left as it is; choose another name");
  if (error) return refuse("cannot be written: " + error.message());

  const std::string name = printable(file.string());
  context.out << "Wrote " << name << ". Play it, and edit it as it runs: quarterstitch play "
              << (name.find(' ') == std::string::npos ? name : '"' + name + '"') << '\n';
  if (!formats::is_room_file(file)) {
    context.err << name << ": warning: in a folder, a file of this name is not taken for a room; use NAME.json\n";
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
