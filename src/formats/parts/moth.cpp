#include "room_draft.hpp"

namespace qs::formats {
namespace {

constexpr KeySpec from_key{.name = "from", .type = ValueType::point, .required = true};
constexpr KeySpec to_key{.name = "to", .type = ValueType::point, .required = true};
constexpr KeySpec period_key{"period", ValueType::number, period_range};
constexpr KeySpec phase_key{"phase", ValueType::number, {-1, 1}};

void read_moth(Object& keys, RoomDraft& room) {
  const std::optional<world::Cell> from = read_point(field_for(keys, from_key), room);
  const std::optional<world::Cell> to = read_point(field_for(keys, to_key), room);
  world::Moth moth;
  read_number(keys, period_key, moth.period);
  read_number(keys, phase_key, moth.phase);
  if (!from || !to) return;
  moth.from = *from;
  moth.to = *to;
  room.plan.moths.push_back(moth);
}

}  // namespace

PartReader moth_reader() { return {{"moth", {from_key, to_key, period_key, phase_key}}, read_moth}; }

}  // namespace qs::formats
