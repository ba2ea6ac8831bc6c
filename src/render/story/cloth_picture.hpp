#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "quarterstitch/render/paint.hpp"

namespace qs::render {

/// Cloths to use in place of a drawing's own, by the ids of its groups.
using Recut = std::map<std::string, Fabric>;

/// Sews `art/story/NAME.svg` onto a canvas as applique, enlarged by `size`, with its origin at `at`.
///
/// Each outermost group is a piece in one colour. Its `class` names a weave (felt, linen, twill or smooth), and may add
/// a print (gingham, dots, stripes or sprigs), `hemmed` for a running stitch, and `flat` for no padding. A group whose
/// class is `ink` or `thread` keeps all its colours. Throws `std::runtime_error`, naming the file.
void sew_picture(Canvas& canvas, const Loom& loom, const std::filesystem::path& assets, const std::string& name,
                 Vec2 at, double size, const Recut& recut = {});

}  // namespace qs::render
