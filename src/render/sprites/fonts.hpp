#pragma once

#include <SDL_ttf.h>

#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "quarterstitch/platform/fonts.hpp"
#include "quarterstitch/render/sdl.hpp"

namespace qs::render {

/// The game's two fonts, and whichever of the system's have letters that those lack.
class Fonts {
 public:
  Fonts();

  /// Fonts that between them have the text's letters, as far as any installed font does, best first. If one of the
  /// game's has them all, it is the only one.
  std::vector<TTF_Font*> for_text(std::u32string_view text, int pixels);

 private:
  struct Library {
    Library();
    ~Library();
    Library(const Library&) = delete;
    Library& operator=(const Library&) = delete;
  };

  struct Face {
    std::string file;
    int index = 0;  ///< In a file that holds several.
    std::map<int, Handle<TTF_Font, TTF_CloseFont>> sizes{};

    /// Null if it cannot be read.
    TTF_Font* at(int pixels);
  };

  bool add_face_for(std::u32string_view letters, int pixels);

  Library library_;
  std::vector<Face> faces_;
  std::optional<platform::SystemFonts> system_;  ///< Loaded when first needed, since that takes a while.
  std::set<char32_t> in_no_font_;
};

inline bool has_letter(TTF_Font* font, char32_t code) { return TTF_GlyphIsProvided32(font, code) != 0; }

}  // namespace qs::render
