#include <fmt/core.h>
#include <gtest/gtest.h>

#include <algorithm>

#include "document/styles.hpp"
#include "quarterstitch/document/document.hpp"
#include "quarterstitch/formats/room_file.hpp"
#include "quarterstitch/formats/room_writer.hpp"
#include "support/rooms.hpp"
#include "support/temp_folder.hpp"

namespace qs::document {

namespace {

constexpr int seeds = 300;
constexpr int edits_a_seed = 25;

/// Makes each edit twice: to a plan, and to its text.
class Twins {
 public:
  Twins(world::Random& random, world::Plan start, Document text)
      : plan(std::move(start)), document(std::move(text)), random_(random) {}

  void edit() {
    const int roll = random_.between(0, 9);
    if (roll < 2) return paint();
    if (roll < 4) return change_key();
    if (roll < 7 || listed_.empty()) return add_part();
    const auto place = static_cast<std::size_t>(random_.between(0, static_cast<int>(listed_.size()) - 1));
    roll < 8 ? remove_part(place) : change_part(place);
  }

  world::Plan plan;
  Document document;

 private:
  using Json = formats::Json;
  enum class Listed : std::uint8_t { moth, zone, sign, track };

  world::Cell cell() {
    return {random_.between(0, plan.tiles.columns() - 1), random_.between(0, plan.tiles.rows() - 1)};
  }

  static Json json_of(world::Cell cell) {
    return Json::list().add(Json::of_number(cell.column)).add(Json::of_number(cell.row));
  }

  std::vector<world::Cell> stops() {
    std::vector<world::Cell> cells(random_.between(1, 4));
    for (world::Cell& each : cells) each = cell();
    return cells;
  }

  /// Its place among those of its kind.
  std::ptrdiff_t index_of(std::size_t place) const {
    return std::count(listed_.begin(), listed_.begin() + static_cast<std::ptrdiff_t>(place), listed_[place]);
  }

  void paint() {
    std::vector<TileEdit> edits(random_.between(1, 4));
    for (TileEdit& each : edits) {
      each = {cell(), world::tile_kinds[random_.between(0, world::tile_kinds.size() - 1)].tile};
      plan.tiles[each.cell] = each.tile;
    }
    document.set_tiles(edits);
  }

  void change_key() {
    const bool is_taken_out = random_.percent(40);
    const int number = random_.between(1, 500);
    if (random_.percent(50)) {
      plan.turns = is_taken_out ? std::nullopt : std::optional(number);
      document.set_key("turns", is_taken_out ? Json{} : Json::of_number(number));
    } else {
      plan.author = is_taken_out ? "" : fmt::format("Zoë \"{}\" \\ 🧵", number);
      document.set_key("author", is_taken_out ? Json{} : Json::of_string(plan.author));
    }
  }

  void add_part() {
    auto kind = static_cast<Listed>(random_.between(0, 3));
    if (kind == Listed::track && !plan.track.stops.empty()) kind = Listed::sign;
    world::Plan alone;
    if (kind == Listed::moth)
      alone.moths = {plan.moths.emplace_back(world::Moth{cell(), cell(), random_.between(1, 99) / 7.0})};
    if (kind == Listed::zone)
      alone.zones = {plan.zones.emplace_back(
          zone_of(static_cast<world::ZoneType>(random_.between(0, 6)), world::area_of(cell())))};
    if (kind == Listed::sign) alone.signs = {plan.signs.emplace_back(world::Sign{cell(), "two\nlines // ]"})};
    if (kind == Listed::track) alone.track = plan.track = {stops()};
    document.add_part(formats::part_items(alone).at(0));
    listed_.push_back(kind);
  }

  void remove_part(std::size_t place) {
    if (listed_[place] == Listed::moth) plan.moths.erase(plan.moths.begin() + index_of(place));
    if (listed_[place] == Listed::zone) plan.zones.erase(plan.zones.begin() + index_of(place));
    if (listed_[place] == Listed::sign) plan.signs.erase(plan.signs.begin() + index_of(place));
    if (listed_[place] == Listed::track) plan.track = {};
    document.remove_part(place);
    listed_.erase(listed_.begin() + static_cast<std::ptrdiff_t>(place));
  }

  void change_part(std::size_t place) {
    if (listed_[place] == Listed::sign)
      document.set_part_key(place, "at", json_of(plan.signs[index_of(place)].at = cell()));
    if (listed_[place] == Listed::moth) {
      const double phase = plan.moths[index_of(place)].phase = random_.between(-1, 1) / 4.0;
      document.set_part_key(place, "phase", phase == 0 ? Json{} : Json::of_number(phase));
    }
    if (listed_[place] != Listed::track) return;
    Json list = Json::list();
    for (const world::Cell stop : plan.track.stops = stops()) list.add(json_of(stop));
    document.set_part_key(place, "stops", list);
  }

  world::Random& random_;
  std::vector<Listed> listed_;  ///< In the order of the text.
};

int count_of(std::string_view text, std::string_view part) {
  int found = 0;
  for (auto at = text.find(part); at != std::string_view::npos; at = text.find(part, at + 1)) ++found;
  return found;
}

/// The plan's text, with an unknown key and perhaps an empty list of parts, in an order of its own.
formats::Json shuffled_text(const world::Plan& plan, world::Random& random) {
  formats::Source source({}, formats::write_room(plan));
  formats::Json room = parse_json(source).value();
  room.add("unknown", formats::Json::list().add(formats::Json::of_string("kept")));
  if (random.percent(50)) room.add("parts", random.percent(30) ? formats::Json{} : formats::Json::list());
  std::rotate(room.children.begin(), room.children.begin() + random.between(0, 4), room.children.end());
  return room;
}

TEST(Edits, ReadBackAsTheEditedPlanKeepTheRestAndUndoToTheSameBytes) {
  const test::TempFolder folder;
  const formats::DataFolder data{QUARTERSTITCH_SOURCE_DIR};
  for (int seed = 0; seed < seeds; ++seed) {
    world::Random random(seed);
    world::Plan plan = test::plan_of({"#....#", "#@..E#", "######"});
    plan.name = "Start";
    Author author(random);
    const auto encoding = static_cast<Encoding>(random.percent(70) ? 0 : random.between(1, 2));
    const std::string mark = encoding != Encoding::utf8 || random.percent(30) ? "\xef\xbb\xbf" : "";
    const std::string first = encode(mark + author.write(shuffled_text(plan, random)), encoding);

    Twins twins(random, plan, Document::open("room.json", first).value.value());
    for (int edit = 0; edit < edits_a_seed; ++edit) twins.edit();
    const std::string last = twins.document.bytes();
    const std::string text = to_utf8(last);
    SCOPED_TRACE(fmt::format("seed {}:\n{}", seed, text));
    ASSERT_TRUE(formats::skim_room(folder.write("room.json", last), data) == twins.plan);
    ASSERT_EQ(encoding_of(last), encoding);
    ASSERT_EQ(count_of(text, "note"), author.comments);
    ASSERT_EQ(count_of(text, "kept"), 1);

    ASSERT_EQ(count_of(text, "\r") + count_of(text, "\n"),
              count_of(text, author.line_break) * std::ssize(author.line_break));

    for (int edit = 0; edit < edits_a_seed; ++edit) twins.document.undo();
    ASSERT_EQ(twins.document.bytes(), first);
    for (int edit = 0; edit < edits_a_seed; ++edit) twins.document.redo();
    ASSERT_EQ(twins.document.bytes(), last);
  }
}

}  // namespace

}  // namespace qs::document
