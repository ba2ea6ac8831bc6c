#include "parts/parts.hpp"

namespace qs::formats {

namespace {

PartEntry track_entry(world::Plan& plan, int /*index*/) {
  world::ZipperTrack& track = plan.track;
  return {"zipper_track",
          "The open zipper runs from the runner, stop by stop. At most one.",
          {{"stops",
            "Where it runs to, in order: [[column, row], ...].",
            &track.stops,
            Need::required,
            {1, world::max_zipper_stops}},
           {"radius", "It runs when the runner is this near, in tiles.", &track.radius, Need::optional, {0, 1000}}}};
}

}  // namespace

PartFormat zipper_track_format() {
  return {world::zipper_rules(), {"zipper_track"}, [](world::Plan&, std::size_t) {}, track_entry, /*is_single=*/true};
}

}  // namespace qs::formats
