#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "quarterstitch/base/text.hpp"
#include "quarterstitch/game/screens.hpp"
#include "quarterstitch/game/ways_in.hpp"
#include "quarterstitch/sharing/shelf.hpp"
#include "screens/gallery_screen.hpp"
#include "screens/shelf_choices.hpp"

namespace qs::game {
namespace {
namespace my_rooms {

namespace fs = std::filesystem;
using input::Action;
using physics::Box;
using physics::Vec2;

constexpr int columns = 4;
constexpr int rows_in_view = 2;
constexpr const char* usual_theme = "linen";

// In design units.
constexpr Vec2 first_card{197, 204};
constexpr Vec2 card_pitch{286, 234};
constexpr Box scroll_track{{1206, 104}, {1218, 536}};
constexpr Vec2 scroll_reach{18, 14};  // How far from the track a click still counts.
constexpr double knob_size = 26;
constexpr std::uint32_t track_colour = 0x3c2c40;
constexpr std::uint32_t knob_colour = 0xf0d9a8;
constexpr Vec2 caption_place{640, 620};
constexpr Vec2 caption_size{1180, 84};
// These three are on the focused card, from its middle: on the way to any other place, the mouse would cross other
// cards.
constexpr Box edit_box{{-86, -90}, {-28, -58}};
constexpr Box share_box{{-25, -90}, {47, -58}};
constexpr Box own_more_box{{50, -90}, {116, -58}};
constexpr Box new_room_box{{826, 15}, {966, 57}};
constexpr Box new_pack_box{{974, 15}, {1114, 57}};
constexpr Box more_box{{1122, 15}, {1240, 57}};
constexpr Vec2 heading_offset{0, -25};
constexpr Vec2 detail_offset{0, 12};
constexpr Vec2 notice_place{640, 320};
constexpr Vec2 notice_padding{130, 110};

constexpr render::TextStyle heading_style{.size = 16, .colour = render::accent_ink, .wrap = 1140};
constexpr render::TextStyle detail_style{.size = 18, .wrap = 1140};
constexpr render::TextStyle notice_style{.size = 21, .wrap = 960};

/// Where the first error is, and how many more there are.
std::string place_of(const Diagnostics& errors) {
  const Diagnostic& first = errors.front();
  const std::string file = fs::path(first.file).filename().string();
  const std::string place =
      first.line > 0 ? fmt::format("{}, line {}, column {}", file, first.line, first.column) : file;
  return errors.size() > 1 ? fmt::format("{} (the first of {} errors)", place, errors.size()) : place;
}

std::string invitation(const fs::path& folder) {
  return fmt::format(
      "No rooms here yet. Choose New room, and draw one.\n\n"
      "To bring in a friend's, copy its code and press Ctrl+V, or drop its zip on this window.\n\n"
      "Rooms are text files, kept in this folder:\n{}",
      printable(folder.string()));
}

class MyRoomsScreen final : public GalleryScreen {
 public:
  MyRoomsScreen(Context& context, const fs::path& focus) : GalleryScreen(context) { wanted_ = focus; }

  std::string_view name() const override { return "my rooms"; }

  Transition enter(Time /*now*/) override {
    scan(wanted_.empty() ? focused_file() : std::exchange(wanted_, {}));
    return {};
  }

  /// Coming back from a text editor shows what was saved there.
  Transition handle(const Input& input) override {
    const SDL_Event& event = input.event;
    if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED) scan(focused_file());
    return GalleryScreen::handle(input);
  }

  void draw() override {
    if (files_.empty()) return draw_notice();
    ui::Hints hints;
    if (focused().errors().empty()) hints.push_back({Action::confirm, focused().pack() ? "open" : "play"});
    draw_quilt("My rooms", fmt::format("{} of {}", focus_ + 1, count()), hints);
    for (int slot = static_cast<int>(cards_.size()) - 1; slot >= 0; --slot) {
      cards_[slot].draw(context(), card_centre(slot), first_shown() + slot == focus_);
    }
    draw_scroll_bar();
    draw_caption(focused());
    draw_shortcuts();
  }

 private:
  std::string theme() const override { return usual_theme; }
  const RoomCard& focused() const { return cards_[focus_ - first_shown()]; }
  Shelf shelf() {
    return {context(), sharing::shelf_in(context().profile.save_folder()),
            [this](const fs::path& file) { wanted_ = file; }};
  }

  std::vector<Shortcut> shortcuts() override {
    if (context().profile.save_folder().empty()) return {};
    std::vector<Shortcut> all{{"New room", new_room_box, Action::hint, [this] { return new_room(shelf()); }},
                              {"New pack", new_pack_box, std::nullopt, [this] { return new_pack(shelf()); }}};
    all.push_back({"More", more_box, files_.empty() ? std::optional(Action::retry) : std::nullopt,
                   [this] { return more_choices(shelf(), nullptr); }});
    if (files_.empty()) return all;
    const Vec2 middle = card_centre(focus_ - first_shown()) - placed({});
    const auto on_card = [&](const Box& box) { return Box{middle + box.min, middle + box.max}; };
    all.push_back({"Edit", on_card(edit_box), Action::turn, [this] { return edit_item(context(), focused_file()); }});
    all.push_back(
        {"Share", on_card(share_box), std::nullopt, [this] { return share_item(context(), focused_file()); }});
    all.push_back({"More", on_card(own_more_box), Action::retry, [this] { return more_choices(shelf(), &focused()); }});
    return all;
  }

  int count() const { return static_cast<int>(files_.size()); }
  int first_shown() const { return top_row_ * columns; }
  int last_top_row() const { return std::max(0, (count() + columns - 1) / columns - rows_in_view); }
  fs::path focused_file() const { return files_.empty() ? fs::path() : files_[focus_]; }

  /// The focus goes to `wanted`, if that is among the rooms.
  void scan(const fs::path& wanted) {
    const fs::path& saves = context().profile.save_folder();
    if (saves.empty()) {
      notice_ =
          "There is no save folder to keep rooms in.\nStart the game with --save-dir FOLDER, "
          "or drop a room file on this window.";
      return;
    }
    std::error_code ignored;  // The scan says what is wrong.
    const fs::path folder = sharing::shelf_in(saves);
    fs::create_directories(folder, ignored);
    Loaded<std::vector<fs::path>> found = sharing::list_shelf(folder);
    notice_ = found.value ? invitation(folder) : headline(found.diagnostics.front());
    if (found.value && !found.diagnostics.empty()) context().toast(headline(found.diagnostics.front()));
    files_ = std::move(found.value).value_or(std::vector<fs::path>{});
    cards_.clear();
    if (files_.empty()) return;
    const auto kept = std::ranges::find(files_, wanted);
    top_row_ = std::min(top_row_, last_top_row());
    go_to(kept != files_.end() ? static_cast<int>(kept - files_.begin()) : std::min(focus_, count() - 1));
  }

  /// Only the rooms in view are ever read, so a folder of any size opens at once.
  void show_from(int row) {
    if (row == top_row_ && !cards_.empty()) return;
    top_row_ = row;
    const int end = std::min(count(), first_shown() + columns * rows_in_view);
    cards_.clear();
    for (int index = first_shown(); index < end; ++index) cards_.emplace_back(context(), files_[index]);
  }

  void go_to(int index) {
    focus_ = index;
    show_from(std::clamp(top_row_, index / columns - rows_in_view + 1, index / columns));
  }

  void focus_on(int index) {
    if (index == focus_ || index < 0 || index >= count()) return;
    go_to(index);
    sound_move();
  }

  void move(Action direction) override {
    if (direction == Action::left) focus_on(focus_ - 1);
    if (direction == Action::right) focus_on(focus_ + 1);
    if (direction == Action::up) focus_on(focus_ - columns);
    if (direction == Action::down && focus_ / columns < (count() - 1) / columns) {
      focus_on(std::min(focus_ + columns, count() - 1));
    }
  }

  void scroll(int notches) override {
    if (files_.empty()) return;
    show_from(std::clamp(top_row_ + notches, 0, last_top_row()));
    const int row = std::clamp(focus_ / columns, top_row_, top_row_ + rows_in_view - 1);
    focus_on(std::min(row * columns + focus_ % columns, count() - 1));
  }

  bool hover(Vec2 at) override {
    for (int slot = 0; slot < static_cast<int>(cards_.size()); ++slot) {
      if (!contains(ui::box_at(card_centre(slot), RoomCard::size), at)) continue;
      focus_on(first_shown() + slot);
      return true;
    }
    return false;
  }

  void click_beside_cards(Vec2 at) override {
    const Box track{placed(scroll_track.min), placed(scroll_track.max)};
    if (!contains({track.min - scroll_reach, track.max + scroll_reach}, at)) return;
    const double share = (at.y - track.min.y) / (track.max.y - track.min.y);
    scroll(static_cast<int>(std::lround(share * last_top_row())) - top_row_);
  }

  Transition start() override {
    if (files_.empty()) return context().profile.save_folder().empty() ? Transition{} : new_room(shelf());
    if (focused().pack()) return push(map_screen(context(), focused().pack(), {}));
    if (focused().is_draft() || formats::is_campaign_file(focused_file())) return edit_item(context(), focused_file());
    return start_file(context(), focused_file());
  }

  Vec2 card_centre(int slot) const {
    const int row = slot / columns;
    return placed(first_card + Vec2{slot % columns * card_pitch.x, row * card_pitch.y});
  }

  void draw_scroll_bar() const {
    if (last_top_row() == 0) return;
    const Box track{placed(scroll_track.min), placed(scroll_track.max)};
    const double along = std::lerp(track.min.y, track.max.y, 1.0 * top_row_ / last_top_row());
    render::draw_tape(context().graphics, track, track_colour);
    render::draw_knob(context().graphics, {centre_of(track).x, along}, knob_size, knob_colour);
  }

  /// Where a sound room's file is and what it is about, or where and why a broken one fails.
  void draw_caption(const RoomCard& card) const {
    render::Graphics& graphics = context().graphics;
    const Vec2 centre = placed(caption_place);
    render::draw_plate(graphics, ui::box_at(centre, caption_size));
    const std::string path = printable(card.file().string());
    if (!card.errors().empty()) {
      render::draw_line(graphics, place_of(card.errors()), centre + heading_offset, heading_style);
      return render::draw_text(graphics, card.errors().front().message, centre + detail_offset, detail_style);
    }
    const std::string author = card.pack() ? "" : card.room()->plan().author;
    const std::string credit = author.empty() ? card.title() : fmt::format("{}, by {}", card.title(), author);
    render::draw_line(graphics, credit, centre + heading_offset, heading_style);
    render::draw_text(graphics, path, centre + detail_offset, detail_style);
  }

  void draw_notice() {
    render::Graphics& graphics = context().graphics;
    draw_quilt("My rooms", {}, {});
    const Vec2 size = render::text_size(graphics, notice_, notice_style) + notice_padding;
    render::draw_panel(graphics, ui::box_at(placed(notice_place), size));
    render::draw_text(graphics, notice_, placed(notice_place), notice_style);
    draw_shortcuts();
  }

  fs::path wanted_;  ///< To have the focus at the next look.
  std::vector<fs::path> files_;
  std::vector<RoomCard> cards_;  ///< Those in view.
  std::string notice_;           ///< Shown when there are no rooms.
  int focus_ = 0;
  int top_row_ = 0;
};

}  // namespace my_rooms
}  // namespace

ScreenPtr my_rooms_screen(Context& context, const std::filesystem::path& focus) {
  return std::make_unique<my_rooms::MyRoomsScreen>(context, focus);
}

}  // namespace qs::game
