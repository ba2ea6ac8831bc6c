#include "sprites/workshop.hpp"

#include <algorithm>
#include <cmath>
#include <list>

#include "quarterstitch/render/scenery/scenery.hpp"
#include "sprites/lettering.hpp"
#include "sprites/sewing.hpp"
#include "sprites/trail_style.hpp"
#include "workers.hpp"

namespace qs::render {
namespace {

constexpr double most_kept_area = design_size.x * design_size.y;  // In design units, so that it grows with the window.

std::string key_of(std::string_view words, const TextStyle& style) {
  return std::to_string(std::lround(style.size * 10)) + " " + std::to_string(style.colour) + " " +
         std::to_string(static_cast<int>(style.align)) + " " + std::to_string(std::lround(style.wrap)) + " " +
         std::string(words);
}

/// SDL_ttf is for one thread only, so a workshop that letters nothing must not start it.
Lettering& opened(std::unique_ptr<Lettering>& lettering, const Loom& loom) {
  if (lettering == nullptr) lettering = std::make_unique<Lettering>(loom.scale());
  return *lettering;
}

}  // namespace

struct Workshop::Artwork {
  struct Version {
    Cut cut;
    std::shared_future<Canvas> sewing;  ///< Done by whichever thread asks first. Empty once there is a sprite.
    Sprite sprite;
  };

  Pattern pattern;
  std::list<Version> versions;
  std::vector<Cut> ordered;  ///< The cuts whose poses are being sewn ahead.

  Version& version(const Cut& cut, const Loom& loom) {
    for (Version& each : versions) {
      if (each.cut == cut) return each;
    }
    versions.push_back(
        {cut, std::async(std::launch::deferred, [this, cut, &loom] { return sew(pattern, cut, loom); })});
    return versions.back();
  }
};

Workshop::Workshop(SDL_Renderer* renderer, std::filesystem::path assets, double scale)
    : renderer_(renderer), assets_(std::move(assets)), loom_(scale) {}

Workshop::~Workshop() = default;

Workshop::Artwork& Workshop::artwork(std::string_view name) {
  auto found = artworks_.find(name);
  if (found == artworks_.end()) {
    Artwork artwork{Pattern(assets_ / "art" / (std::string(name) + ".svg"))};
    found = artworks_.emplace(name, std::make_unique<Artwork>(std::move(artwork))).first;
  }
  return *found->second;
}

const Sprite& Workshop::art(std::string_view name, const Cut& cut) {
  Artwork::Version& version = artwork(name).version(cut, loom_);
  if (version.sewing.valid()) {
    version.sprite = Sprite(renderer_, version.sewing.get());
    version.sewing = {};
  }
  return version.sprite;
}

void Workshop::sew_ahead(std::string_view name, const Cut& cut, const std::function<std::vector<Pose>()>& poses) {
  Artwork& drawing = artwork(name);
  if (std::find(drawing.ordered.begin(), drawing.ordered.end(), cut) != drawing.ordered.end()) return;
  drawing.ordered.push_back(cut);
  if (workers_ == nullptr) workers_ = std::make_unique<Workers>(1);
  Cut posed = cut;
  for (Pose& pose : poses()) {
    posed.pose = std::move(pose);
    const std::shared_future<Canvas>& sewing = drawing.version(posed, loom_).sewing;
    if (sewing.valid()) workers_->add([sewing] { sewing.wait(); });
  }
}

const TrailStyle& Workshop::trail(const std::string& name) {
  std::unique_ptr<const TrailStyle>& style = trails_[name];
  if (style == nullptr) {
    style = std::make_unique<TrailStyle>(load_trail_style(assets_ / "art" / "trails" / (name + ".trail.json")));
  }
  return *style;
}

const Sprite& Workshop::text(std::string_view words, const TextStyle& style) {
  return keep("text " + key_of(words, style), [&] { return opened(lettering_, loom_).embroider(words, style); });
}

const Sprite& Workshop::line(std::string_view words, const TextStyle& style) {
  return keep("line " + key_of(words, style), [&] {
    TextStyle unwrapped = style;
    unwrapped.wrap *= 2;
    Lettering& lettering = opened(lettering_, loom_);
    return lettering.embroider(lettering.shortened(words, style), unwrapped);
  });
}

const Sprite& Workshop::keep(const std::string& key, const std::function<Canvas()>& paint) {
  auto found = kept_.find(key);
  if (found == kept_.end()) found = kept_.emplace(key, Kept{Sprite(renderer_, paint())}).first;
  found->second.used = true;
  return found->second.sprite;
}

PendingKit Workshop::kit(const std::string& theme) {
  if (!kit_.valid() || theme != kit_theme_) {
    kit_theme_ = theme;
    kit_ = std::async(std::launch::async, [assets = assets_, theme, scale = loom_.scale()] {
      return std::make_shared<const SceneryKit>(load_theme(assets, theme), scale);
    });
  }
  return kit_;
}

void Workshop::tidy() {
  double idle_area = 0;
  for (const auto& [key, kept] : kept_) {
    const Vec2 size = size_of(kept.sprite);
    if (!kept.used) idle_area += size.x * size.y;
  }
  if (idle_area > most_kept_area) std::erase_if(kept_, [](const auto& entry) { return !entry.second.used; });
  for (auto& [key, kept] : kept_) kept.used = false;
}

SDL_Point Workshop::pixel(Vec2 point) const {
  return {floor_to_int(point.x * loom_.scale() + 0.5), floor_to_int(point.y * loom_.scale() + 0.5)};
}

Vec2 Workshop::size_of(const Sprite& sprite) const {
  return {sprite.extent().width / loom_.scale(), sprite.extent().height / loom_.scale()};
}

}  // namespace qs::render
