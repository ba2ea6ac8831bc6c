#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <unordered_map>

#include "quarterstitch/jobs/job.hpp"
#include "quarterstitch/render/paint.hpp"
#include "quarterstitch/render/panel.hpp"
#include "sprites/sprite.hpp"
#include "sprites/sprite_options.hpp"

namespace qs::render {

class Lettering;
class SceneryKit;

struct TrailStyle;

using PendingKit = jobs::Job<std::shared_ptr<const SceneryKit>>;

/// Makes sprites for one renderer at one scale, each when it is first asked for, and keeps them. A sprite that it hands
/// out is good until the next frame begins.
///
/// While someone is watching, a frame spends only a few milliseconds on making them. One that is large, or comes after
/// that, is made on another thread or in a later frame, and is empty until then.
class SpriteCache {
 public:
  explicit SpriteCache(Graphics& graphics);
  ~SpriteCache();

  /// A drawing, named by its path under `assets/art` without the `.svg`.
  const Sprite& art(std::string_view name, const SpriteOptions& options = {});

  /// Where such a drawing lies about its origin, in px.
  Box view_box(std::string_view name);

  /// Starts sewing a drawing in each of these poses on other threads, so that `art` need not stop a frame to do it.
  /// `poses` is called only the first time for each set of options.
  void sew_ahead(std::string_view name, const SpriteOptions& options, const std::function<std::vector<Pose>()>& poses);

  /// A trail, named by its file under `assets/art/trails` without the `.trail.json`.
  const TrailStyle& trail(const std::string& name);

  /// Whether a caller that does not measure a text can do without it for a frame.
  enum class Need : bool { now, soon };

  /// Wrapped text, anchored at its middle.
  const Sprite& text(std::string_view words, const TextStyle& style, Need need = Need::now);

  /// As `text`, but cut short instead of wrapped.
  const Sprite& line(std::string_view words, const TextStyle& style, Need need = Need::now);

  /// Any other small picture, made at once. `key` must tell it from every other. An opaque one is quicker to draw.
  const Sprite& keep(const std::string& key, const std::function<Canvas()>& paint, bool is_opaque = false);

  struct Cloth {
    PixelRect area;
    /// It may be called on another thread, and later, so it must own all that it uses.
    std::function<void(Canvas&, const Loom&)> paint;
    bool is_opaque = false;
  };

  /// The same for one of any size, which may come late.
  const Sprite& order(const std::string& key, Cloth cloth);

  /// A theme at this scale, made by the first thread to need it. The last one asked for is kept.
  PendingKit kit(const std::string& theme);

  /// Between frames: when text and panels pile up, drops those that the last frame did not use.
  void begin_frame();

  const Loom& loom() const { return loom_.get(); }
  bool has_loom() const { return loom_.is_done(); }

  /// The nearest pixel to a point in design units.
  SDL_Point pixel(Vec2 point) const;

  /// In design units.
  Vec2 size_of(const Sprite& sprite) const;

 private:
  struct Artwork;
  struct Kept {
    Sprite sprite;
    jobs::Job<Canvas> picture{};  ///< Empty once there is a sprite.
    std::uint64_t used_in = 0;    ///< The frame.
  };

  Artwork& artwork(std::string_view name);
  const Sprite& lettered(const std::string& key, Need need, const std::function<Canvas(Lettering&)>& letter);
  bool has_time() const;
  void collect(jobs::Job<Canvas>& picture, Sprite& sprite, bool is_large, bool is_opaque = false);
  void go_without();

  Graphics& graphics_;
  std::chrono::steady_clock::duration spent_{};  ///< On making sprites, in this frame.
  bool is_unfinished_ = false;
  double scale_;
  jobs::Job<Loom> loom_;  ///< Strung on another thread, if one gets to it before it is needed.
  std::unique_ptr<Lettering> lettering_;
  std::map<std::string, std::unique_ptr<Artwork>, std::less<>> artworks_;
  std::unordered_map<std::string, Kept> kept_;

  std::uint64_t frame_ = 0;
  std::string kit_theme_;
  PendingKit kit_;
  std::map<std::string, std::unique_ptr<const TrailStyle>> trails_;
};

}  // namespace qs::render
