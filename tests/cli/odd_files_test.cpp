// Files that are not files, text that is not text, and assets that are not there.

#include <set>

#include "program.hpp"

namespace qs::test {
namespace {

namespace fs = std::filesystem;

/// Every way to give a command a room.
std::vector<Words> commands_for(const std::string& room) {
  return {{"replay", room, "a.route"},
          {"solve", room},
          {"render", room, "-o", "a.png", "--size", "320x180"},
          {"check", room}};
}

TEST_F(Program, RefusesAFolderAPipeOrAnEndlessDeviceAsAnyFile) {
  fs::create_directory(folder.path() / "folder");
  Words files = pipes_and_devices(folder.path());
  files.emplace_back("folder");
  for (const std::string& file : files) {
    std::vector<Words> commands = commands_for(file);
    folder.write("felt.json", room_with(R"("feel": ")" + file + '"'));
    commands.insert(commands.end(), {{"play", file},
                                     {"play", "a.json", "--route", file},
                                     {"replay", "a.json", file},
                                     {"render", "a.json", "-o", "a.png", "--route", file},
                                     {"arc", file},
                                     {"review", file},
                                     {"review", "a.json", "--feel", file},
                                     {"solve", "a.json", "--after", file},
                                     {"check", "felt.json"}});
    const std::string cause = file == "folder" ? "this is a folder, not a file" : "this is a device or a pipe";
    for (const Words& words : commands) {
      const bool takes_folders = words.size() == 2 && words[1] == "folder" && words[0] != "arc";
      expect_refusal(words, file + ": error: " + (takes_folders ? "this folder has no rooms" : cause));
    }
  }
}

TEST_F(Program, ReadsNoDeviceOfWindowsForARoom) {
  for (const std::string name : {"NUL", "CON"}) expect_refusal({"check", name}, name + ": error: ");
}

TEST_F(Program, SaysWhyAnOutputCannotBeWritten) {
  fs::create_directory(folder.path() / "folder.png");
  expect_refusal({"render", "a.json", "--size", "320x180", "-o", "folder.png"},
                 "cannot write this file: Is a directory");
  expect_refusal({"arc", "parabola", "-o", "gone/a.png"}, "gone/a.png: error: cannot write this file: No such file");
  expect_refusal({"solve", "a.json", "-o", "folder.png"}, "this is a folder");
  expect_refusal({"new", "folder.png"}, "this exists already");
}

/// Escape, bell, delete, C1's escape, and five that change the direction of text.
const Words controls{"\x1b", "\a", "\x7f", "\u009b", "\xe2\x80\xae", "\xe2\x81\xa6", "\u200e", "\u200f", "\u061c"};
const std::string escaped_controls = R"(\u001b\u0007\u007f\u009b\u202e\u2066\u200e\u200f\u061c)";

void expect_only_text(const std::string& output) {
  for (const std::string& control : controls) {
    EXPECT_EQ(output.find(control), std::string::npos) << testing::PrintToString(output);
  }
}

TEST_F(Program, NoControlCharacterReachesTheTerminal) {
  std::string raw;
  for (const std::string& control : controls) raw += control;
  const std::string quoted = '"' + escaped_controls + '"';
  const auto write = [&](const std::string& ending, const std::string& text) {
    const std::size_t forbidden = on_windows ? 2 : 0;  // It allows neither escape nor bell in a name.
    return folder.write(raw.substr(forbidden) + ending, text).string();
  };
  const Words rooms{write("good.json", room_with(quoted + ": 1, \"name\": " + quoted + " // " + raw + '\n')),
                    write("values.json", R"({"theme": )" + quoted + R"(, "feel": )" + quoted + R"(, "par": )" + quoted +
                                             R"(, "tiles": [)" + quoted + R"(], "parts": [{"type": )" + quoted + "}]}"),
                    write("broken.json", raw), raw + "missing.json"};
  std::vector<Words> commands{{raw},
                              {"check", "--" + raw},
                              {"check", "."},
                              {"new", raw + ".json"},
                              {"play", rooms[1]},
                              {"arc", raw},
                              {"arc", write(".feel.json", R"({"extends": "parabola"})")},
                              {"replay", "a.json", write(".route", "0 " + raw)},
                              {"solve", "a.json", "-o", raw + "/a.route"},
                              {"arc", "parabola", "-o", raw + "/a.png"}};
  for (const std::string& room : rooms) {
    for (const Words& words : commands_for(room)) commands.push_back(words);
  }
  for (Words& words : commands) {
    const Ending ending = run(words);
    EXPECT_NE(ending.status, -1);
    EXPECT_NE(ending.out + ending.err, "");
    words.emplace_back("--json");
    const Ending as_json = run(words);
    expect_only_text(ending.out + ending.err + as_json.out + as_json.err);
  }
}

TEST_F(Program, ARoomsNameIsOnlyEverText) {
  folder.write("deep/er/a.json", room_with(R"("name": "../escaped)" + escaped_controls + '"'));
  for (const Words& words : commands_for("deep/er/a.json")) EXPECT_EQ(run(words).status, 0);

  Process game = start({"play", "deep/er/a.json", "--route", "a.route"});
  ASSERT_TRUE(eventually([&] { return game.out().ends_with('\n') || game.has_ended(); }));
  EXPECT_FALSE(game.has_ended()) << game.err();
  EXPECT_EQ(game.stop(), on_windows ? -1 : 0) << game.err();
  EXPECT_TRUE(game.out().starts_with("../escaped\ufffd")) << game.out();
  expect_only_text(game.out() + game.err());

  std::set<std::string> files;
  for (const auto& entry : fs::recursive_directory_iterator(folder.path())) {
    if (!entry.is_directory()) files.insert(entry.path().lexically_relative(folder.path()).generic_string());
  }
  EXPECT_EQ(files, (std::set<std::string>{"a.json", "a.png", "a.route", "deep/er/a.json"}));
}

class MissingAsset : public Program {
 protected:
  /// The program then runs on a copy of the assets that lacks this one.
  void take_away(const std::string& asset) {
    const fs::path copy = folder.path() / "data" / "assets";
    fs::remove_all(copy);
    fs::create_directories(copy);
    fs::copy(QUARTERSTITCH_SOURCE_DIR "/assets", copy, fs::copy_options::recursive);
    ASSERT_GT(fs::remove_all(copy / asset), 0U) << asset;
    data = "data";
  }

  const Words render{"render", "a.json", "-o", "a.png", "--size", "320x180"};
};

TEST_F(MissingAsset, APictureOrAThemeIsNamedInPlainLines) {
  for (const std::string asset :
       {"themes/linen.theme.json", "themes/scenes", "art/scenery", "art/parts", "art/dolls/tuft.svg", "art/hud"}) {
    take_away(asset);
    const Ending ending = run(render);
    EXPECT_EQ(ending.status, 1) << asset;
    EXPECT_NE(ending.err.find(asset.substr(asset.find('/') + 1)), std::string::npos) << ending.err;
    EXPECT_EQ(ending.err.find("\ufffd"), std::string::npos) << ending.err;
  }
}

TEST_F(MissingAsset, AThemeThatARoomNamesIsAMistakeInTheRoom) {
  take_away("themes/denim.theme.json");
  folder.write("a.json", room_with(R"("theme": "denim")"));
  for (const Words& words : commands_for("a.json")) expect_refusal(words, "unknown theme 'denim'");
}

TEST_F(MissingAsset, AFeelIsNamed) {
  take_away("feels/parabola.feel.json");
  for (const Words& words : commands_for("a.json")) expect_refusal(words, "parabola.feel.json: error: no such file");
  expect_refusal({"arc", "parabola"}, "parabola: error: no such feel");
}

TEST_F(MissingAsset, AWholeFolderIsNamed) {
  take_away("feels");
  for (const Words& words : {render, Words{"check", "a.json"}, Words{"arc", "parabola"}}) {
    expect_refusal(words, "QUARTERSTITCH_DATA names this folder, but it has no assets/feels");
  }
}

}  // namespace
}  // namespace qs::test
