#include "sprites/fonts.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

#include "quarterstitch/platform/folders.hpp"

namespace qs::render {
namespace {

constexpr std::size_t own_faces = 2;

/// The copy of a system font that was installed with the program, if there is one; else the system's own.
std::string font_file(const char* system_font) {
  const std::filesystem::path carried =
      platform::installed_data(platform::program_folder({})) / "fonts" / std::filesystem::path(system_font).filename();
  std::error_code error;
  return std::filesystem::exists(carried, error) ? carried.string() : system_font;
}

}  // namespace

Fonts::Library::Library() {
  if (TTF_Init() != 0) throw_sdl_error("cannot start SDL_ttf");
}

Fonts::Library::~Library() { TTF_Quit(); }

TTF_Font* Fonts::Face::at(int pixels) {
  auto& font = sizes[pixels];
  if (font == nullptr) {
    font.reset(TTF_OpenFontIndex(file.c_str(), pixels, index));
    if (font != nullptr) TTF_SetFontHinting(font.get(), TTF_HINTING_LIGHT);
  }
  return font.get();
}

Fonts::Fonts() {
  for (const char* font : {QUARTERSTITCH_FONT, QUARTERSTITCH_FALLBACK_FONT}) faces_.push_back({font_file(font)});
}

std::vector<TTF_Font*> Fonts::for_text(std::u32string_view text, int pixels) {
  std::u32string wanted(text);
  std::erase_if(wanted, [&](char32_t code) { return code == '\n' || in_no_font_.contains(code); });
  std::u32string lacking = wanted;
  std::vector<TTF_Font*> fonts;
  for (std::size_t face = 0; fonts.empty() || !lacking.empty(); ++face) {
    if (face == faces_.size() && !add_face_for(lacking, pixels)) {
      in_no_font_.insert(lacking.begin(), lacking.end());
      break;
    }
    TTF_Font* const font = checked(faces_[face].at(pixels), fmt::format("cannot open the font {}", faces_[face].file));
    const auto has = [font](char32_t code) { return has_letter(font, code); };
    if (face < own_faces && std::ranges::all_of(wanted, has)) return {font};
    if (std::erase_if(lacking, has) > 0 || fonts.empty()) fonts.push_back(font);
  }
  return fonts;
}

/// The installed font that has the most of them, and is most like the game's own. False if none has any.
bool Fonts::add_face_for(std::u32string_view letters, int pixels) {
  if (!system_) system_.emplace();
  const std::optional<platform::FontFile> file = system_->best_for(letters);
  if (!file) return false;
  Face face{file->path, file->index};
  TTF_Font* const font = face.at(pixels);
  if (font == nullptr || std::ranges::none_of(letters, [font](char32_t code) { return has_letter(font, code); }))
    return false;
  faces_.push_back(std::move(face));
  return true;
}

}  // namespace qs::render
