#include "quarterstitch/render/quilt.hpp"

#include <array>
#include <numbers>

#include "quarterstitch/render/theme.hpp"
#include "scenery_view.hpp"
#include "sprites/pieces_of_cloth.hpp"

namespace qs::render {
namespace {

constexpr double binding_width = 9;
constexpr Fabric linen{.colour = rgb(0xfaefd6), .weave = Weave::linen, .grain = 0.55F};
constexpr Finish lining_finish{.lift = 1, .shadow = 0.5F, .relief = 0.14F};

constexpr Thread hem_thread{.colour = rgb(0x5a4248), .width = 1.6, .shadow = 0.3F};
constexpr Thread tacking_thread{.colour = rgb(0xfffaf0), .width = 2, .shadow = 0.7F};
constexpr double tack_inset = 6;
constexpr double tack_radius = 3.5;

constexpr Thread ribbon{.colour = rgb(0xfff6e0), .width = 13, .shadow = 0.6F};
constexpr Thread travelled_thread{.colour = rgb(0xe0761c), .width = 5};
constexpr Thread untravelled_thread{.colour = rgb(0x7d6a78), .width = 2.4};
constexpr double path_stitch = 13;
constexpr double path_gap = 7;
constexpr int path_pieces = 24;

/// A hollow of air in cloth. A room needs a start, a zipper and a jump, but only its scenery is drawn.
world::Room bordered_room(const std::string& theme) {
  const int top = static_cast<int>(Quilt::top_border / physics::tile_size);
  const int bottom = world::screen_rows - static_cast<int>(Quilt::bottom_border / physics::tile_size);
  world::Plan plan{.theme = theme, .tiles = {world::screen_columns, world::screen_rows, world::Tile::cloth}};
  for_each_pixel({1, top, world::screen_columns - 2, bottom - top}, [&](int column, int row) {
    plan.tiles[{column, row}] = world::Tile::air;
  });
  plan.tiles[{1, top}] = world::Tile::start;
  plan.tiles[{2, top}] = world::Tile::zipper;
  for (physics::Movement& movement : plan.feel.media) movement.jumps.resize(1);
  return world::Room(std::move(plan));
}

}  // namespace

struct Quilt::Cloth {
  Graphics& graphics;
  world::Room room;
  SceneryView scenery{graphics, room};

  PixelRect prepared_view() {
    const SDL_Point origin = graphics.sprites().pixel((design_size - graphics.size()) * 0.5);
    const PixelRect view{origin.x, origin.y, graphics.width(), graphics.height()};
    scenery.prepare(view, std::nullopt);
    return view;
  }
};

Quilt::Quilt(Graphics& graphics, const std::string& theme) : cloth_(new Cloth{graphics, bordered_room(theme)}) {}

Quilt::~Quilt() = default;

const std::string& Quilt::theme() const { return cloth_->room.plan().theme; }

bool Quilt::can_be_drawn() { return cloth_->scenery.can_be_drawn(cloth_->prepared_view()); }

void Quilt::draw() { cloth_->scenery.draw(cloth_->prepared_view(), {}); }

void draw_mount(Graphics& graphics, const std::string& theme, const physics::Box& box) {
  const auto paint = [assets = graphics.assets(), theme](Canvas& canvas, const Loom& loom, const Box& shape) {
    const Theme cloths = load_theme(assets, theme);
    applique_box(canvas, loom, shape, 14, {.colour = cloths.felt, .grain = 1.2F},
                 {.lift = 4,
                  .shadow = 0.55F,
                  .inset = binding_width / 2,
                  .thread = {.colour = cloths.thread, .width = 1.8},
                  .shade = cloths.shade});
    applique_box(canvas, loom, box_around(shape.min, shape.max, -binding_width), 7, linen, lining_finish);
  };
  draw_piece(graphics, "mount " + theme, box, paint, linen.colour);
}

void draw_picture_hem(Graphics& graphics, const physics::Box& box) {
  draw_piece(graphics, "picture hem", box, [](Canvas& canvas, const Loom&, const Box& shape) {
    const auto [min, max] = shape;
    yarn(canvas, {min, {max.x, min.y}, max, {min.x, max.y}, min}, hem_thread);
    for (const double x : {min.x + tack_inset, max.x - tack_inset}) {
      for (const double y : {min.y + tack_inset, max.y - tack_inset})
        cross_stitch(canvas, {x, y}, tack_radius, tacking_thread);
    }
  });
}

void draw_quarter_stitch(Graphics& graphics, Vec2 from, Vec2 to, bool travelled) {
  // The box runs from one end to the other, and so may be upside down.
  draw_piece(graphics, travelled ? "travelled" : "untravelled", {from, to},
             [travelled](Canvas& canvas, const Loom&, const Box& ends) {
               const Vec2 reach = ends.max - ends.min;
               Path path;
               for (int piece = 0; piece <= path_pieces; ++piece) {
                 const Vec2 turn = heading(std::numbers::pi / 2 * piece / path_pieces);
                 path.push_back(ends.min + Vec2{reach.x * (1 - turn.x), reach.y * turn.y});
               }
               yarn(canvas, path, ribbon);
               running_stitch(canvas, path, path_stitch, path_gap, travelled ? travelled_thread : untravelled_thread);
             });
}

void draw_badge(Graphics& graphics, Badge badge, Vec2 centre, double size) {
  constexpr std::array drawings{"map/locked", "map/skipped", "map/broken"};
  SpriteCache& sprites = graphics.sprites();
  sprites.art(drawings[static_cast<std::size_t>(badge)], {.size = size, .shadow = Shadow::close})
      .draw(sprites.pixel(centre));
}

}  // namespace qs::render
