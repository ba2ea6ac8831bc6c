#include "room_draft.hpp"

namespace qs::formats {
namespace {

constexpr KeySpec area_key{.name = "area", .type = ValueType::area, .required = true};
constexpr KeySpec points_key{"points", ValueType::direction};
constexpr KeySpec trigger_key{.name = "trigger", .type = ValueType::area, .required = true};
constexpr KeySpec delay_key{"delay", ValueType::number, delay_range};

void read_popup(Object& keys, RoomDraft& room) {
  const Field area_field = field_for(keys, area_key);
  const Field points_field = field_for(keys, points_key);
  const std::optional<world::Area> area = read_area(area_field, room);
  const std::optional<world::Vec2> points = read_direction(points_field);
  const std::optional<world::Area> trigger = read_area(field_for(keys, trigger_key), room);
  world::Popup popup;
  read_number(keys, delay_key, popup.delay);
  if (!area || !trigger || (points_field && !points)) return;
  popup.area = *area;
  popup.points = points.value_or(popup.points);
  popup.trigger = *trigger;
  room.plan.popups.push_back(popup);
  room.popup_places.push_back(area_field.json().offset);
}

}  // namespace

PartReader popup_reader() { return {{"popup", {area_key, points_key, trigger_key, delay_key}}, read_popup}; }

}  // namespace qs::formats
