#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace qs::platform {

struct FontFile {
  std::string path;
  int index = 0;  ///< In a file that holds several.
};

/// The fonts that are installed. Making one takes a while.
class SystemFonts {
 public:
  SystemFonts();
  ~SystemFonts();

  /// The bold sans-serif that has the most of these letters, which may be none of them.
  std::optional<FontFile> best_for(std::u32string_view letters) const;

 private:
  struct Catalogue;
  std::unique_ptr<Catalogue> catalogue_;
};

}  // namespace qs::platform
