#pragma once

#include <filesystem>

#include "quarterstitch/render/paint/canvas.hpp"
#include "quarterstitch/render/photo.hpp"

namespace qs::render {

/// The whole room as it begins, at any size however small. It has no lettering, so any thread may paint one.
Canvas paint_miniature(const world::Room& room, const std::filesystem::path& assets, PictureSize size);

}  // namespace qs::render
