#include "quarterstitch/sharing/zip.hpp"

#include <gtest/gtest.h>
#include <zip.h>

#include <filesystem>
#include <functional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "quarterstitch/sharing/pack_file.hpp"
#include "quarterstitch/sharing/shelf.hpp"
#include "sending.hpp"
#include "support/system.hpp"

namespace qs::sharing {
namespace {

namespace fs = std::filesystem;
using Entries = std::vector<std::pair<std::string, std::string>>;
using Names = std::set<std::string>;

constexpr const char* slow_feel = R"({"extends": "parabola", "run_speed": 200})";

class Zips : public Sending {
 protected:
  /// As another program would, with no checks. An entry named `link.json` is a link.
  fs::path zip_of(const Entries& entries) const {
    const fs::path file = mine.path() / "Their Pack.zip";
    zip_t* const archive = zip_open(file.string().c_str(), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
    for (const auto& [name, bytes] : entries) {
      const auto index =
          zip_file_add(archive, name.c_str(), zip_source_buffer(archive, bytes.data(), bytes.size(), 0), 0);
      if (name == "link.json") zip_file_set_external_attributes(archive, index, 0, ZIP_OPSYS_UNIX, 0120777U << 16);
    }
    zip_close(archive);
    return file;
  }

  Loaded<Arrival> bring_in(const Entries& entries) const { return import_file(zip_of(entries), theirs.path(), tools); }

  Shared share() const { return share_pack(mine.path() / "pack", tools); }
  Loaded<Arrival> send() const {
    return import_file(mine.write("sent.zip", share().value.value()), theirs.path(), tools);
  }

  void list(const std::string& keys) const {
    mine.write("pack/campaign.json", R"({"title": "Caves", "chapters": [{)" + keys + "}]}");
  }
};

TEST_F(Zips, CarryWhatAPackUsesAndNothingElse) {
  list(R"("music": "drip.ogg", "rooms": ["b.json", "deep/a.json"], "wrong_side": "c.json")");
  proved("pack/b", R"("$schema": "/home/me/s.json", "feel": "slow", )");
  proved("pack/deep/a", R"("theme": "damp", )");
  proved("pack/c");
  mine.write("pack/slow.feel.json", slow_feel);
  for (const char* name : {"damp.theme.json", "drip.ogg", "README.md", "b.thimble.route", "passwords.txt",
                           "unused.json", "b.json.bak", ".git/config"})
    mine.write(std::string("pack/") + name, "{}");
  const Arrival arrival = send().value.value();
  EXPECT_EQ(received(), (Names{"caves/campaign.json", "caves/b.json", "caves/b.route", "caves/b.thimble.route",
                               "caves/c.json", "caves/c.route", "caves/deep/a.json", "caves/deep/a.route",
                               "caves/slow.feel.json", "caves/damp.theme.json", "caves/drip.ogg", "caves/README.md"}));
  ASSERT_EQ(arrival.rooms.size(), 3U);
  EXPECT_TRUE(arrival.rooms[0].name == "b" && arrival.rooms[0].proof > arrival.rooms[1].proof);
  EXPECT_EQ(read_file(theirs.path() / "caves/b.json").value.value().find("home"), std::string::npos);
  EXPECT_EQ(send().value.value().file, theirs.path() / "caves-2" / "campaign.json");
}

TEST_F(Zips, TakeARoomsFeelFromOutsideButNoOtherFile) {
  list(R"("rooms": ["a.json"])");
  mine.write("slow.feel.json", slow_feel);
  const fs::path room = proved("pack/a", R"("feel": "../slow.feel.json", )");
  ASSERT_TRUE(send().value);
  EXPECT_TRUE(test::load_plan(theirs.path() / "caves/a.json") == test::load_plan(room));

  mine.write("secret.theme.json", "0 right\n");
  for (const char* keys : {R"("theme": "../secret.theme.json", )", R"("feel": "../secret.theme.json", )"}) {
    proved("pack/a", keys);
    EXPECT_TRUE(is_refused(share(), "leads outside"));
  }
}

TEST_F(Zips, FollowNoLinkOutOfThePack) {
  NEEDS_SYMBOLIC_LINKS();
  list(R"("rooms": ["a.json"])");
  const fs::path secret = mine.write("secret.txt", "0 right\n");
  for (const char* name : {"README.md", "a.route", "a.thimble.route"}) {
    proved("pack/a");
    fs::remove(mine.path() / "pack" / name);
    fs::create_symlink(secret, mine.path() / "pack" / name);
    EXPECT_TRUE(is_refused(share(), "leads outside")) << name;
    fs::remove(mine.path() / "pack" / name);
  }
}

TEST_F(Zips, NeedEveryRoomProvedAndEveryAssetSound) {
  proved("pack/1");
  const fs::path unproved = mine.write("pack/2.json", room_with(R"("theme": "damp", )"));
  mine.write("pack/damp.theme.json", "{}");
  EXPECT_EQ(share().unproved, std::vector{fs::canonical(unproved)});
  ASSERT_TRUE(find_proof(unproved, tools).value);
  const fs::path zip = mine.write("sent.zip", share().value.value());
  tools.check_asset = [](const fs::path& file) { return Diagnostics{file_error(file.string(), "torn")}; };
  EXPECT_TRUE(is_refused(share(), "damp.theme.json: error: torn"));
  EXPECT_TRUE(
      is_refused(import_file(zip, theirs.path(), tools), test::native("sent.zip/damp.theme.json: error: torn")));
}

TEST_F(Zips, FromMacOSAndWindowsWork) {
  const std::string campaign =
      "\xef\xbb\xbf"
      R"({"chapters": [{"rooms": ["rooms\\café.json"]}]})";
  const Entries mac{{"My Pack/", ""},
                    {"My Pack/.DS_Store", "x"},
                    {"__MACOSX/My Pack/._campaign.json", "x"},
                    {"My Pack/campaign.json", campaign},
                    {"My Pack/rooms/cafe\u0301.json", room_with("")},
                    {"My Pack/rooms/cafe\u0301.route", "0 right"}};
  const Entries windows{{"Out\\My Pack\\Thumbs.db", "x"},
                        {"Out\\My Pack\\desktop.ini", "x"},
                        {"Out\\My Pack\\CAMPAIGN.JSON", campaign},
                        {"Out\\My Pack\\Rooms\\caf\x82.json", room_with("")},
                        {"Out\\My Pack\\Rooms\\caf\x82.route", "0 right\r\n"}};
  for (const Entries& entries : {mac, windows}) {
    const Loaded<Arrival> arrival = bring_in(entries);
    ASSERT_TRUE(arrival.value) << headline(arrival.diagnostics.at(0));
    EXPECT_EQ(arrival.value->title, "My Pack");
    EXPECT_TRUE(arrival.value->rooms.at(0).proof);
  }
  EXPECT_EQ(received().size(), 6U);
}

TEST_F(Zips, WithNamesThatWindowsForbidsAreRenamedAndStillHangTogether) {
  const Loaded<Arrival> arrival =
      bring_in({{"campaign.json", R"({"chapters": [{"rooms": ["why?.json", "aux/con.json", "end./a.json"]}]})"},
                {"why?.json", room_with(R"("feel": "very*slow", )")},
                {"why?.route", "0 right"},
                {"very*slow.feel.json", slow_feel},
                {"aux/con.json", room_with(R"("name": "Prose", "feel": "../very*slow.feel.json", )")},
                {"aux/con.route", "0 right"},
                {"end./a.json", room_with("")},
                {"end./a.route", "0 right"}});
  ASSERT_TRUE(arrival.value) << headline(arrival.diagnostics.at(0));
  EXPECT_EQ(received(),
            (Names{"their-pack/campaign.json", "their-pack/why_.json", "their-pack/why_.route",
                   "their-pack/very_slow.feel.json", "their-pack/the-aux/the-con.json",
                   "their-pack/the-aux/the-con.route", "their-pack/end_/a.json", "their-pack/end_/a.route"}));
  EXPECT_EQ(count(arrival.diagnostics, Severity::warning), 7);
  const auto& rooms = arrival.value->rooms;
  ASSERT_EQ(rooms.size(), 3U);
  EXPECT_EQ(rooms[0].name, "why?");
  EXPECT_EQ(rooms[1].name, "Prose");
  EXPECT_TRUE(rooms[0].proof == rooms[1].proof && rooms[1].proof > rooms[2].proof) << "the first two are slow";
  EXPECT_EQ(read_file(theirs.path() / "their-pack/end_/a.json").value, room_with(""));
}

TEST_F(Zips, WithNamesThatDifferOnlyByCaseLoseNeitherRoomNorMixTheirProofs) {
  const Loaded<Arrival> arrival =
      bring_in({{"campaign.json", R"({"chapters": [{"rooms": ["hall.json", "Hall.json", "hall-2.json"]}]})"},
                {"Hall.json", R"({"name": "Leftward", "tiles": ["#E.o.@#", "#######"]})"},
                {"Hall.route", "0 left"},
                {"hall.json", room_with(R"("name": "Rightward", )")},
                {"hall.route", "0 right"},
                {"hall-2.json", room_with(R"("name": "Unproved", )")}});
  ASSERT_TRUE(arrival.value) << headline(arrival.diagnostics.at(0));
  EXPECT_EQ(received(), (Names{"their-pack/campaign.json", "their-pack/Hall.json", "their-pack/Hall.route",
                               "their-pack/hall-2.json", "their-pack/hall-3.json", "their-pack/hall-3.route"}));
  const auto& rooms = arrival.value->rooms;
  ASSERT_EQ(rooms.size(), 3U);
  EXPECT_TRUE(rooms[0].name == "Rightward" && rooms[0].proof);
  EXPECT_TRUE(rooms[1].name == "Leftward" && rooms[1].proof);
  EXPECT_TRUE(rooms[2].name == "Unproved" && !rooms[2].proof);
}

TEST_F(Zips, AreMadeWithNamesThatWindowsCanHold) {
  const Loaded<std::string> zip = write_zip("a.zip", {"pack", {{"a:b.json", room_with("")}, {"NUL.txt", "x"}}});
  EXPECT_EQ(count(zip.diagnostics, Severity::warning), 2);
  const Loaded<Bundle> again = read_zip("a.zip", zip.value.value());
  EXPECT_TRUE(again.diagnostics.empty());
  EXPECT_TRUE(again.value.value().files.contains("a_b.json"));
}

TEST_F(Zips, OfLooseRoomsBecomeAPackAndSayWhichHaveNoProof) {
  const Loaded<Arrival> arrival =
      bring_in({{"10.json", room_with("")}, {"2.json", room_with("")}, {"2.route", "0 right"}, {"run.sh", "x"}});
  EXPECT_EQ(received(),
            (Names{"their-pack/campaign.json", "their-pack/10.json", "their-pack/2.json", "their-pack/2.route"}));
  EXPECT_TRUE(arrival.value.value().rooms.at(0).proof && !arrival.value->rooms.at(1).proof);
  EXPECT_EQ(count(arrival.diagnostics, Severity::warning), 1);
}

TEST_F(Zips, MayHaveADraftOnlyIfItIsNotListed) {
  const std::pair<std::string, std::string> draft{"wip.json", R"({"tiles": ["#@.#"]})"};
  EXPECT_TRUE(
      bring_in({{"a.json", room_with("")}, draft, {"campaign.json", R"({"chapters": [{"rooms": ["a.json"]}]})"}})
          .value);
  EXPECT_TRUE(
      is_refused(bring_in({draft}), test::native("Their Pack.zip/wip.json:1:2: error: the room has no zipper")));
}

TEST_F(Zips, ThatReachOutsideLeaveNothing) {
  const std::pair<std::string, std::string> room{"a.json", room_with("")};
  for (const char* name : {"../b.json", "x/../../b.json", "..\\b.json", "/b.json", "C:\\b.json"})
    EXPECT_TRUE(is_refused(bring_in({room, {name, "x"}}), "leads outside")) << name;
  EXPECT_TRUE(is_refused(bring_in({room, {"link.json", "../b.json"}}), "is a link"));
  EXPECT_TRUE(is_refused(bring_in({room, {"a.JSON", "x"}}), "two files"));
  EXPECT_TRUE(is_refused(bring_in({room, {"a.json/b.json", "x"}}), "cannot be unpacked"));
  for (const std::pair<std::string, std::string>& entry :
       Entries{{"b.json", room_with(R"("feel": "../x",)")},
               {"b.json", room_with(R"("theme": "/x.theme.json",)")},
               {"campaign.json", R"({"chapters": [{"rooms": ["../b.json"]}]})"},
               {"in/campaign.json", R"({"chapters": [{"rooms": ["../../b.json"]}]})"}}) {
    EXPECT_TRUE(is_refused(bring_in({room, entry}), "leads outside")) << entry.second;
  }
  EXPECT_TRUE(received().empty());
}

TEST_F(Zips, PastALimitOrDamagedAreRefused) {
  Entries many;
  while (many.size() <= max_zip_entries) many.emplace_back(std::to_string(many.size()) + ".json", "");
  EXPECT_TRUE(is_refused(bring_in(many), "the limit is 2000"));
  EXPECT_TRUE(is_refused(bring_in({{"a.ogg", std::string(max_unpacked_size + 1, 'x')}}), "limit of 64 MiB"));
  EXPECT_TRUE(is_refused(read_zip("a.zip", std::string(max_zip_size + 1, 'x')), "limit of 32 MiB"));
  EXPECT_TRUE(is_refused(bring_in({{"1/2/3/4/5/6/7/8/9/10/11/12/a.json", ""}}), "limit of 11 folders"));

  std::string bytes = read_file(zip_of({{"a.json", room_with("") + std::string(1000, ' ')}})).value.value();
  EXPECT_TRUE(is_refused(read_zip("a.zip", bytes.substr(0, bytes.size() - 9)), "cut short"));
  constexpr std::size_t size_in_listing = 24;
  bytes[bytes.find("PK\1\2") + size_in_listing + 1] = 0;  // It claims to be smaller than it is.
  EXPECT_TRUE(is_refused(read_zip("a.zip", bytes), "damaged"));
  EXPECT_TRUE(received().empty());
}

TEST_F(Zips, APackIsOrderedWithoutDisturbingItsText) {
  for (const char* stem : {"pack/a", "pack/b", "pack/c"}) proved(stem);
  const auto text = [](const std::string& chapters) { return "{ // Mine.\n \"chapters\": [" + chapters + "] }"; };
  const fs::path file = mine.write("pack/campaign.json", text(R"({"rooms": ["a.json", "b.json"]})"));
  const auto after = [&](const std::function<void(PackFile&)>& edit) {
    PackFile pack = PackFile::open(file).value.value();
    edit(pack);
    EXPECT_TRUE(pack.save().empty());
    return read_file(file).value.value();
  };
  EXPECT_EQ(after([&](PackFile& pack) { pack.add(mine.path() / "pack/c.json"); }),
            text(R"({"rooms": ["a.json", "b.json", "c.json"]})"));
  EXPECT_EQ(after([](PackFile& pack) {
              pack.move({0, 1}, false);
            }),
            text(R"({"rooms": ["b.json", "a.json", "c.json"]})"));
  EXPECT_EQ(after([](PackFile& pack) {
              pack.split({0, 2});
            }),
            text(R"({"rooms": ["b.json", "a.json"]}, { "rooms": ["c.json"] })"));
  EXPECT_EQ(after([](PackFile& pack) {
              pack.move({0, 1}, true);
            }),
            text(R"({"rooms": ["b.json"]}, { "rooms": ["a.json", "c.json"] })"));
  after([](PackFile& pack) { pack.remove({0, 0}); });
  EXPECT_EQ(list_shelf(mine.path()).value, (std::vector{file, mine.path() / "pack/b.json"}));
}

TEST_F(Zips, ARoomThatMovesIntoAPackTakesItsProofAndFeel) {
  mine.write("slow.feel.json", slow_feel);
  const fs::path room = proved("a", R"("feel": "slow", )");
  const world::Plan plan = test::load_plan(room);
  const fs::path pack = PackFile::create(mine.path(), "Pack", room, tools.data).value.value();
  EXPECT_EQ(list_shelf(mine.path()).value, std::vector{pack});
  EXPECT_TRUE(test::load_plan(mine.path() / "pack/a.json") == plan);
  EXPECT_TRUE(share().value);
  EXPECT_TRUE(exists(put_away(pack, mine.path()).value.value() / "pack/a.route"));
  EXPECT_TRUE(list_shelf(mine.path()).value.value().empty());
}

}  // namespace
}  // namespace qs::sharing
