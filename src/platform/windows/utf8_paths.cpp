// Every string in this program is UTF-8, and `path::string` gives that. But GCC 12 makes a path from a string with the
// facet below, whose own definition takes each byte for a letter, and no locale of `msvcrt.dll` can change that. A
// definition in the program comes before the one in the library's DLL, and so mends every such conversion at once.

#include <algorithm>
#include <locale>

#include "windows/system.hpp"

std::codecvt_base::result std::codecvt<wchar_t, char, std::mbstate_t>::do_in(  //
    std::mbstate_t& /*state*/, const char* from, const char* from_end, const char*& from_next, wchar_t* to,
    wchar_t* to_end, wchar_t*& to_next) const {
  const std::wstring units = qs::platform::wide({from, from_end});
  const bool fits = std::ssize(units) <= to_end - to;
  from_next = fits ? from_end : from;
  to_next = fits ? std::ranges::copy(units, to).out : to;
  return fits ? ok : partial;
}
