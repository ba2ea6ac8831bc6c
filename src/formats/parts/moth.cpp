#include "parts/parts.hpp"

namespace qs::formats {

namespace {

PartEntry moth_entry(world::Plan& plan, int index) {
  world::Moth& moth = plan.moths[index];
  return {"moth",
          "A moth glides to and fro, and hurts. A turn stills it for 0.55 s.",
          {{"from", "One end of its flight: [column, row].", &moth.from, Need::required},
           {"to", "The other end.", &moth.to, Need::required},
           {"period", "Seconds there and back.", &moth.period, Need::optional, period_range},
           {"phase",
            "How far into the period it starts: 0 at 'from', 0.5 at 'to'.",
            &moth.phase,
            Need::optional,
            {-1, 1}}}};
}

}  // namespace

PartFormat moth_format() {
  return {world::moth_rules(), {"moth"}, [](world::Plan& plan, std::size_t) { plan.moths.emplace_back(); }, moth_entry};
}

}  // namespace qs::formats
