#include "quarterstitch/platform/fonts.hpp"

#include <dwrite.h>
#include <wrl/client.h>

#include <algorithm>
#include <filesystem>
#include <utility>
#include <vector>

#include "windows/system.hpp"

namespace qs::platform {
namespace {

using Microsoft::WRL::ComPtr;

/// Windows has a plain sans-serif for each script, and names it so: Segoe UI, Yu Gothic UI, Nirmala UI.
bool is_for_interfaces(IDWriteFontFamily& family) {
  ComPtr<IDWriteLocalizedStrings> names;
  std::wstring name(MAX_PATH, L'\0');
  return SUCCEEDED(family.GetFamilyNames(&names)) && SUCCEEDED(names->GetString(0, name.data(), MAX_PATH)) &&
         std::wstring_view(name.c_str()).ends_with(L" UI");
}

std::optional<FontFile> file_of(IDWriteFont& font) {
  ComPtr<IDWriteFontFace> face;
  ComPtr<IDWriteFontFile> file;
  ComPtr<IDWriteFontFileLoader> loader;
  ComPtr<IDWriteLocalFontFileLoader> local;
  UINT32 files = 1;
  const void* key = nullptr;
  UINT32 key_size = 0;
  std::wstring path(longest_path, L'\0');
  if (FAILED(font.CreateFontFace(&face)) || FAILED(face->GetFiles(&files, &file)) ||
      FAILED(file->GetReferenceKey(&key, &key_size)) || FAILED(file->GetLoader(&loader)) || FAILED(loader.As(&local)) ||
      FAILED(local->GetFilePathFromKey(key, key_size, path.data(), longest_path)))
    return std::nullopt;
  return FontFile{std::filesystem::path(path.c_str()).string(), static_cast<int>(face->GetIndex())};
}

}  // namespace

struct SystemFonts::Catalogue {
  ComPtr<IDWriteFactory> factory;
  std::vector<ComPtr<IDWriteFont>> fonts;  ///< The boldest fit of each family, with the likeliest families first.
};

SystemFonts::SystemFonts() : catalogue_(std::make_unique<Catalogue>()) {
  auto& [factory, fonts] = *catalogue_;
  ComPtr<IDWriteFontCollection> families;
  if (FAILED(DWriteCreateFactory(DWRITE_FACTORY_TYPE_SHARED, __uuidof(IDWriteFactory),
                                 reinterpret_cast<IUnknown**>(factory.GetAddressOf()))) ||
      FAILED(factory->GetSystemFontCollection(&families, FALSE)))
    return;
  for (UINT32 index = 0; index < families->GetFontFamilyCount(); ++index) {
    ComPtr<IDWriteFontFamily> family;
    ComPtr<IDWriteFont> font;
    if (SUCCEEDED(families->GetFontFamily(index, &family)) &&
        SUCCEEDED(family->GetFirstMatchingFont(DWRITE_FONT_WEIGHT_BOLD, DWRITE_FONT_STRETCH_NORMAL,
                                               DWRITE_FONT_STYLE_NORMAL, &font)))
      fonts.insert(is_for_interfaces(*family.Get()) ? fonts.begin() : fonts.end(), std::move(font));
  }
}

SystemFonts::~SystemFonts() = default;

std::optional<FontFile> SystemFonts::best_for(std::u32string_view letters) const {
  const auto best = std::ranges::max_element(catalogue_->fonts, {}, [&](const ComPtr<IDWriteFont>& font) {
    return std::ranges::count_if(letters, [&](char32_t code) {
      BOOL has = FALSE;
      return SUCCEEDED(font->HasCharacter(code, &has)) && has != FALSE;
    });
  });
  return best == catalogue_->fonts.end() ? std::nullopt : file_of(*best->Get());
}

}  // namespace qs::platform
