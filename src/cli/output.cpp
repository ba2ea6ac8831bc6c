#include "output.hpp"

#include <fmt/core.h>

#include <filesystem>
#include <fstream>

#include "quarterstitch/base/text.hpp"
#include "quarterstitch/storage/safe_write.hpp"

namespace qs::cli {
namespace {

using namespace std::string_view_literals;

/// The last chunk of every PNG: its length, type and CRC.
constexpr std::string_view png_end = "\0\0\0\0IEND\xae\x42\x60\x82"sv;

/// An empty private chunk, and then that one. Its type's last capital tells any editor that changes the picture to
/// drop it.
constexpr std::string_view marked_end = "\0\0\0\0qsTH\x02\xa0\x9f\x1e\0\0\0\0IEND\xae\x42\x60\x82"sv;

bool is_untouched_picture(const std::string& file) {
  std::error_code unknown;
  if (!std::filesystem::is_regular_file(file, unknown)) return false;
  std::ifstream stream(file, std::ios::binary);
  std::string end(marked_end.size(), ' ');
  stream.seekg(-std::ssize(end), std::ios::end).read(end.data(), std::ssize(end));
  return end == marked_end;
}

}  // namespace

Diagnostics write_output(const std::string& file, std::string_view bytes, std::ostream& err) {
  const storage::Written written = storage::write_keeping_copy(file, bytes);
  if (!written.copy.empty()) {
    err << fmt::format("{}: what it held is kept as {}\n", printable(file), printable(written.copy.string()));
  }
  Diagnostics faults;
  if (written.fault) faults.push_back(*written.fault);
  print(err, faults);
  return faults;
}

bool is_picture_name(const std::string& file, std::ostream& err) {
  if (lower_case(file).ends_with(".png")) return true;
  err << fmt::format("quarterstitch: -o writes a PNG, so it takes a name that ends in .png, not {}\n", in_quotes(file));
  return false;
}

bool write_picture(const std::string& file, const render::Offscreen& picture, std::ostream& err) {
  std::string bytes = render::encode_png(picture.renderer());
  bytes.replace(bytes.size() - png_end.size(), png_end.size(), marked_end);
  if (!is_untouched_picture(file)) return write_output(file, bytes, err).empty();
  const std::optional<Diagnostic> fault = storage::write_safely(file, bytes);
  if (fault) print(err, *fault);
  return !fault;
}

}  // namespace qs::cli
