#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "quarterstitch/render/story_scenes.hpp"
#include "quarterstitch/render/widgets.hpp"
#include "runner/motion.hpp"
#include "sprites/sprite_cache.hpp"
#include "sprites/strand.hpp"
#include "story/bedroom.hpp"
#include "story/cast.hpp"
#include "story/quilt_patch.hpp"
#include "story/stagecraft.hpp"

namespace qs::render {
namespace {
namespace sewing {

// In seconds.
constexpr double fade = 0.3;
constexpr Spell placing{1.1, 1.7};
constexpr Spell stitching{1.85, 3.65};
constexpr Spell pinning{1.85, 2.55};
constexpr double admiring_time = 2;
constexpr int stitches_a_dip = 2;

// In design units, on the stage.
constexpr Box quilt_room{{180, 118}, {1100, 648}};
constexpr Box banner{{340, 14}, {940, 68}};
constexpr double shown_side = 380;
constexpr Vec2 doll_place{92, stage_floor};
constexpr double needle_lean = 32;  // Degrees.
constexpr double needle_size = 1.35;
constexpr double needle_eye = 84 * needle_size;  // From its point.

class Sewing final : public StoryScene {
 public:
  Sewing(Graphics& graphics, std::vector<QuiltPatch> patches, std::size_t index, std::string title)
      : graphics_(graphics),
        patches_(std::move(patches)),
        index_(index),
        title_(std::move(title)),
        is_sewn_(std::exchange(patches_.at(index).fastening, Fastening::missing) == Fastening::sewn),
        work_(is_sewn_ ? stitching : pinning) {}

  double seconds() const override { return work_.to + admiring_time; }

  std::vector<Beat> beats() const override {
    const int pricks = is_sewn_ ? stitches_round_a_patch / stitches_a_dip : pins_in_a_patch;
    std::vector<Beat> all;
    for (int prick = 0; prick < pricks; ++prick) {
      all.push_back({std::lerp(work_.from, work_.to, 1.0 * prick / pricks), Beat::Kind::stitch});
    }
    if (is_sewn_) all.push_back({work_.to, Beat::Kind::sewn});
    return all;
  }

  bool draw(double seconds) override {
    const QuiltLayout layout(patches_.size(),
                             {on_stage(graphics_, quilt_room.min), on_stage(graphics_, quilt_room.max)});
    const Box& place = layout.patches()[index_];
    const double after = seconds - work_.to;

    bool is_painted = draw_bare_room(graphics_);
    draw_hanger(layout.bounds());
    is_painted &= draw_story_quilt(graphics_, layout, patches_);
    draw_banner(after >= 0);
    is_painted &= draw_story_doll(graphics_, doll(after));
    draw_peeping_zipper(after);
    is_painted &= draw_patch(place, centre_of(layout.bounds()), seconds);
    if (seconds >= work_.from) draw_fastening(place, work_.share(seconds));
    if (is_sewn_) {
      draw_needle(place, seconds);
      draw_glints(graphics_, place, share_of(after, 0.9));
    }
    if (seconds > fade / 2) rehearse(graphics_);
    draw_darkness(graphics_, darkness_at(seconds, this->seconds(), fade));
    return is_painted;
  }

 private:
  /// A rod, and the loops that the quilt hangs from.
  void draw_hanger(const Box& quilt) const {
    constexpr int loops = 6;
    constexpr std::uint32_t wood = 0xb07c4c;
    const Vec2 left = quilt.min - Vec2{36, 22};
    const Vec2 right{quilt.max.x + 36, left.y};
    draw_tape(graphics_, box_around(left, right, 8), wood);
    for (const Vec2 end : {left, right}) draw_knob(graphics_, end, 36, wood);
    for (int loop = 0; loop < loops; ++loop) {
      const Vec2 top = lerp(left, right, 0.1 + 0.8 * loop / (loops - 1));
      draw_plate(graphics_, box_around(top + Vec2{-4, 2}, top + Vec2{4, 30}, 14), Plate::focused);
    }
  }

  void draw_banner(bool is_done) const {
    const Box box{on_stage(graphics_, banner.min), on_stage(graphics_, banner.max)};
    const auto sewn = std::ranges::count(patches_, Fastening::sewn, &QuiltPatch::fastening) + 1;
    const std::string outcome =
        is_sewn_ ? fmt::format("{} of {} sewn", sewn, patches_.size()) : "Pinned, until every room is cleared";
    draw_plate(graphics_, box, Plate::banner);
    draw_line(graphics_, is_done ? outcome : title_, centre_of(box),
              {.size = 28, .colour = light_ink, .wrap = box.max.x - box.min.x - 40});
  }

  DollRole doll(double after) const {
    const Act glad = graphics_.look().backdrop_motion ? Act::dancing : Act::cheering;
    return {
        .feet = on_stage(graphics_, doll_place), .act = is_sewn_ && after > 0 ? glad : Act::idling, .seconds = after};
  }

  /// It cannot help looking in, and is gone before it is caught at it.
  void draw_peeping_zipper(double after) const {
    const double peep = Spell{-0.9, -0.4}.eased(after) - Spell{1.1, 1.3}.eased(after);
    const double out = graphics_.look().backdrop_motion ? peep : std::round(peep);
    if (out <= 0) return;
    draw_story_zipper(graphics_, {.feet = {graphics_.size().x + 80 - 108 * out, on_stage(graphics_, doll_place).y},
                                  .mood = after < 0.7 ? Mood::wistful : Mood::watchful,
                                  .faces_left = true,
                                  .degrees = -20});
  }

  /// Held up to be seen, and then laid in its place.
  bool draw_patch(const Box& place, Vec2 middle, double seconds) const {
    SpriteCache& sprites = graphics_.sprites();
    const double side = place.max.x - place.min.x;
    const Sprite& laid =
        patch_sprite(graphics_, patches_[index_], side, is_sewn_ ? PatchPose::plain : PatchPose::askew);
    const double share = placing.eased(seconds);
    if (share >= 1) {
      laid.draw(sprites.pixel(centre_of(place)));
      return !laid.empty();
    }

    const Sprite& shown = patch_sprite(graphics_, patches_[index_], shown_side);
    draw_darkness(graphics_, seconds < fade ? 0 : 0.45 * (Spell{fade, 2 * fade}.eased(seconds) - share));
    if (graphics_.look().backdrop_motion) {
      shown.draw(sprites.pixel(lerp(middle, centre_of(place), share)),
                 {.size = std::lerp(1, side / shown_side, share)});
    } else {
      laid.draw(sprites.pixel(centre_of(place)), {.opacity = share});
      shown.draw(sprites.pixel(middle), {.opacity = 1 - share});
    }
    return !shown.empty() && !laid.empty();
  }

  void draw_fastening(const Box& place, double share) const {
    const int most = is_sewn_ ? stitches_round_a_patch : pins_in_a_patch;
    const int count = std::min(most, static_cast<int>(share * most) + 1);
    is_sewn_ ? draw_patch_stitches(graphics_, place, count) : draw_patch_pins(graphics_, place, count);
  }

  void draw_needle(const Box& place, double seconds) const {
    constexpr std::array colours{sewing_thread};
    constexpr int thread_points = 16;
    SpriteCache& sprites = graphics_.sprites();
    const Sprite& needle = sprites.art("story/needle", {.size = needle_size, .outline_width = 1.3});
    const double opacity =
        Spell{placing.to - 0.1, work_.from}.share(seconds) - Spell{work_.to, work_.to + 0.25}.share(seconds);
    if (opacity <= 0) return;

    const double stitches = work_.share(seconds) * stitches_round_a_patch;
    const double lift = graphics_.look().backdrop_motion ? 30 * arc(std::fmod(stitches / stitches_a_dip, 1)) : 0;
    const Vec2 along = heading((needle_lean - 90) * full_circle / 360);
    const Vec2 point = stitch_place(place, stitches) + along * lift;
    const Vec2 eye = point + along * needle_eye;
    const Vec2 last = stitch_place(place, std::max(0.0, stitches - 1));
    Path thread;
    for (int step = 0; step <= thread_points; ++step) {
      const double share = 1.0 * step / thread_points;
      thread.push_back(lerp(last, eye, share) + Vec2{1.1, 0.5} * ((52 - lift) * arc(share * share)));
    }
    draw_strand(graphics_, {0, 0}, thread, {.colours = colours, .width = 4, .opacity = opacity});
    needle.draw(sprites.pixel(point), {.opacity = opacity, .degrees = needle_lean});
  }

  Graphics& graphics_;
  std::vector<QuiltPatch> patches_;  ///< With the new one still missing.
  std::size_t index_;
  std::string title_;
  bool is_sewn_;
  Spell work_;
};

}  // namespace sewing
}  // namespace

std::unique_ptr<StoryScene> sewing_scene(Graphics& graphics, std::vector<QuiltPatch> patches, std::size_t index,
                                         std::string title) {
  return std::make_unique<sewing::Sewing>(graphics, std::move(patches), index, std::move(title));
}

}  // namespace qs::render
