#include <gtest/gtest.h>

#include "support/corridors.hpp"
#include "support/driven_game.hpp"

namespace qs::game {
namespace {

namespace fs = std::filesystem;

class Mishaps : public testing::Test {
 protected:
  Mishaps() { test::write_corridors(levels); }

  test::Launch launch() const { return {saves.path(), levels.path()}; }

  /// All that the player is told on the way from the title, by the map, into a room.
  std::string told_without(const std::string& asset) const {
    const test::TempFolder data;
    fs::copy(test::source_data().assets(), data.path() / "assets", fs::copy_options::recursive);
    EXPECT_GT(fs::remove_all(data.path() / "assets" / asset), 0U) << asset;
    try {
      test::DrivenGame game(test::Launch{saves.path(), levels.path(), {data.path()}});
      for (const SDL_Scancode key : {SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN, SDL_SCANCODE_SPACE}) {
        game.tap(key);
        game.wait(100);
        game.app().draw();
      }
      return game.warnings();
    } catch (const std::runtime_error& failure) {  // The command prints it, and ends.
      return failure.what();
    }
  }

  test::TempFolder levels;
  test::TempFolder saves;
};

TEST_F(Mishaps, AMissingAssetIsNamed) {
  for (const char* asset :
       {"title.json", "art/wardrobe.json", "art/dolls/tuft.svg", "art/map/locked.svg", "art/parts", "art/scenery",
        "themes/linen.theme.json", "themes/scenes", "sounds/menu_confirm.ogg", "music"}) {
    const std::string told = told_without(asset);
    EXPECT_NE(told.find(fs::path(asset).filename().string()), std::string::npos) << asset << ": " << told;
  }
}

TEST_F(Mishaps, ABindingThatIsNotUnderstoodIsToldAtLaunch) {
  saves.write("settings.json", R"({"version": 1, "bindings": {"jump": ["key:Spaec", "key:J", "pad:a"]}})");
  test::DrivenGame game(launch());
  game.wait(10);
  EXPECT_NE(game.app().toasts().showing().find("key:Spaec"), std::string_view::npos);
}

TEST_F(Mishaps, DroppingABrokenCampaignRoomDoesNotSkipIt) {
  const fs::path room = levels.write("a.json", "{");
  test::DrivenGame game(launch());
  SDL_Event drop{.type = SDL_DROPFILE};
  drop.drop.file = SDL_strdup(room.string().c_str());
  game.send(drop);
  game.wait(10);
  EXPECT_TRUE(game.app().toasts().showing().starts_with("a.json cannot be played"));
  EXPECT_FALSE(game.context().profile.record(room).skipped);
}

TEST_F(Mishaps, ARightClickPausesUnlessItIsBound) {
  for (const auto& [jump, screen] : {std::pair{"mouse:2", "pause"}, {"mouse:3", "play"}}) {
    saves.write("settings.json", R"({"version": 1, "bindings": {"jump": [")" + std::string(jump) + R"("]}})");
    test::DrivenGame game(launch());
    game.go(start_file(game.context(), levels.path() / "a.json"));
    game.click({640, 360}, SDL_BUTTON_RIGHT);
    EXPECT_EQ(game.screen(), screen) << jump;
  }
}

}  // namespace
}  // namespace qs::game
