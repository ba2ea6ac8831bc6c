#include "quarterstitch/render/graphics.hpp"

#include <algorithm>
#include <cmath>

#include "quarterstitch/physics/units.hpp"
#include "sprites/sprite_cache.hpp"

namespace qs::render {
namespace {

constexpr Uint64 rescale_interval = 250;  // ms. Each new scale needs every sprite made again.

/// A window that has changed by more than this is rescaled at once: grown, it would show screens upon screens of cloth.
constexpr double most_lag = 1.5;

/// A tile is a whole number of pixels, so that sprites meet each other and the cloth exactly.
double scale_for(int width, int height, Vec2 extent) {
  const double tile = std::min(width * physics::tile_size / extent.x, height * physics::tile_size / extent.y);
  return std::max<double>(smallest_tile, std::floor(tile)) / physics::tile_size;
}

}  // namespace

Graphics::Graphics(SDL_Renderer* renderer, std::filesystem::path assets, Vec2 extent, unsigned most_helpers)
    : renderer_(renderer),
      assets_(std::move(assets)),
      extent_(extent),
      prompt_workers_(std::make_shared<jobs::Workers>(most_helpers, jobs::Rank::prompt)),
      patient_workers_(std::make_shared<jobs::Workers>(most_helpers, jobs::Rank::patient)) {
  begin_frame();
}

Graphics::Graphics(const Graphics& outer, Vec2 extent)
    : renderer_(outer.renderer_),
      assets_(outer.assets_),
      extent_(extent),
      look_(outer.look_),
      prompt_workers_(outer.prompt_workers_),
      patient_workers_(outer.patient_workers_) {
  begin_frame();
}

Graphics::~Graphics() = default;

void Graphics::begin_frame() {
  if (SDL_GetRendererOutputSize(renderer_, &width_, &height_) != 0) throw_sdl_error("cannot measure the window");
  const double scale = scale_for(width_, height_, extent_);
  const bool may_lag = std::max(scale, scale_) <= most_lag * std::min(scale, scale_);
  if (scale != scale_ && may_lag && SDL_GetTicks64() < next_rescale_) {
    ask_for_frame();
  } else if (scale != scale_) {
    scale_ = scale;
    start_afresh();
    if (watched_) next_rescale_ = SDL_GetTicks64() + rescale_interval;
  }
  sprites_->begin_frame();
}

void Graphics::handle(const SDL_Event& event) {
  if (event.type == SDL_WINDOWEVENT) watched_ = true;
  if (event.type != SDL_RENDER_DEVICE_RESET && event.type != SDL_RENDER_TARGETS_RESET) return;
  ++losses_;
  start_afresh();
}

void Graphics::ask_for_frame() const {
  SDL_Window* const window = SDL_RenderGetWindow(renderer_);
  if (window == nullptr) return;
  SDL_Event event{};
  event.window = {.type = SDL_WINDOWEVENT, .windowID = SDL_GetWindowID(window), .event = SDL_WINDOWEVENT_EXPOSED};
  SDL_PushEvent(&event);
}

void Graphics::start_afresh() {
  sprites_ = std::make_unique<SpriteCache>(*this);
  ++generation_;
}

}  // namespace qs::render
