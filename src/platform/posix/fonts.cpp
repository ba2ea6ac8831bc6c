#include "quarterstitch/platform/fonts.hpp"

#include <fontconfig/fontconfig.h>

namespace qs::platform {
namespace {

template <class Object>
using Owned = std::unique_ptr<Object, void (*)(Object*)>;

}  // namespace

struct SystemFonts::Catalogue {
  Owned<FcConfig> config{FcInitLoadConfigAndFonts(), FcConfigDestroy};
};

SystemFonts::SystemFonts() : catalogue_(std::make_unique<Catalogue>()) {}

SystemFonts::~SystemFonts() = default;

std::optional<FontFile> SystemFonts::best_for(std::u32string_view letters) const {
  FcConfig* const config = catalogue_->config.get();
  if (config == nullptr) return std::nullopt;
  const Owned<FcCharSet> set(FcCharSetCreate(), FcCharSetDestroy);
  for (const char32_t code : letters) FcCharSetAddChar(set.get(), code);
  const Owned<FcPattern> wish(
      FcNameParse(reinterpret_cast<const FcChar8*>("sans-serif:bold:scalable=true:color=false")), FcPatternDestroy);
  FcPatternAddCharSet(wish.get(), FC_CHARSET, set.get());
  FcConfigSubstitute(config, wish.get(), FcMatchPattern);
  FcDefaultSubstitute(wish.get());

  FcResult result{};
  const Owned<FcPattern> match(FcFontMatch(config, wish.get(), &result), FcPatternDestroy);
  FcChar8* file = nullptr;
  if (match == nullptr || FcPatternGetString(match.get(), FC_FILE, 0, &file) != FcResultMatch) return std::nullopt;
  FontFile font{reinterpret_cast<const char*>(file)};
  FcPatternGetInteger(match.get(), FC_INDEX, 0, &font.index);
  return font;
}

}  // namespace qs::platform
