#pragma once

#include <string>

namespace qs {

/// Whether a terminal would act on it, or reorder the text around it, instead of showing it. None is above U+FFFF.
bool is_control(char32_t code);

/// A space other than the plain one, such as the no-break space that web pages and word processors put in its place.
bool is_special_space(char32_t code);

/// Whether it takes no room at all, as a zero-width space does.
bool is_invisible(char32_t code);

bool is_curly_quote(char32_t code);

/// For a message: "'x'", "'é' (U+00E9)" or "an invisible character (U+200B)".
std::string character_name(char32_t code);

/// What to say of a character that has no business where it stands.
std::string deletion_advice(char32_t code);

/// "U+200B"
std::string code_text(char32_t code);

}  // namespace qs
