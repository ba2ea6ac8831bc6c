#pragma once

#include <filesystem>
#include <functional>
#include <future>
#include <map>
#include <string>

#include "quarterstitch/render/paint/fabric.hpp"
#include "quarterstitch/render/panel.hpp"
#include "sprites/cut.hpp"
#include "sprites/sprite.hpp"

namespace qs::render {

class Lettering;
class SceneryKit;
class Workers;
struct TrailStyle;

using PendingKit = std::shared_future<std::shared_ptr<const SceneryKit>>;

/// Makes sprites for one renderer at one scale, each when it is first asked for, and keeps them. A sprite that it hands
/// out is good until the next frame begins.
class Workshop {
 public:
  Workshop(SDL_Renderer* renderer, std::filesystem::path assets, double scale);
  ~Workshop();

  /// A drawing, named by its path under `assets/art` without the `.svg`.
  const Sprite& art(std::string_view name, const Cut& cut = {});

  /// Starts sewing a drawing in each of these poses on other threads, so that `art` need not stop a frame to do it.
  /// `poses` is called only the first time for each cut.
  void sew_ahead(std::string_view name, const Cut& cut, const std::function<std::vector<Pose>()>& poses);

  /// A trail, named by its file under `assets/art/trails` without the `.trail.json`.
  const TrailStyle& trail(const std::string& name);

  /// Wrapped text, anchored at its middle.
  const Sprite& text(std::string_view words, const TextStyle& style);

  /// As `text`, but cut short instead of wrapped.
  const Sprite& line(std::string_view words, const TextStyle& style);

  /// Any other picture. `key` must tell it from every other.
  const Sprite& keep(const std::string& key, const std::function<Canvas()>& paint);

  /// A theme at this scale, made ready on another thread. The last one asked for is kept.
  PendingKit kit(const std::string& theme);

  /// Between frames: when text and panels pile up, drops those that the last frame did not use.
  void tidy();

  const Loom& loom() const { return loom_; }

  /// The nearest pixel to a point in design units.
  SDL_Point pixel(Vec2 point) const;

  /// In design units.
  Vec2 size_of(const Sprite& sprite) const;

 private:
  struct Artwork;
  struct Kept {
    Sprite sprite;
    bool used = true;
  };

  Artwork& artwork(std::string_view name);

  SDL_Renderer* renderer_;
  std::filesystem::path assets_;
  Loom loom_;
  std::unique_ptr<Lettering> lettering_;
  std::map<std::string, std::unique_ptr<Artwork>, std::less<>> artworks_;
  std::map<std::string, Kept> kept_;
  std::string kit_theme_;
  PendingKit kit_;
  std::map<std::string, std::unique_ptr<const TrailStyle>> trails_;
  std::unique_ptr<Workers> workers_;  ///< Last, so that they stop before what they use is gone.
};

}  // namespace qs::render
