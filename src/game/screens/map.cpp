#include <fmt/core.h>

#include <algorithm>
#include <span>

#include "quarterstitch/formats/room_file.hpp"
#include "quarterstitch/game/screens.hpp"
#include "quarterstitch/game/ways_in.hpp"
#include "screens/gallery_screen.hpp"
#include "screens/story.hpp"
#include "screens/wrong_side.hpp"

namespace qs::game {
namespace {
namespace map {

using input::Action;
using physics::Box;
using physics::Vec2;

constexpr int rooms_a_page = 5;
constexpr int most_swatches = 17;

// In design units.
constexpr double card_pitch = 178;
constexpr double cards_middle = 552;
constexpr double upper_row = 204;
constexpr double lower_row = 440;
constexpr double stitch_setback = 40;  // From the middle of an upper card to where the stitch leaves it.
constexpr Box flap_box{{54, 452}, {150, 548}};
constexpr Box quilt_room{{880, 332}, {1226, 548}};
constexpr Box tag_box{{1054, 98}, {1226, 310}};
constexpr Vec2 tag_patch{1140, 160};
constexpr double tag_patch_side = 96;
constexpr Vec2 tag_line{1140, 258};
constexpr render::TextStyle tag_style{.size = 15, .wrap = 152};
constexpr double swatch_line = 622;
constexpr double swatch_pitch = 69.5;
constexpr Vec2 swatch_size{62, 74};
constexpr Vec2 swatch_number{0, -13};
constexpr Vec2 swatch_star{-11, 13};
constexpr Vec2 swatch_count{9, 14};
constexpr Vec2 swatch_lock{0, 13};
constexpr double swatch_star_size = 18;
constexpr double swatch_lock_size = 0.45;
constexpr Vec2 swatch_thimble{22, -30};
constexpr double swatch_thimble_size = 20;
constexpr Vec2 wrong_side_place{552, 262};
constexpr Vec2 lock_place{552, 456};
constexpr Vec2 total_place{1150, 36};
constexpr Vec2 total_size{180, 42};
constexpr Vec2 total_star{-60, 0};
constexpr Vec2 total_count{16, 0};
constexpr double total_star_size = 28;
constexpr Box speedrun_box{{1130, 672}, {1270, 712}};

/// The rooms that show together: a chapter, or five rooms of a longer one.
struct Page {
  std::size_t chapter = 0;
  int first = 0;  ///< A place in the campaign's rooms.
  int count = 0;
  std::string theme{};  ///< Its first room's. Empty until it has come into view.

  int last() const { return first + count - 1; }
};

std::vector<Page> pages_of(const formats::Campaign& campaign) {
  std::vector<Page> pages;
  int first = 0;
  for (std::size_t chapter = 0; chapter < campaign.chapters.size(); ++chapter) {
    for (int left = static_cast<int>(campaign.chapters[chapter].rooms.size()); left > 0; left -= rooms_a_page) {
      pages.push_back({chapter, first, std::min(left, rooms_a_page)});
      first += pages.back().count;
    }
  }
  return pages;
}

class MapScreen final : public GalleryScreen {
 public:
  MapScreen(Context& context, Pack pack, const std::filesystem::path& focus)
      : GalleryScreen(context),
        pack_(std::move(pack)),
        rooms_(campaign().rooms()),
        pages_(pages_of(campaign())),
        patches_(patches_of(context, campaign())) {
    auto place = std::ranges::find(rooms_, focus) - rooms_.begin();
    if (place == std::ssize(rooms_)) place = next_room();
    go_to(static_cast<int>(place));
    for (const Page& each : pages_) {
      const std::optional<formats::WrongSide>& other = campaign().chapters[each.chapter].wrong_side;
      if (other && other->room == focus) turn_over(each);
    }
  }

  std::string_view name() const override { return "map"; }

  void draw() override {
    const std::vector<formats::Chapter>& chapters = campaign().chapters;
    const std::size_t number = page().chapter + 1;
    ui::Hints hints;
    if (page_count() > 1) hints = {{Action::up, "previous chapter"}, {Action::down, "next chapter"}};
    if (is_focus_open()) hints.insert(hints.begin(), {Action::confirm, "play"});
    draw_quilt(title(), wrong_side_ ? "The wrong side" : fmt::format("Chapter {} of {}", number, chapters.size()),
               hints);
    draw_star_total();
    wrong_side_ ? draw_wrong_side() : draw_rooms();
    if (const auto thimbles = thimbles_for(page()))
      draw_flap(context().graphics, placed_box(flap_box), *thimbles, wrong_side_.has_value());
    for (int index = first_swatch(); index < first_swatch() + swatch_total(); ++index) draw_swatch(index);
    draw_growing_quilt();
    draw_tag();
    draw_shortcuts();
  }

 private:
  const formats::Campaign& campaign() const { return pack_ ? *pack_ : context().campaign; }

  std::string title() const {
    if (!pack_) return chapter_name(campaign(), page().chapter);
    const std::string& chapter = chapter_of(page()).title;
    return chapter.empty() || chapter == pack_->title ? pack_->title : fmt::format("{}: {}", pack_->title, chapter);
  }

  int next_room() const {
    if (!pack_) return static_cast<int>(context().profile.next_room().value_or(0));
    const auto is_cleared = [&](const auto& room) { return context().profile.record(room).stars.cleared; };
    return static_cast<int>((std::ranges::find_if_not(rooms_, is_cleared) - rooms_.begin()) % std::ssize(rooms_));
  }

  /// A pack's rooms are all open, but for its wrong sides.
  bool is_focus_open() const {
    if (!pack_ || !wrong_side_) return context().profile.is_open(focused_room());
    const ThimbleCount thimbles = thimbles_for(page()).value();
    return thimbles.kept == thimbles.all || context().profile.record(focused_room()).is_passed();
  }

  std::vector<Shortcut> shortcuts() override {
    if (!pack_) return {};
    return {{"Speedrun", speedrun_box, Action::retry, [this] { return push(speedrun_screen(context(), pack_)); }}};
  }

  const Page& page() const { return pages_[page_]; }
  int page_count() const { return static_cast<int>(pages_.size()); }
  bool is_open(int room) const { return context().profile.is_open(rooms_[room]); }

  const formats::Chapter& chapter_of(const Page& shown) const { return campaign().chapters[shown.chapter]; }
  const std::filesystem::path& focused_room() const { return wrong_side_ ? wrong_side_->file() : rooms_[focus_]; }
  Box placed_box(const Box& box) const { return {placed(box.min), placed(box.max)}; }

  std::string theme() const override {
    return wrong_side_ && wrong_side_->room() != nullptr ? wrong_side_->room()->plan().theme : page().theme;
  }

  /// Those that open the wrong side which lies past the page's last room, if one does.
  std::optional<ThimbleCount> thimbles_for(const Page& shown) const {
    const formats::Chapter& chapter = chapter_of(shown);
    if (!chapter.wrong_side || rooms_[shown.last()] != chapter.rooms.back()) return std::nullopt;
    if (pack_) return context().profile.thimbles_in(chapter.wrong_side->needs_every_thimble ? rooms_ : chapter.rooms);
    return context().profile.thimbles_for(chapter.wrong_side->room);
  }

  void turn_over(const Page& shown) {
    go_to(shown.last());
    wrong_side_.emplace(context(), chapter_of(shown).wrong_side.value().room);
  }

  void go_to(int room) {
    focus_ = room;
    wrong_side_.reset();
    if (!cards_.empty() && room >= page().first && room < page().first + page().count) return;
    page_ = static_cast<int>(std::ranges::upper_bound(pages_, room, {}, &Page::first) - pages_.begin()) - 1;
    cards_.clear();
    for (int slot = 0; slot < page().count; ++slot) cards_.emplace_back(context(), rooms_[page().first + slot]);
    for (Page& shown : std::span(pages_).subspan(first_swatch(), swatch_total())) {
      if (!shown.theme.empty()) continue;
      shown.theme = formats::skim_room(rooms_[shown.first], context().data).value_or(world::Plan{}).theme;
    }
  }

  void focus_on(int room) {
    if ((room == focus_ && !wrong_side_) || room < 0 || room >= static_cast<int>(rooms_.size())) return;
    go_to(room);
    sound_move();
  }

  /// On the first room that can be played and is not yet cleared, or else on the first.
  void turn_to(int index) {
    if (index == page_ && !wrong_side_) return;
    const Page& next = pages_[index];
    for (int room = next.first; room < next.first + next.count; ++room) {
      if (is_open(room) && !context().profile.record(rooms_[room]).stars.cleared) return focus_on(room);
    }
    focus_on(next.first);
  }

  /// A wrong side lies between its chapter's last room and the next chapter's first.
  void step(int way) {
    if (wrong_side_) return focus_on(way < 0 ? focus_ : focus_ + 1);
    const bool leaves_page = focus_ == (way < 0 ? page().first : page().last());
    const int before = way < 0 ? page_ - 1 : page_;
    if (!leaves_page || before < 0 || !thimbles_for(pages_[before])) return focus_on(focus_ + way);
    turn_over(pages_[before]);
    sound_move();
  }

  void move(Action direction) override {
    if (direction == Action::left || direction == Action::right) return step(direction == Action::left ? -1 : 1);
    turn_to((page_ + (direction == Action::up ? page_count() - 1 : 1)) % page_count());
  }

  void scroll(int notches) override { turn_to(std::clamp(page_ + notches, 0, page_count() - 1)); }

  bool hover(Vec2 at) override {
    if (wrong_side_) return contains(ui::box_at(placed(wrong_side_place), RoomCard::size), at);
    for (int slot = 0; slot < page().count; ++slot) {
      if (!contains(ui::box_at(card_centre(slot), RoomCard::size), at)) continue;
      focus_on(page().first + slot);
      return true;
    }
    return false;
  }

  void click_beside_cards(Vec2 at) override {
    if (contains(placed_box(flap_box), at) && thimbles_for(page())) {
      wrong_side_ ? go_to(focus_) : turn_over(page());
      return sound_move();
    }
    for (int index = first_swatch(); index < first_swatch() + swatch_total(); ++index) {
      if (contains(swatch_box(index), at)) return turn_to(index);
    }
    const render::QuiltLayout quilt = quilt_layout();
    for (int index = 0; index < page_count(); ++index) {
      if (contains(quilt.patches()[pages_[index].chapter], at)) return turn_to(index);
    }
  }

  Transition start() override {
    if (!is_focus_open()) {
      context().toast(wrong_side_ ? "That room is locked: it needs more thimbles."
                                  : "That room is locked: clear or skip the one before it.");
      return {};
    }
    if (pack_ && wrong_side_) return start_pack(context(), pack_, {{focused_room(), chapter_of(page()).music}});
    if (pack_) return start_pack(context(), pack_, rooms_of(*pack_), focus_ + 1);
    return wrong_side_ ? start_wrong_side(context(), page().chapter) : start_campaign(context(), focus_);
  }

  void draw_rooms() const {
    for (int slot = 1; slot < page().count; ++slot) draw_stitch_to(slot);
    // Backwards, since the last picture to be ordered is the first to be painted.
    for (int slot = page().count - 1; slot >= 0; --slot) {
      cards_[slot].draw(context(), card_centre(slot), page().first + slot == focus_);
    }
  }

  void draw_wrong_side() const {
    wrong_side_.value().draw(context(), placed(wrong_side_place), true, !is_focus_open());
    draw_lock(context().graphics, placed(lock_place), thimbles_for(page()).value(),
              chapter_of(page()).wrong_side.value().needs_every_thimble);
  }

  /// The cards go down and up in turn.
  Vec2 card_centre(int slot) const {
    const double across = (slot - (page().count - 1) / 2.0) * card_pitch;
    return placed({cards_middle + across, slot % 2 == 0 ? upper_row : lower_row});
  }

  int swatch_total() const { return std::min(page_count(), most_swatches); }
  int first_swatch() const { return std::clamp(page_ - most_swatches / 2, 0, page_count() - swatch_total()); }

  Box swatch_box(int index) const {
    const double across = (index - first_swatch() - (swatch_total() - 1) / 2.0) * swatch_pitch;
    return ui::box_at(placed({render::design_size.x / 2 + across, swatch_line}), swatch_size);
  }

  void draw_stitch_to(int slot) const {
    const Vec2 half = RoomCard::size * 0.5;
    const Vec2 exit = slot % 2 == 1 ? Vec2{-stitch_setback, half.y} : Vec2{0, -half.y};
    render::draw_quarter_stitch(context().graphics, card_centre(slot - 1) + exit, card_centre(slot) - Vec2{half.x, 0},
                                is_open(page().first + slot));
  }

  render::QuiltLayout quilt_layout() const { return {patches_.size(), placed_box(quilt_room)}; }

  void draw_growing_quilt() const {
    const render::QuiltLayout quilt = quilt_layout();
    render::draw_story_quilt(context().graphics, quilt, patches_);
    render::draw_focus_mark(context().graphics, quilt.patches()[page().chapter]);
  }

  /// The chapter's patch and its line, which are kept back until the story gets there.
  void draw_tag() const {
    render::Graphics& graphics = context().graphics;
    const Box box = placed_box(tag_box);
    const bool is_reached = std::ranges::any_of(chapter_of(page()).rooms,
                                                [&](const auto& room) { return context().profile.is_open(room); });
    const std::string& line = chapter_of(page()).line;
    render::draw_plate(graphics, box, is_reached ? render::Plate::linen : render::Plate::faded);
    if (!is_reached) return render::draw_badge(graphics, render::Badge::locked, centre_of(box));
    render::draw_loose_patch(graphics, patches_[page().chapter],
                             physics::square(line.empty() ? centre_of(box) : placed(tag_patch), tag_patch_side));
    if (!line.empty()) render::draw_text(graphics, line, placed(tag_line), tag_style);
  }

  void draw_star_total() const {
    render::Graphics& graphics = context().graphics;
    const Profile& profile = context().profile;
    const Vec2 centre = placed(total_place);
    render::draw_plate(graphics, ui::box_at(centre, total_size));
    render::draw_star(graphics, centre + total_star, total_star_size, true);
    render::draw_text(graphics,
                      pack_ ? stars_text(profile, *pack_) : render::out_of(profile.stars(), profile.most_stars()),
                      centre + total_count);
  }

  void draw_swatch(int index) {
    render::Graphics& graphics = context().graphics;
    const Page& shown = pages_[index];
    int stars = 0;
    bool open = false;
    for (int room = shown.first; room < shown.first + shown.count; ++room) {
      stars += context().profile.record(rooms_[room]).stars.count();
      open = open || is_open(room);
    }
    const Box box = swatch_box(index);
    const Vec2 centre = centre_of(box);
    render::draw_mount(graphics, shown.theme, box);
    if (index == page_) render::draw_focus_mark(graphics, box);
    render::draw_text(graphics, std::to_string(shown.chapter + 1), centre + swatch_number,
                      {.size = 23, .colour = ui::ink_for(false, open)});
    if (!open) return render::draw_badge(graphics, render::Badge::locked, centre + swatch_lock, swatch_lock_size);
    render::draw_star(graphics, centre + swatch_star, swatch_star_size, stars > 0);
    render::draw_text(graphics, std::to_string(stars), centre + swatch_count, {.size = 15});
    const auto rooms = std::span(rooms_).subspan(shown.first, shown.count);
    const ThimbleCount thimbles = context().profile.thimbles_in({rooms.begin(), rooms.end()});
    if (thimbles.all > 0 && thimbles.kept == thimbles.all)
      render::draw_thimble_mark(graphics, centre + swatch_thimble, swatch_thimble_size, true);
  }

  Pack pack_;
  std::vector<std::filesystem::path> rooms_;
  std::vector<Page> pages_;
  std::vector<render::QuiltPatch> patches_;
  std::vector<RoomCard> cards_;         ///< The page's.
  std::optional<RoomCard> wrong_side_;  ///< While the page is turned over.
  int page_ = 0;
  int focus_ = 0;  ///< A place in `rooms_`.
};

}  // namespace map
}  // namespace

ScreenPtr map_screen(Context& context, const std::filesystem::path& focus) {
  return map_screen(context, nullptr, focus);
}

ScreenPtr map_screen(Context& context, Pack pack, const std::filesystem::path& focus) {
  return std::make_unique<map::MapScreen>(context, std::move(pack), focus);
}

}  // namespace qs::game
