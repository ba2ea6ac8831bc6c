#pragma once

#include "quarterstitch/formats/fields.hpp"
#include "quarterstitch/physics/feel.hpp"

namespace qs::formats {

/// How a feel file's numbers are given: per frame, or if absent in px and seconds.
using Units = std::optional<physics::FrameUnits>;

/// One medium's movement, as feel files are laid over it in turn. Always in px and seconds.
struct MovementDraft {
  physics::Movement movement;
  double gravity_scale = 1;  ///< Applied so far, so that a later file's scale replaces it and does not compound.
};

/// Lays the object's movement keys over the draft. With no jump in the draft yet, the main keys are required.
void apply_movement_keys(Object& keys, const Units& units, MovementDraft& draft);

}  // namespace qs::formats
