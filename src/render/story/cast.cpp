#include "story/cast.hpp"

#include <algorithm>
#include <cmath>

#include "quarterstitch/render/widgets.hpp"
#include "runner/motion.hpp"
#include "sprites/sprite_cache.hpp"
#include "story/stagecraft.hpp"

namespace qs::render {
namespace {

constexpr double story_doll_size = 2.6;
constexpr Vec2 feet_to_neck{0, -16 * story_doll_size};
constexpr double story_zipper_size = 1.2;
constexpr int zipper_strides = 6;    // Poses in a cycle,
constexpr double zipper_pace = 4.5;  // and cycles a second.

Pose story_pose(Act act, double seconds) {
  if (act == Act::dancing) return dance_pose(seconds);
  return pose_of(act, act == Act::running ? seconds * 2.6 : 0);
}

std::vector<Pose> story_poses() {
  std::vector<Pose> poses;
  const auto add = [&](Act act, double seconds) {
    Pose pose = story_pose(act, seconds);
    if (std::ranges::find(poses, pose) == poses.end()) poses.push_back(std::move(pose));
  };
  for (const Act act : {Act::idling, Act::blinking, Act::startled, Act::cheering, Act::floating, Act::landing}) {
    add(act, 0);
  }
  for (const Act act : {Act::dancing, Act::running}) {
    for (int step = 0; step < 50; ++step) add(act, step * 0.02);
  }
  return poses;
}

Pose zipper_pose(Mood mood, double seconds) {
  constexpr Vec2 hidden{0, 1000};  // Out of the drawing's box.
  const double stride = std::floor(seconds * zipper_pace * zipper_strides);
  const double swing = std::sin(full_circle * std::fmod(stride, zipper_strides) / zipper_strides);
  switch (mood) {
    case Mood::asleep: return {{"whites", hidden}, {"pupils", hidden}, {"brows", hidden}};
    case Mood::wistful: return {{"lids", hidden}, {"pupils", {2.2, 2.4}}, {"near-leg", {3, 0}}, {"far-leg", {-3, 0}}};
    case Mood::watchful: return {{"lids", hidden}, {"brows", hidden}, {"pupils", {3, 0}}};
    case Mood::running:
      return {{"lids", hidden},
              {"brows", hidden},
              {"pupils", {3, 0}},
              {"near-leg", {}, 55 * swing},
              {"far-leg", {}, -55 * swing},
              {"pull", {}, 48 + 16 * swing}};
    default:
      return {{"whites", hidden},   {"pupils", hidden},   {"brows", hidden},
              {"near-leg", {}, 50}, {"far-leg", {}, -50}, {"pull", {}, 70}};
  }
}

std::vector<Pose> zipper_poses() {
  std::vector<Pose> poses;
  for (const Mood mood : {Mood::watchful, Mood::wistful, Mood::leaping, Mood::asleep})
    poses.push_back(zipper_pose(mood, 0));
  for (int stride = 0; stride < zipper_strides; ++stride) {
    poses.push_back(zipper_pose(Mood::running, (stride + 0.5) / (zipper_pace * zipper_strides)));
  }
  return poses;
}

SpriteOptions doll_options(bool faces_left) {
  return {.mirrored = faces_left, .size = story_doll_size, .outline_width = 1.7};
}

SpriteOptions zipper_options(bool faces_left) {
  return {.mirrored = faces_left, .size = story_zipper_size, .outline_width = 1.6};
}

std::string story_doll(const Graphics& graphics) {
  return "dolls/" + (graphics.look().doll.empty() ? "tuft" : graphics.look().doll);
}

bool draw_posed(Graphics& graphics, const std::string& drawing, SpriteOptions options, Pose resting, Pose pose, Vec2 at,
                double degrees) {
  SpriteCache& sprites = graphics.sprites();
  options.pose = std::move(resting);
  const Sprite& stand_in = sprites.art(drawing, options);
  options.pose = std::move(pose);
  const Sprite& posed = sprites.art(drawing, options);
  (posed.empty() ? stand_in : posed).draw(sprites.pixel(at), {.degrees = degrees});
  return !stand_in.empty() && !posed.empty();
}

}  // namespace

void rehearse(Graphics& graphics) {
  SpriteCache& sprites = graphics.sprites();
  for (const bool faces_left : {false, true})
    sprites.sew_ahead("story/zipper", zipper_options(faces_left), zipper_poses);
  sprites.sew_ahead(story_doll(graphics), doll_options(false), story_poses);
  sprites.sew_ahead(story_doll(graphics), doll_options(true), [] {
    return std::vector{pose_of(Act::idling), pose_of(Act::cheering), pose_of(Act::blinking)};
  });
}

bool draw_story_doll(Graphics& graphics, const DollRole& role) {
  return draw_posed(graphics, story_doll(graphics), doll_options(role.faces_left), pose_of(Act::idling),
                    story_pose(role.act, role.seconds), role.feet + feet_to_neck, role.degrees);
}

bool draw_story_zipper(Graphics& graphics, const ZipperRole& role) {
  return draw_posed(graphics, "story/zipper", zipper_options(role.faces_left), zipper_pose(Mood::watchful, 0),
                    zipper_pose(role.mood, role.seconds), role.feet, role.degrees);
}

void draw_feeling(Graphics& graphics, const std::string& name, Vec2 at, double share) {
  SpriteCache& sprites = graphics.sprites();
  const Sprite& feeling = sprites.art("story/" + name, {.size = 1.25, .outline_width = 1.4});  // Sewn before its cue.
  if (share <= 0 || share >= 1) return;
  const double out = graphics.look().backdrop_motion ? ease_out(Spell{0, 0.18}.share(share)) : 1;
  feeling.draw(sprites.pixel(at + Vec2{0, 20 * (1 - out)}), {.opacity = 1 - Spell{0.8, 1}.share(share), .size = out});
}

void draw_snore(Graphics& graphics, Vec2 from, double share, double opacity) {
  constexpr int letters = 3;
  constexpr Vec2 step{28, -7};
  SpriteCache& sprites = graphics.sprites();
  for (int letter = 0; letter < letters; ++letter) {
    const double shown = std::clamp(share * letters - letter, 0.0, 0.5) * 2;
    const double lag = graphics.look().backdrop_motion ? 0.6 * (1 - ease_out(shown)) : 0;
    sprites.text("z", {.size = 28.0 + 8 * letter, .colour = light_ink})
        .draw(sprites.pixel(from + step * (letter - lag)), {.opacity = shown * opacity});
  }
}

}  // namespace qs::render
