#include "sprites/sprite_cache.hpp"

#include <algorithm>
#include <cmath>
#include <list>
#include <utility>

#include "quarterstitch/render/scenery/scenery.hpp"
#include "sprites/lettering.hpp"
#include "sprites/sewing.hpp"
#include "sprites/trail_style.hpp"

namespace qs::render {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::chrono::milliseconds time_for_making{3};  // In a frame.
constexpr int most_pixels_at_once = 24'000;              // Of cloth: about a millisecond's worth.
constexpr double largest_sewn_at_once = 12'000;          // px squared, of a drawing: more than any part of a room.
constexpr double most_kept_area = design_size.x * design_size.y;  // In design units, so that it grows with the window.
constexpr std::uint64_t frames_between_looks = 8;  // For idle ones. A trail alone keeps thousands of sprites.

std::string key_of(std::string_view words, const TextStyle& style) {
  return std::to_string(std::lround(style.size * 10)) + " " + std::to_string(style.colour) + " " +
         std::to_string(static_cast<int>(style.align)) + " " + std::to_string(std::lround(style.wrap)) + " " +
         std::string(words);
}

Sprite sprite_of(const Canvas& canvas, const Graphics& graphics, bool is_opaque) {
  return is_opaque ? Sprite::opaque(graphics.renderer(), canvas) : Sprite(graphics.renderer(), canvas);
}

/// Adds the time that it lives to a total.
class Stopwatch {
 public:
  explicit Stopwatch(Clock::duration& total) : total_(total) {}
  Stopwatch(const Stopwatch&) = delete;
  Stopwatch& operator=(const Stopwatch&) = delete;
  ~Stopwatch() { total_ += Clock::now() - start_; }

 private:
  Clock::duration& total_;
  Clock::time_point start_ = Clock::now();
};

}  // namespace

struct SpriteCache::Artwork {
  struct Version {
    SpriteOptions options;
    jobs::Job<Canvas> sewing;  ///< Empty once there is a sprite.
    Sprite sprite;
  };

  std::shared_ptr<const Pattern> pattern;
  std::list<Version> versions;
  std::vector<SpriteOptions> ordered;  ///< The options whose poses are being sewn ahead.

  Version& version(const SpriteOptions& options, const jobs::Job<Loom>& loom) {
    for (Version& each : versions) {
      if (each.options == options) return each;
    }
    versions.push_back({options, jobs::Job<Canvas>::of([drawing = pattern, options, loom] {
                          return sew(*drawing, options, loom.get());
                        })});
    return versions.back();
  }
};

SpriteCache::SpriteCache(Graphics& graphics)
    : graphics_(graphics),
      scale_(graphics.scale()),
      loom_(jobs::Job<Loom>::of([scale = scale_] { return Loom(scale); })) {
  loom_.queue(graphics.prompt_workers(), jobs::Turn::next);
}

SpriteCache::~SpriteCache() = default;

SpriteCache::Artwork& SpriteCache::artwork(std::string_view name) {
  auto found = artworks_.find(name);
  if (found == artworks_.end()) {
    std::filesystem::path file = graphics_.assets() / "art" / (std::string(name) + ".svg");
    Artwork artwork{std::make_shared<const Pattern>(file.make_preferred())};
    found = artworks_.emplace(name, std::make_unique<Artwork>(std::move(artwork))).first;
  }
  return *found->second;
}

const Sprite& SpriteCache::art(std::string_view name, const SpriteOptions& options) {
  Artwork& drawing = artwork(name);
  Artwork::Version& version = drawing.version(options, loom_);
  if (version.sewing) {
    const Vec2 size = (drawing.pattern->view_box().max - drawing.pattern->view_box().min) * options.size;
    collect(version.sewing, version.sprite, size.x * size.y > largest_sewn_at_once);
  }
  return version.sprite;
}

Box SpriteCache::view_box(std::string_view name) { return artwork(name).pattern->view_box(); }

bool SpriteCache::has_time() const { return !graphics_.is_watched() || spent_ < time_for_making; }

void SpriteCache::go_without() {
  if (!std::exchange(is_unfinished_, true)) graphics_.ask_for_frame();
}

void SpriteCache::collect(jobs::Job<Canvas>& picture, Sprite& sprite, bool is_large, bool is_opaque) {
  if (graphics_.is_watched() && !picture.is_done() && (is_large || !has_time())) {
    picture.queue(graphics_.prompt_workers(), jobs::Turn::last);
    return go_without();
  }
  const Stopwatch stopwatch(spent_);
  sprite = sprite_of(picture.get(), graphics_, is_opaque);
  picture = {};
}

void SpriteCache::sew_ahead(std::string_view name, const SpriteOptions& options,
                            const std::function<std::vector<Pose>()>& poses) {
  Artwork& drawing = artwork(name);
  if (std::find(drawing.ordered.begin(), drawing.ordered.end(), options) != drawing.ordered.end()) return;
  drawing.ordered.push_back(options);

  SpriteOptions posed = options;
  for (Pose& pose : poses()) {
    posed.pose = std::move(pose);
    const jobs::Job<Canvas>& sewing = drawing.version(posed, loom_).sewing;
    if (sewing) sewing.queue(graphics_.patient_workers(), jobs::Turn::last);
  }
}

const TrailStyle& SpriteCache::trail(const std::string& name) {
  std::unique_ptr<const TrailStyle>& style = trails_[name];
  if (style == nullptr) {
    style =
        std::make_unique<TrailStyle>(load_trail_style(graphics_.assets() / "art" / "trails" / (name + ".trail.json")));
  }
  return *style;
}

const Sprite& SpriteCache::text(std::string_view words, const TextStyle& style, Need need) {
  return lettered("text " + key_of(words, style), need,
                  [&](Lettering& lettering) { return lettering.embroider(words, style); });
}

const Sprite& SpriteCache::line(std::string_view words, const TextStyle& style, Need need) {
  return lettered("line " + key_of(words, style), need, [&](Lettering& lettering) {
    TextStyle unwrapped = style;
    unwrapped.wrap *= 2;
    return lettering.embroider(lettering.shortened(words, style), unwrapped);
  });
}

/// SDL_ttf is for one thread only, so lettering is never handed on, and a cache that letters nothing never starts
/// it.
const Sprite& SpriteCache::lettered(const std::string& key, Need need,
                                    const std::function<Canvas(Lettering&)>& letter) {
  static const Sprite nothing;
  if (need == Need::soon && !has_time() && !kept_.contains(key)) {
    go_without();
    return nothing;
  }
  return keep(key, [&] {
    if (lettering_ == nullptr) lettering_ = std::make_unique<Lettering>(scale_);
    return letter(*lettering_);
  });
}

const Sprite& SpriteCache::keep(const std::string& key, const std::function<Canvas()>& paint, bool is_opaque) {
  auto found = kept_.find(key);
  if (found == kept_.end()) {
    const Stopwatch stopwatch(spent_);
    found = kept_.emplace(key, Kept{sprite_of(paint(), graphics_, is_opaque)}).first;
  }
  found->second.used_in = frame_;
  return found->second.sprite;
}

const Sprite& SpriteCache::order(const std::string& key, Cloth cloth) {
  const auto [entry, is_new] = kept_.try_emplace(key);
  Kept& kept = entry->second;
  kept.used_in = frame_;
  if (is_new) {
    kept.picture = jobs::Job<Canvas>::of([area = cloth.area, paint = std::move(cloth.paint), loom = loom_] {
      Canvas canvas(area, loom.get().scale());
      paint(canvas, loom.get());
      return canvas;
    });
  }
  if (kept.picture)
    collect(kept.picture, kept.sprite, cloth.area.width * cloth.area.height > most_pixels_at_once, cloth.is_opaque);
  return kept.sprite;
}

PendingKit SpriteCache::kit(const std::string& theme) {
  if (!kit_ || theme != kit_theme_) {
    kit_theme_ = theme;
    kit_ = PendingKit::of([assets = graphics_.assets(), theme, scale = scale_] {
      return std::make_shared<const SceneryKit>(load_theme(assets, theme), scale);
    });
  }
  return kit_;
}

void SpriteCache::begin_frame() {
  spent_ = {};
  is_unfinished_ = false;
  const std::uint64_t last = frame_++;
  if (frame_ % frames_between_looks != 0) return;
  double idle_area = 0;
  for (const auto& [key, kept] : kept_) {
    const Vec2 size = size_of(kept.sprite);
    if (kept.used_in != last) idle_area += size.x * size.y;
  }
  if (idle_area > most_kept_area) std::erase_if(kept_, [&](const auto& entry) { return entry.second.used_in != last; });
}

SDL_Point SpriteCache::pixel(Vec2 point) const {
  return {floor_to_int(point.x * scale_ + 0.5), floor_to_int(point.y * scale_ + 0.5)};
}

Vec2 SpriteCache::size_of(const Sprite& sprite) const {
  return {sprite.extent().width / scale_, sprite.extent().height / scale_};
}

}  // namespace qs::render
