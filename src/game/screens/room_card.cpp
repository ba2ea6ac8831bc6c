#include "screens/room_card.hpp"

#include <fmt/core.h>

#include "quarterstitch/base/numbers.hpp"
#include "quarterstitch/base/text.hpp"
#include "quarterstitch/formats/room_file.hpp"
#include "quarterstitch/game/room_loading.hpp"
#include "quarterstitch/render/quilt.hpp"
#include "quarterstitch/ui/pieces.hpp"

namespace qs::game {
namespace {

using physics::Box;
using physics::Vec2;
using render::Align;

// In design units, from the card's top left.
constexpr Box picture_place{{12, 12}, {252, 147}};
constexpr Vec2 to_card_behind{9, -9};
constexpr Vec2 name_place{132, 163};
constexpr Vec2 name_tape{240, 27};
constexpr Vec2 first_star{25, 189};
constexpr Vec2 time_place{250, 190};
constexpr Vec2 skipped_place{246, 18};
constexpr Vec2 thimble_place{22, 22};
constexpr double thimble_plate = 36;
constexpr double card_thimble_size = 21;
constexpr double card_star_size = 21;
constexpr double star_pitch = 22;
constexpr double large_badge = 1.3;

constexpr std::uint32_t focus_tape = 0x25786f;
constexpr double name_width = 224;
constexpr double name_size = 19;
constexpr double time_size = 14;
constexpr double card_time_width = 166;

std::string time_against_par(std::optional<physics::Ticks> best, std::optional<physics::Ticks> par) {
  if (!par) return best ? render::clock_text(*best) : "";
  return best ? fmt::format("{} · par {}", render::clock_text(*best), render::clock_text(*par))
              : fmt::format("par {}", render::clock_text(*par));
}

}  // namespace

std::string stars_text(const Profile& profile, const formats::Campaign& pack) {
  const std::vector<std::filesystem::path> rooms = pack.every_room();
  int stars = 0;
  for (const std::filesystem::path& room : rooms) stars += profile.record(room).stars.count();
  return render::out_of(stars, storage::stars_per_room * std::ssize(rooms));
}

RoomCard::RoomCard(const Context& context, std::filesystem::path file) : file_(std::move(file)) {
  if (formats::is_campaign_file(file_)) {
    Loaded<formats::Campaign> pack = formats::load_pack(file_, Severity::warning);
    errors_ = errors_of(pack.diagnostics);
    if (!pack.value) return;
    pack_ = std::make_shared<const formats::Campaign>(std::move(*pack.value));
    room_ = room_to_show(load_to_show(pack_->rooms().front(), context.data, formats::Purpose::play));
    return;
  }
  const formats::LoadedRoom loaded = load_to_show(file_, context.data, formats::Purpose::play);
  errors_ = errors_of(loaded.diagnostics);
  room_ = room_to_show(loaded);
  if (!loaded.value) return;
  if (const storage::BestRun* const best = context.profile.best(file_, room_->plan())) best_ = best->time;
  const std::optional<storage::BestRun>& latest = context.profile.record(file_).best;
  if (!best_ && latest && context.profile.is_in_campaign(file_)) earlier_best_ = latest->time;
}

std::string RoomCard::title() const {
  if (pack_) return pack_->title;
  if (room_) return room_->plan().name;
  return printable((formats::is_campaign_file(file_) ? file_.parent_path() : file_).filename().string());
}

const std::string& RoomCard::theme() const {
  static const world::Plan usual;
  return room_ ? room_->plan().theme : usual.theme;
}

void RoomCard::draw(const Context& context, Vec2 centre, bool focused, bool is_locked) const {
  render::Graphics& graphics = context.graphics;
  const Box box = ui::box_at(centre, size);
  const Box picture{box.min + picture_place.min, box.min + picture_place.max};
  const bool playable = pack_ || is_draft() || (room_ && !is_locked && context.profile.is_open(file_));
  if (pack_) render::draw_mount(graphics, theme(), {box.min + to_card_behind, box.max + to_card_behind});
  render::draw_mount(graphics, theme(), box);
  if (focused) render::draw_focus_mark(graphics, box);
  if (room_) context.thumbnails.draw(room_, picture, !playable);
  render::draw_picture_hem(graphics, picture);
  if (!playable) {
    render::draw_badge(graphics, room_ ? render::Badge::locked : render::Badge::broken, centre_of(picture),
                       large_badge);
  }
  if (focused) render::draw_tape(graphics, ui::box_at(box.min + name_place, name_tape), focus_tape);
  render::draw_line(graphics, title(), box.min + name_place,
                    {.size = name_size, .colour = ui::ink_for(focused, playable || focused), .wrap = name_width});
  if (room() != nullptr) return draw_record(context, box);
  const std::string summary =
      pack_        ? counted(std::ssize(pack_->every_room()), "A pack of {} room  ·  {} stars",
                             "A pack of {} rooms  ·  {} stars", stars_text(context.profile, *pack_))
      : is_draft() ? counted(std::ssize(errors_), "A draft, with {} problem", "A draft, with {} problems")
                   : counted(std::ssize(errors_), "{} error", "{} errors");
  render::draw_text(graphics, summary, box.min + Vec2{name_place.x, time_place.y}, {.size = time_size});
}

void RoomCard::draw_record(const Context& context, const Box& box) const {
  render::Graphics& graphics = context.graphics;
  const storage::RoomRecord& record = context.profile.record(file_);
  Vec2 at = box.min + first_star;
  for (const bool earned : {record.stars.cleared, record.stars.unbroken, record.stars.within_par}) {
    render::draw_star(graphics, at, card_star_size, earned);
    at.x += star_pitch;
  }
  if (room_->thimble()) {
    render::draw_plate(graphics, physics::square(box.min + thimble_place, thimble_plate));
    render::draw_thimble_mark(graphics, box.min + thimble_place, card_thimble_size, record.thimble);
  }
  const std::string time = earlier_best_ ? fmt::format("{} before mending", render::clock_text(*earlier_best_))
                                         : time_against_par(best_, par_time(room_->plan()));
  render::draw_line(graphics, time, box.min + time_place,
                    {.size = time_size,
                     .colour = best_ ? render::text_ink : render::faint_ink,
                     .align = Align::right,
                     .wrap = card_time_width});
  if (record.skipped && !record.stars.cleared) {
    render::draw_badge(graphics, render::Badge::skipped, box.min + skipped_place);
  }
}

}  // namespace qs::game
