#pragma once

#include <filesystem>
#include <memory>

#include "quarterstitch/physics/vec2.hpp"
#include "quarterstitch/render/look.hpp"
#include "quarterstitch/render/sdl.hpp"

namespace qs::jobs {
class Workers;
}

namespace qs::render {

using physics::Vec2;

/// Everything is laid out in design units: the pixels of a 1280 x 720 window, and the px of the simulation.
inline constexpr Vec2 design_size{1280, 720};

/// A tile is never drawn smaller than this many pixels, however little then fits.
inline constexpr int smallest_tile = 4;

inline constexpr unsigned chunks_in_a_screen = 8;

class SpriteCache;

/// Somewhere to draw: a renderer, its size, and the sprites and lettering made for that size. It must outlive
/// everything that draws with it, and the renderer must outlive it.
class Graphics {
 public:
  /// `assets` is the folder that holds `art` and `themes`. Drawing throws `std::runtime_error`, naming the file, when
  /// something in it is missing or broken. `extent` is what must fit in the output, in design units. With no
  /// `most_helpers`, everything is painted on the calling thread.
  Graphics(SDL_Renderer* renderer, std::filesystem::path assets, Vec2 extent = design_size,
           unsigned most_helpers = chunks_in_a_screen);
  /// For a picture within another's, at a scale of its own. It shares the other's threads, and is never watched.
  Graphics(const Graphics& outer, Vec2 extent);

  ~Graphics();
  Graphics(const Graphics&) = delete;
  Graphics& operator=(const Graphics&) = delete;

  /// Call before drawing each frame: follows the output's size. While a watched window is being dragged to a new
  /// size, the scale follows in steps, a few times a second, and in between the window shows a little more or less.
  void begin_frame();

  /// Show it every event: after a lost device, textures are made again.
  void handle(const SDL_Event& event);

  /// Whether it has been shown a window's event. A frame on time then matters more than a finished one.
  bool is_watched() const { return watched_; }

  /// Says that this frame is unfinished, by queueing `SDL_WINDOWEVENT_EXPOSED`, so that even a still screen is redrawn.
  void ask_for_frame() const;

  SDL_Renderer* renderer() const { return renderer_; }
  const std::filesystem::path& assets() const { return assets_; }

  /// The output, in pixels.
  int width() const { return width_; }
  int height() const { return height_; }

  /// Pixels to a design unit: about the most at which the extent fits.
  double scale() const { return scale_; }

  /// The output in design units. A window of another shape than 16:9 shows more, never bars.
  Vec2 size() const { return {width_ / scale_, height_ / scale_}; }

  /// How things are drawn. A change shows in the next frame.
  const Look& look() const { return look_; }
  void set_look(Look look) { look_ = std::move(look); }

  /// Changes whenever textures made earlier are of no more use.
  int generation() const { return generation_; }

  /// How often the renderer has lost its textures, whatever their scale.
  int losses() const { return losses_; }

  /// For the module's own drawing code.
  SpriteCache& sprites() { return *sprites_; }
  jobs::Workers& prompt_workers() { return *prompt_workers_; }  ///< For small things that a frame is going without.
  jobs::Workers& patient_workers() { return *patient_workers_; }

 private:
  void start_afresh();

  SDL_Renderer* renderer_;
  std::filesystem::path assets_;
  Vec2 extent_;
  Look look_;
  int width_ = 0;
  int height_ = 0;
  double scale_ = 0;
  int generation_ = 0;
  int losses_ = 0;
  bool watched_ = false;
  Uint64 next_rescale_ = 0;  ///< The earliest, on SDL's clock.
  std::shared_ptr<jobs::Workers> prompt_workers_;
  std::shared_ptr<jobs::Workers> patient_workers_;
  std::unique_ptr<SpriteCache> sprites_;
};

}  // namespace qs::render
