#include <numbers>

#include "quarterstitch/render/paint.hpp"
#include "scenery/cloth.hpp"
#include "scenery/loose_end.hpp"

namespace qs::render {
namespace {

// In px.
constexpr float lace_inset = 22;
constexpr double scallop_radius = 6.2;
constexpr double scallop_spacing = 11.6;
constexpr double scallop_clearance = 19;  // From other edges; and less than the inset, which inner corners cut into.
constexpr float stitch_inset = 9;
constexpr double stitch_spacing = 14;
constexpr double stitch_width = 2.6;
constexpr double fibre_spacing = 2;
constexpr float padding_width = 7;
constexpr float ragged_depth = 2;

/// Shares a line `inset` px inside an edge into equal steps of about `spacing`, and calls `visit(distance, step)` for
/// the middle of each.
template <class Visit>
void space_along(const Edge& edge, double inset, double spacing, Visit&& visit) {
  const double total = edge.length_at(inset);
  const int count = static_cast<int>(std::lround(total / spacing));
  for (int i = 0; i < count; ++i) visit((i + 0.5) * total / count, total / count);
}

std::vector<Vec2> scallop_centres(const Walls& walls, const std::vector<Edge>& edges) {
  std::vector<Vec2> centres;
  for (const Edge& edge : edges) {
    space_along(edge, lace_inset, scallop_spacing, [&](double distance, double) {
      const Vec2 centre = edge.point_at(lace_inset, distance);
      if (walls.deep_in_patchwork(centre, scallop_clearance)) centres.push_back(centre);
    });
  }
  return centres;
}

void paint_scallops(const ClothWork& work, const std::vector<Edge>& edges) {
  constexpr double shadow_radius = scallop_radius + 4;
  const std::vector<Vec2> centres = scallop_centres(work.walls, edges);
  Canvas& canvas = work.canvas;
  for (const Vec2 centre : centres) glow(canvas, centre + Vec2{0.9, 2}, shadow_radius, work.theme.shade, 0.9F);
  const Fabric lace{work.theme.lace};
  for_each_pixel(canvas.area(), [&](int x, int y) {
    const float depth = work.relief.at(x, y).depth;
    if (depth < binding_width - opaque_depth || depth > lace_inset + 1) return;
    const float cover = saturate((lace_inset + 1 - depth) * static_cast<float>(canvas.scale()));
    blend(canvas.at(x, y), work.loom.colour_at(lace, x, y) * 0.85F, cover);
  });
  for (const Vec2 centre : centres) {
    for_each_pixel(canvas.pixels_in(box_around(centre, centre, scallop_radius + 0.5 / canvas.scale())),
                   [&](int x, int y) {
                     if (work.relief.at(x, y).depth < binding_width - opaque_depth) return;
                     const Vec2 away = canvas.centre_of(x, y) - centre;
                     const double inside = scallop_radius - length(away);
                     const float rim = saturate(static_cast<float>(1 - inside / 2));
                     const float light = -rim * (0.1F + static_cast<float>(dot(away, {0.012, 0.024})));
                     blend(canvas.at(x, y), lit(work.loom.colour_at(lace, x, y), light, work.theme.shade),
                           saturate(static_cast<float>(inside * canvas.scale() + 0.5)));
                   });
  }
}

/// From behind, the lace is only the pinked edge of its tape.
void paint_pinking(const ClothWork& work, const std::vector<Edge>& edges) {
  constexpr double tooth_reach = 8.5;
  const Fabric tape{.colour = work.theme.lace, .weave = Weave::linen};
  const std::vector<Vec2> centres = scallop_centres(work.walls, edges);
  Canvas& canvas = work.canvas;
  for (const Vec2 centre : centres) glow(canvas, centre + Vec2{0.9, 2}, tooth_reach + 1, work.theme.shade, 0.8F);
  for (const Vec2 centre : centres) {
    for_each_pixel(canvas.pixels_in(box_around(centre, centre, tooth_reach + 1 / canvas.scale())), [&](int x, int y) {
      if (work.relief.at(x, y).depth < binding_width - opaque_depth) return;
      const Vec2 away = canvas.centre_of(x, y) - centre;
      const double inside = (tooth_reach - std::abs(away.x) - std::abs(away.y)) / std::numbers::sqrt2;
      blend(canvas.at(x, y), work.loom.colour_at(tape, x, y),
            saturate(static_cast<float>(inside * canvas.scale() + 0.5)));
    });
  }
}

/// The light on a padded edge, `depth` px in from it.
float padding_light(float depth, float facing) {
  if (depth >= padding_width) return 0;
  const float slope = 1 - std::max(depth, 0.0F) / padding_width;
  return slope * (0.3F * facing - 0.11F * slope);
}

void paint_felt(const ClothWork& work) {
  const auto scale = static_cast<float>(work.canvas.scale());
  const Fabric felt{.colour = work.theme.felt, .grain = 1.25F};
  for_each_pixel(work.canvas.area(), [&](int x, int y) {
    const Lie lie = work.relief.at(x, y);
    if (lie.depth < -ragged_depth) return;
    const Vec2 point = work.canvas.centre_of(x, y);
    float cover = 1;
    float light = padding_light(lie.depth, lie.facing);
    if (lie.depth < ragged_depth) {
      const float ragged = smooth_noise(point * (1 / 19.0)) * 1.3F + smooth_noise(point * (1 / 1.5)) * 0.6F;
      cover = saturate((lie.depth + ragged) * scale + 0.5F);
    } else if (lie.depth > binding_width - padding_width && work.walls.patched(physics::cell_at(point))) {
      const float inside = binding_width - lie.depth;
      cover = saturate(inside * scale + 0.5F);
      if (cover < 1) blend(work.canvas.at(x, y), work.theme.shade, 0.5F * smoothstep(1 + inside / 3));
      // The padding flattens out where the binding runs into a thin wall.
      light =
          padding_light(inside, -lie.facing) * smoothstep(static_cast<float>(work.walls.distance_to_felt(point)) / 16);
    }
    if (cover <= 0) return;
    const float from_seam = (lie.depth - stitch_inset) / 2;
    const float groove = 0.13F / (1 + from_seam * from_seam);
    blend(work.canvas.at(x, y), lit(work.loom.colour_at(felt, x, y) * (1 - groove), light, work.theme.shade), cover);
  });
}

void paint_stray_fibres(const ClothWork& work, const Edge& edge) {
  space_along(edge, 1, fibre_spacing, [&](double distance, double) {
    const Vec2 root = edge.point_at(1, distance);
    Dice dice(root);
    const Vec2 tip = root + dice.offset(3.2);
    const Colour colour = work.theme.felt * static_cast<float>(dice.between(0.9, 1.3));
    stitch(work.canvas, root, tip, {.colour = colour, .width = 0.6, .shadow = 0, .opacity = 0.45F});
  });
}

void paint_running_stitch(const ClothWork& work, const Edge& edge) {
  const Thread thread{work.theme.thread, stitch_width, 0.5F, work.theme.shade};
  space_along(edge, stitch_inset, stitch_spacing, [&](double distance, double step) {
    const double half = step * 0.24;
    uneven_stitch(work.canvas, edge.point_at(stitch_inset, distance - half),
                  edge.point_at(stitch_inset, distance + half), thread);
  });
}

/// Long, hasty tacks, with here and there the end of a thread.
void paint_tacking(const ClothWork& work, const Edge& edge) {
  constexpr double slant = 4.2;
  constexpr double end_length = 34;  // Under a tile, which is as far as `paint_binding` looks for edges.
  const Thread thread{work.theme.thread, 1.8, 0.5F, work.theme.shade};
  space_along(edge, stitch_inset, stitch_spacing, [&](double distance, double step) {
    const auto place = [&](double inset, double along) {
      const double share = std::clamp(along / edge.length_at(stitch_inset), 0.0, 1.0);
      return edge.point_at(inset, share * edge.length_at(inset));
    };
    const Vec2 from = place(stitch_inset - slant, distance - step * 0.3);
    const Vec2 to = place(stitch_inset + slant, distance + step * 0.3);
    uneven_stitch(work.canvas, from, to, thread);
    Dice dice(to);
    if (dice.between(0, 1) > 0.09) return;
    const double angle = std::atan2(edge.inward.y, edge.inward.x) + dice.between(-1, 1);
    // It stays on the cloth, so that the edge of what is solid is as plain as ever.
    if (work.walls.deep_in_patchwork(to + edge.inward * (end_length / 2), stitch_inset))
      loose_end(work.canvas, to, angle, end_length, thread);
  });
}

}  // namespace

void paint_binding(const ClothWork& work) {
  const std::vector<Edge> edges = work.walls.edges_in(grown(work.canvas.bounds(), physics::tile_size));
  work.theme.is_wrong_side() ? paint_pinking(work, edges) : paint_scallops(work, edges);
  paint_felt(work);
  for (const Edge& edge : edges) {
    paint_stray_fibres(work, edge);
    work.theme.is_wrong_side() ? paint_tacking(work, edge) : paint_running_stitch(work, edge);
  }
}

}  // namespace qs::render
