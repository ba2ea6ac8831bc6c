#pragma once

#include <SDL_ttf.h>

#include <map>
#include <string>
#include <utility>

#include "quarterstitch/render/paint/canvas.hpp"
#include "quarterstitch/render/panel.hpp"

namespace qs::render {

/// Embroiders text at one scale.
class Lettering {
 public:
  explicit Lettering(double scale) : scale_(scale) {}

  /// Any text, wrapped, and centred on the origin. Control characters are dropped, and more than a screenful is cut.
  Canvas embroider(std::string_view text, const TextStyle& style);

  /// The text on one line, ending in an ellipsis if it would be wider than `style.wrap`.
  std::string shortened(std::string_view text, const TextStyle& style);

 private:
  struct Library {
    Library();
    ~Library();
    Library(const Library&) = delete;
    Library& operator=(const Library&) = delete;
  };

  TTF_Font* open(const char* file, double size);
  TTF_Font* font_for(std::string_view text, double size);

  Library library_;
  double scale_;
  std::map<std::pair<std::string, int>, Handle<TTF_Font, TTF_CloseFont>> fonts_;
};

}  // namespace qs::render
