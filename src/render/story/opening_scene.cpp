#include <cmath>

#include "quarterstitch/render/story_scenes.hpp"
#include "runner/motion.hpp"
#include "sprites/sprite_cache.hpp"
#include "story/bedroom.hpp"
#include "story/cast.hpp"
#include "story/quilt_patch.hpp"
#include "story/stagecraft.hpp"

namespace qs::render {
namespace {
namespace opening {

// In seconds.
constexpr double running_time = 9.8;
constexpr double fade = 0.6;
constexpr Spell snoring{0.3, 1.9};
constexpr Spell shivering{0.9, 1.5};
constexpr Spell longing{1.5, 2.3};
constexpr Spell glancing{2.3, 2.7};
constexpr Spell unzipping{3.0, 4.2};
constexpr Spell loosening{4.0, 5.7};  // From the first patch's leaving to the last's.
constexpr double flight_time = 0.85;
constexpr Spell waking{5.3, 5.75};
constexpr Spell starting_up{5.75, 6.45};
constexpr Spell looking_back{6.75, 7.3};
constexpr double chase_start = 7.6;

// In design units.
constexpr double chase_speed = 480;
constexpr Vec2 into_bed{0, 16};
constexpr double start_height = 80;

class Opening final : public StoryScene {
 public:
  Opening(Graphics& graphics, std::vector<QuiltPatch> patches) : graphics_(graphics), patches_(std::move(patches)) {}

  double seconds() const override { return running_time; }

  std::vector<Beat> beats() const override {
    return {{unzipping.from, Beat::Kind::unzip},
            {loosening.from + 0.4, Beat::Kind::scatter},
            {starting_up.from, Beat::Kind::startle}};
  }

  bool draw(double seconds) override {
    const Bedroom room(graphics_, patches_.size());
    const double across = zipper_across(room, seconds);
    const bool is_in_bed = seconds < starting_up.from + 0.2;
    for (std::size_t index = 0; index < patches_.size(); ++index) {
      patches_[index].fastening = flown(room, index, seconds) > 0 ? Fastening::missing : Fastening::sewn;
    }

    bool is_painted = room.draw_room();
    if (is_in_bed) is_painted &= draw_story_doll(graphics_, doll(room, seconds));
    is_painted &= draw_story_quilt(graphics_, room.quilt(), patches_);
    is_painted &= room.draw_zip(across);
    for (std::size_t index = 0; index < patches_.size(); ++index) draw_flight(room, index, flown(room, index, seconds));
    if (across < room.wings()) is_painted &= draw_story_zipper(graphics_, zipper(room, across, seconds));
    if (!is_in_bed) draw_story_doll(graphics_, doll(room, seconds));

    if (seconds < waking.from) {
      draw_snore(graphics_, room.on_zip(54) - Vec2{0, 138}, snoring.share(seconds), 1 - loosening.share(seconds + 0.4));
    }
    draw_feeling(graphics_, "chill", room.on_zip(room.post()) - Vec2{0, 56},
                 Spell{shivering.from - 0.2, longing.to}.share(seconds));
    draw_feeling(graphics_, "alarm", room.on_zip(84) - Vec2{0, 140},
                 Spell{starting_up.from, chase_start}.share(seconds));
    if (seconds > fade / 2) rehearse(graphics_);
    draw_darkness(graphics_, darkness_at(seconds, running_time, fade));
    return is_painted;
  }

 private:
  static double zipper_across(const Bedroom& room, double seconds) {
    const double speed = -2 * room.post() / (unzipping.to - unzipping.from);
    return room.post() + std::max(0.0, seconds - unzipping.from) * speed;
  }

  ZipperRole zipper(const Bedroom& room, double across, double seconds) const {
    ZipperRole role{.feet = room.on_way_out(across), .mood = Mood::wistful, .seconds = seconds};
    if (seconds >= unzipping.from) {
      role.mood = room.is_mid_leap(across) ? Mood::leaping : Mood::running;
      role.degrees = 8;
    } else if (seconds >= longing.to) {
      role.mood = Mood::watchful;
      role.faces_left = glancing.holds(seconds);
    } else if (seconds < shivering.from) {
      role.mood = Mood::asleep;
    } else if (shivering.holds(seconds) && graphics_.look().shake) {
      role.feet.x += 2.5 * std::sin(seconds * 70);
    }
    return role;
  }

  static DollRole doll(const Bedroom& room, double seconds) {
    if (seconds < waking.from) return {.feet = room.on_zip(0) + into_bed, .act = Act::blinking, .degrees = -9};
    if (seconds < starting_up.to) {
      const double share = starting_up.share(seconds);
      return {.feet = room.on_zip(0) + into_bed * (1 - share) - Vec2{0, start_height * arc(share)},
              .act = share > 0 ? Act::startled : Act::idling};
    }
    if (seconds < chase_start) {
      return {.feet = room.on_zip(0),
              .act = seconds < starting_up.to + 0.12 ? Act::landing : Act::idling,
              .faces_left = looking_back.holds(seconds)};
    }
    const double across = (seconds - chase_start) * chase_speed;
    return {.feet = room.on_way_out(across),
            .act = room.is_mid_leap(across) ? Act::floating : Act::running,
            .seconds = seconds};
  }

  /// How far a patch has gone, from 0 to 1. They come loose from the top left, in the zipper's wake.
  static double flown(const Bedroom& room, std::size_t index, double seconds) {
    const Box& quilt = room.quilt().bounds();
    const Vec2 place = centre_of(room.quilt().patches()[index]);
    const double order =
        0.75 * Spell{quilt.min.x, quilt.max.x}.share(place.x) + 0.25 * Spell{quilt.min.y, quilt.max.y}.share(place.y);
    return share_of(seconds - std::lerp(loosening.from, loosening.to, order), flight_time);
  }

  void draw_flight(const Bedroom& room, std::size_t index, double share) const {
    if (share <= 0 || share >= 1) return;
    const Box& place = room.quilt().patches()[index];
    const Sprite& patch = patch_sprite(graphics_, patches_[index], place.max.x - place.min.x);
    SpriteCache& sprites = graphics_.sprites();
    if (!graphics_.look().backdrop_motion) return patch.draw(sprites.pixel(centre_of(place)), {.opacity = 1 - share});

    // Each is tossed out from the quilt's middle, and then caught by a wind.
    const double whim = std::sin(2.4 * static_cast<double>(index + 1));
    const Vec2 outward = centre_of(place) - centre_of(room.quilt().bounds());
    const Vec2 gust{outward.x * 1.3 + 260 * whim, -520 + outward.y * 0.6};
    patch.draw(sprites.pixel(centre_of(place) + outward * (0.3 * share) + gust * (share * share)),
               {.opacity = 1 - Spell{0.75, 1}.share(share),
                .degrees = std::copysign(70 + 60 * std::abs(whim), whim) * share,
                .size = 1 - 0.5 * share});
  }

  Graphics& graphics_;
  std::vector<QuiltPatch> patches_;
};

}  // namespace opening
}  // namespace

std::unique_ptr<StoryScene> opening_scene(Graphics& graphics, std::vector<QuiltPatch> patches) {
  return std::make_unique<opening::Opening>(graphics, std::move(patches));
}

}  // namespace qs::render
