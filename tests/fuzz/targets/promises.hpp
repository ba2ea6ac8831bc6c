#pragma once

#include <stdexcept>
#include <string>

#include "quarterstitch/base/diagnostic.hpp"
#include "quarterstitch/base/text.hpp"
#include "quarterstitch/formats/data_folder.hpp"

namespace qs::fuzz {

inline formats::DataFolder data() { return {QUARTERSTITCH_SOURCE_DIR}; }

inline void require(bool holds, const char* promise) {
  if (!holds) throw std::logic_error(std::string("broken promise: ") + promise);
}

inline bool is_printable(const std::string& text) { return printable(text) == text; }

template <class Value>
bool is_accepted(const Loaded<Value>& loaded) {
  require(loaded.value.has_value() != has_errors(loaded.diagnostics), "a file gives a value or an error");
  for (const Diagnostic& diagnostic : loaded.diagnostics) {
    require(is_printable(headline(diagnostic) + diagnostic.excerpt), "messages are safe to print");
  }
  return loaded.value.has_value();
}

}  // namespace qs::fuzz
