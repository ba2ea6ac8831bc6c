#pragma once

#include "quarterstitch/document/document.hpp"

namespace qs::document {

/// Makes in `room`, as one step, the changes that turned `base` into `changed`: cell by cell, part by part and key by
/// key. Where the room has a different change of its own it keeps that, and the result is false. All three must have
/// their `tiles()`.
bool merge(Document& room, const Document& base, const Document& changed);

}  // namespace qs::document
