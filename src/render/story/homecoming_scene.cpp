#include <algorithm>
#include <cmath>

#include "quarterstitch/render/story_scenes.hpp"
#include "quarterstitch/render/widgets.hpp"
#include "runner/motion.hpp"
#include "sprites/sprite_cache.hpp"
#include "story/bedroom.hpp"
#include "story/cast.hpp"
#include "story/quilt_patch.hpp"
#include "story/stagecraft.hpp"

namespace qs::render {
namespace {
namespace homecoming {

// In seconds.
constexpr double running_time = 21.6;
constexpr double fade = 0.8;
constexpr Spell drawing_back{1.4, 4.8};
constexpr Spell creeping_in{5.0, 5.9};
constexpr Spell noticing{5.7, 6.9};
constexpr Spell climbing{6.7, 7.3};
constexpr Spell zipping{7.7, 9.3};
constexpr Spell vaulting{8.1, 8.9};  // The zipper passes under the doll in the middle of this.
constexpr Spell rejoicing{9.3, 10.9};
constexpr Spell turning_in{10.9, 11.4};
constexpr Spell shivering{11.5, 12.4};
constexpr Spell wishing{12.3, 14.3};
constexpr Spell making_room{13.8, 14.4};
constexpr Spell hurrying{14.8, 15.2};
constexpr Spell diving{15.2, 15.75};
constexpr Spell loving{15.8, 17.4};
constexpr Spell dimming{16.7, 17.7};
constexpr Spell snoring{17.5, 19.3};

// In design units.
constexpr double close_side = 340;  // Of a patch, before the view draws back.
constexpr Vec2 doll_tucked{0, 16};
constexpr Vec2 zipper_tucked{0, 12};
constexpr double doll_side = 46;  // Of the pillow.
constexpr double zipper_side = -42;
constexpr double vault_height = 112;

class Homecoming final : public StoryScene {
 public:
  Homecoming(Graphics& graphics, std::vector<QuiltPatch> patches, std::size_t index)
      : graphics_(graphics), patches_(std::move(patches)), index_(index), magnifier_(graphics) {}

  double seconds() const override { return running_time; }

  std::vector<Beat> beats() const override {
    return {{noticing.from, Beat::Kind::startle},
            {zipping.from, Beat::Kind::zip},
            {diving.to, Beat::Kind::sewn},
            {snoring.from, Beat::Kind::snore}};
  }

  bool draw(double seconds) override {
    const Bedroom room(graphics_, patches_.size());
    const bool is_close = graphics_.look().backdrop_motion && seconds < drawing_back.to;
    const bool is_painted = is_close ? draw_from_close(room, seconds) : draw_whole(room, seconds);
    if (seconds > fade / 2) rehearse(graphics_);
    draw_darkness(graphics_, darkness_at(seconds, running_time, fade));
    return is_painted;
  }

 private:
  /// The last patch is drawn again over the enlarged picture, so that it alone is sharp.
  bool draw_from_close(const Bedroom& room, double seconds) {
    const Box& place = room.quilt().patches().at(index_);
    const double side = place.max.x - place.min.x;
    const double closest = std::clamp(close_side / side, 2.0, 3.5);
    const double zoom = std::pow(closest, 1 - drawing_back.eased(seconds));
    const Vec2 centre = lerp(centre_of(place), graphics_.size() * 0.5, (closest / zoom - 1) / (closest - 1));
    bool is_painted = true;
    const Box seen = magnifier_.draw(centre, zoom, [&] { is_painted = draw_whole(room, seconds); });
    if (patches_[index_].fastening != Fastening::sewn || zoom < 1.25) return is_painted;

    const double gain = graphics_.size().x / (seen.max.x - seen.min.x);
    const Sprite& sharp = patch_sprite(graphics_, patches_[index_], side * closest, PatchPose::stitched);
    sharp.draw(graphics_.sprites().pixel((centre_of(place) - seen.min) * gain), {.size = gain / closest});
    return is_painted && !sharp.empty();
  }

  bool draw_whole(const Bedroom& room, double seconds) const {
    const bool is_doll_in_bed = seconds > (turning_in.from + turning_in.to) / 2;
    const bool is_zipper_in_bed = seconds > (diving.from + diving.to) / 2;
    const double across = zipper_across(room, seconds);

    bool is_painted = room.draw_room();
    if (is_zipper_in_bed) draw_story_zipper(graphics_, zipper(room, across, seconds));
    if (is_doll_in_bed) draw_story_doll(graphics_, doll(room, seconds));
    is_painted &= draw_story_quilt(graphics_, room.quilt(), patches_);
    is_painted &= room.draw_zip(seconds < zipping.to ? across : room.post());
    if (!is_doll_in_bed) is_painted &= draw_story_doll(graphics_, doll(room, seconds));
    if (!is_zipper_in_bed && seconds > creeping_in.from) draw_story_zipper(graphics_, zipper(room, across, seconds));

    draw_glints(graphics_, room.quilt().bounds(), rejoicing.share(seconds));
    draw_feeling(graphics_, "alarm", room.on_zip(74) - Vec2{0, 130}, noticing.share(seconds));
    draw_feeling(graphics_, "chill", room.on_zip(room.post()) - Vec2{0, 56}, shivering.share(seconds));
    draw_feeling(graphics_, "wish", room.on_zip(room.post() + 56) - Vec2{0, 108}, wishing.share(seconds));
    draw_feeling(graphics_, "love", room.on_zip(-6) - Vec2{0, 140}, loving.share(seconds));
    draw_night(room, seconds);
    return is_painted;
  }

  void draw_night(const Bedroom& room, double seconds) const {
    const double darkness = 0.22 * dimming.eased(seconds);
    draw_darkness(graphics_, darkness);
    const Vec2 snore = room.on_zip(zipper_side - 8) - Vec2{0, 138};
    draw_snore(graphics_, snore, snoring.share(seconds));
    if (seconds >= snoring.to) {
      draw_text(graphics_, "ip.", snore + Vec2{70, -14}, {.size = 44, .colour = light_ink, .align = Align::left});
    }
  }

  static double zipper_across(const Bedroom& room, double seconds) {
    const double bedside = -room.post() + Bedroom::leap_length;
    if (seconds < climbing.from) return std::lerp(room.wings(), bedside, creeping_in.share(seconds));
    if (seconds < zipping.from) return std::lerp(bedside, -room.post(), climbing.share(seconds));
    if (seconds < hurrying.from) return std::lerp(-room.post(), room.post(), zipping.share(seconds));
    return std::lerp(room.post(), zipper_side, Spell{hurrying.from, diving.to}.share(seconds));
  }

  ZipperRole zipper(const Bedroom& room, double across, double seconds) const {
    ZipperRole role{.feet = room.on_way_out(across), .seconds = seconds, .faces_left = seconds < zipping.to + 0.3};
    if (creeping_in.holds(seconds) || zipping.holds(seconds) || hurrying.holds(seconds)) {
      role.mood = Mood::running;
    } else if (climbing.holds(seconds) || diving.holds(seconds)) {
      role.mood = Mood::leaping;
    } else if (seconds < climbing.from || Spell{turning_in.to, making_room.to}.holds(seconds)) {
      role.mood = Mood::wistful;
    } else if (seconds >= loving.from + 0.5) {
      role.mood = Mood::asleep;
      role.degrees = 7;
    }
    if (shivering.holds(seconds) && graphics_.look().shake) role.feet.x += 2.5 * std::sin(seconds * 70);
    const double dive = diving.share(seconds);
    role.feet += zipper_tucked * dive - Vec2{0, 70 * arc(dive)};
    return role;
  }

  DollRole doll(const Bedroom& room, double seconds) const {
    const double settled = turning_in.share(seconds);
    const double height = vault_height * arc(vaulting.share(seconds)) + 56 * arc(settled);
    DollRole role{.feet = room.on_zip(doll_side * making_room.eased(seconds)) + doll_tucked * settled - Vec2{0, height},
                  .seconds = seconds - rejoicing.from,
                  .faces_left = seconds > wishing.from + 0.6};
    if (vaulting.holds(seconds) || turning_in.holds(seconds)) {
      role.act = Act::floating;
    } else if (rejoicing.holds(seconds)) {
      role.act = graphics_.look().backdrop_motion ? Act::dancing : Act::cheering;
    } else if (Spell{making_room.to, diving.to}.holds(seconds)) {
      role.act = Act::cheering;
    } else if (seconds >= loving.from + 0.8) {
      role.act = Act::blinking;
      role.degrees = -10;
    }
    return role;
  }

  Graphics& graphics_;
  std::vector<QuiltPatch> patches_;
  std::size_t index_;
  Magnifier magnifier_;
};

}  // namespace homecoming
}  // namespace

std::unique_ptr<StoryScene> homecoming_scene(Graphics& graphics, std::vector<QuiltPatch> patches, std::size_t index) {
  return std::make_unique<homecoming::Homecoming>(graphics, std::move(patches), index);
}

}  // namespace qs::render
