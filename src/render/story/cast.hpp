#pragma once

#include "quarterstitch/render/graphics.hpp"
#include "runner/poses.hpp"

// The two who act the story. Each is placed by its feet, in design units. Their poses are sewn on other threads: one
// that is late has a stand-in, and drawing returns false until even that is ready.
namespace qs::render {

/// Has every pose sewn ahead. Call it once the scene is under way, so that they do not hold up its first picture.
void rehearse(Graphics& graphics);

struct DollRole {
  Vec2 feet;
  Act act = Act::idling;
  double seconds = 0;  ///< Into the act.
  bool faces_left = false;
  double degrees = 0;  ///< Clockwise, about its neck.
};

/// The doll that the player has chosen.
bool draw_story_doll(Graphics& graphics, const DollRole& role);

enum class Mood : std::uint8_t { asleep, watchful, wistful, running, leaping };

struct ZipperRole {
  Vec2 feet;
  Mood mood = Mood::watchful;
  double seconds = 0;  ///< Into the mood.
  bool faces_left = false;
  double degrees = 0;  ///< Clockwise, about its feet.
};

bool draw_story_zipper(Graphics& graphics, const ZipperRole& role);

/// A drawing from `art/story` that pops up over a head, stays, and fades as `share` goes from 0 to 1.
void draw_feeling(Graphics& graphics, const std::string& name, Vec2 at, double share);

/// A sleeper's snore, a letter at a time, as `share` goes from 0 to 1.
void draw_snore(Graphics& graphics, Vec2 from, double share, double opacity = 1);

}  // namespace qs::render
