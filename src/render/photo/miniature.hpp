#pragma once

#include <filesystem>
#include <stop_token>

#include "quarterstitch/render/paint.hpp"
#include "quarterstitch/render/photo.hpp"

namespace qs::render {

/// The whole room as it begins, at any size however small. It has no lettering, so any thread may paint one.
/// Once told to `stop`, it soon gives an empty picture.
Canvas paint_miniature(const world::Room& room, const std::filesystem::path& assets, PictureSize size,
                       const std::stop_token& stop = {});

}  // namespace qs::render
