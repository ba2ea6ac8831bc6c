#include "quarterstitch/render/draft_view.hpp"

#include <array>
#include <memory>
#include <optional>
#include <utility>

#include "frame.hpp"
#include "parts/parts.hpp"
#include "quarterstitch/world/step.hpp"
#include "runner/runner_view.hpp"
#include "scenery_view.hpp"
#include "sprites/pieces_of_cloth.hpp"
#include "swatches.hpp"

namespace qs::render {
namespace {

constexpr Fabric table_cloth{.colour = rgb(0x4d4157), .weave = Weave::twill, .grain = 0.6F};
constexpr int table_side = 256;  // pixels

// Until there is real cloth.
constexpr Colour flat_air = rgb(0xe6e4cc);
constexpr Colour flat_cloth = rgb(0x2f5a68);

/// Keeps drawing inside some of the output's pixels while it lives.
class Clip {
 public:
  Clip(SDL_Renderer* renderer, PixelRect area) : renderer_(renderer) {
    const SDL_Rect rect{area.x, area.y, area.width, area.height};
    SDL_RenderSetClipRect(renderer, &rect);
  }
  ~Clip() { SDL_RenderSetClipRect(renderer_, nullptr); }
  Clip(const Clip&) = delete;
  Clip& operator=(const Clip&) = delete;

 private:
  SDL_Renderer* renderer_;
};

void draw_table(Graphics& graphics) {
  const Sprite& square = graphics.sprites().keep(
      "table",
      [&] {
        Canvas canvas({0, 0, table_side, table_side}, graphics.scale());
        const Loom& loom = graphics.sprites().loom();
        for_each_pixel(canvas.area(), [&](int x, int y) { canvas.at(x, y) = pack(loom.colour_at(table_cloth, x, y)); });
        return canvas;
      },
      /*is_opaque=*/true);
  for (int y = 0; y < graphics.height(); y += table_side) {
    for (int x = 0; x < graphics.width(); x += table_side) square.draw({x, y});
  }
}

}  // namespace

struct DraftView::Cloth {
  Graphics& outer;
  std::shared_ptr<const world::Room> room;
  std::shared_ptr<const world::Room> painted;  ///< What the scenery is of.
  std::optional<Graphics> zoomed;
  std::array<int, 5> zoomed_for{};
  std::optional<Scenery> scenery;
  jobs::Job<Scenery> next_scenery;
  std::unique_ptr<Swatches> swatches;
  std::unique_ptr<Swatches> earlier;  ///< At the last zoom, to stand in for those.
  bool wants_layout = false;
  PixelRect seen;

  void follow_zoom(int tile) {
    const std::array wanted{outer.losses(), tile, outer.width(), outer.height(), int{outer.look().high_contrast}};
    if (zoomed_for == wanted) return;
    if (zoomed_for.front() != wanted.front()) {
      earlier.reset();
    } else if (swatches && (!earlier || swatches->covers(seen))) {
      earlier = std::move(swatches);
      earlier->spoil_all();  // Which stops their painting.
    }
    zoomed_for = wanted;
    // Graphics rounds its tile down, so half a pixel to spare keeps it at this one.
    zoomed.emplace(outer, Vec2{1.0 * outer.width(), 1.0 * outer.height()} * (physics::tile_size / (tile + 0.5)));
    swatches = std::make_unique<Swatches>(outer, tile);
    scenery.reset();
    wants_layout = true;
  }

  void follow_room() {
    if (std::exchange(wants_layout, false)) {
      next_scenery = jobs::Job<Scenery>::start(
          outer.patient_workers(), [kit = kit_for(*zoomed, room->plan().theme, zoomed->scale()), room = room] {
            return Scenery(kit.get(), room->plan().tiles, markings_of(*room), site_of(room->plan()));
          });
    }
    const bool is_laid_out = next_scenery && (next_scenery.is_done() || !outer.is_watched());
    if (!is_laid_out && (!scenery || painted == room)) return;
    const Scenery next = (is_laid_out ? next_scenery.get() : *scenery).redrawn(room->plan().tiles, markings_of(*room));
    const bool is_comparable = scenery && painted->bounds() == room->bounds();
    if (is_comparable) swatches->spoil(next.differences(*scenery));
    if (is_laid_out || !is_comparable) swatches->spoil_all();
    if (is_laid_out) next_scenery = {};
    scenery = next;
    painted = room;
  }

  void draw_stand_in(const Lens& lens) const {
    fill_box(outer, lens.to_output(room->bounds()), flat_air);
    for_each_cell(intersection(room->bounds(), {lens.to_room({}), lens.to_room(outer.size())}),
                  [&](physics::Cell cell) {
                    if (room->tile(cell) == world::Tile::cloth)
                      fill_box(outer, lens.to_output(box_of(cell)), flat_cloth);
                  });
    if (earlier) earlier->draw({-lens.origin.x, -lens.origin.y}, 1.0 * lens.tile / earlier->tile());
  }

  void draw_parts(SDL_Point origin, const KeyNames& keys) {
    // The editor's first frame has all of its bars to make, and no time to string a loom too.
    if (outer.is_watched() && !scenery && !earlier && !zoomed->sprites().has_loom()) return outer.ask_for_frame();
    zoomed->set_look(outer.look());
    zoomed->begin_frame();
    const world::State state = begin(*room);
    const Changes changes;
    Frame frame{.graphics = *zoomed,
                .room = *room,
                .before = state,
                .state = state,
                .blend = 1,
                .seconds = 0,
                .changes = changes,
                .keys = keys,
                .origin = origin,
                .shows_turn_cue = false};
    for (const auto draw_part : part_drawers) draw_part(frame);
    RunnerView().draw(frame, 1);
  }
};

DraftView::DraftView(Graphics& graphics) : cloth_(new Cloth{graphics}) {}

DraftView::~DraftView() = default;

void DraftView::show(std::shared_ptr<const world::Room> room) {
  const world::Room* const last = cloth_->room.get();
  if (last != nullptr && (last->plan().theme != room->plan().theme || last->bounds() != room->bounds()))
    lay_out_again();
  cloth_->room = std::move(room);
}

void DraftView::lay_out_again() { cloth_->wants_layout = true; }

void DraftView::draw(const Box& box, const Lens& lens, Vec2 focus, const KeyNames& keys) {
  Cloth& cloth = *cloth_;
  cloth.follow_zoom(lens.tile);
  cloth.follow_room();
  const PixelRect on_output = pixels_covering(box, lens.scale);
  const PixelRect view = on_output.moved(lens.origin.x, lens.origin.y);
  const PixelRect room{0, 0, cloth.room->columns() * lens.tile, cloth.room->rows() * lens.tile};
  cloth.seen = intersection(view, room);

  if (cloth.scenery) cloth.swatches->paint(*cloth.scenery, view, room, focus * (lens.tile / physics::tile_size));

  if (cloth.seen != view) draw_table(cloth.outer);
  if (!cloth.seen.empty()) {
    const Clip clip(cloth.outer.renderer(), cloth.seen.moved(-lens.origin.x, -lens.origin.y));
    cloth.swatches->covers(cloth.seen) ? cloth.earlier.reset() : cloth.draw_stand_in(lens);
    cloth.swatches->draw({-lens.origin.x, -lens.origin.y});
  }
  const Clip clip(cloth.outer.renderer(), on_output);
  cloth.draw_parts(lens.origin, keys);
  if (!is_finished()) cloth.outer.ask_for_frame();
}

bool DraftView::has_painted(physics::Cell cell) const {
  if (!cloth_->swatches || cloth_->painted != cloth_->room) return false;
  const int tile = cloth_->swatches->tile();
  return cloth_->swatches->is_fresh(intersection(cloth_->seen, {cell.column * tile, cell.row * tile, tile, tile}));
}

bool DraftView::is_finished() const {
  return cloth_->painted == cloth_->room && !cloth_->wants_layout && !cloth_->next_scenery &&
         cloth_->swatches->is_fresh(cloth_->seen);
}

}  // namespace qs::render
