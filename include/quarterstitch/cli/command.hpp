#pragma once

#include <filesystem>
#include <functional>
#include <iosfwd>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "quarterstitch/formats/data_folder.hpp"
#include "quarterstitch/storage/save_folder.hpp"

namespace qs::cli {

enum class Exit : std::uint8_t {
  success = 0,
  failure = 1,  ///< A faulty file, a room not cleared, or no route found.
  usage = 2,    ///< A wrong command line.
};

/// What a command works with.
struct Context {
  std::ostream& out;  ///< Results.
  std::ostream& err;  ///< Messages.
  formats::DataFolder data;
  std::filesystem::path save_dir;  ///< From `--save-dir`; empty for the user's data folder.

  std::filesystem::path save_folder() const { return save_dir.empty() ? storage::user_save_folder() : save_dir; }
};

/// One flag, option or positional argument.
struct Option {
  std::string name;        ///< "--until" or "-o,--output"; or, for a positional argument, "ROOM".
  std::string value_name;  ///< In the help: "SECONDS". Empty for flags and positional arguments.
  std::string help;

  /// Where its value goes. A `bool` makes it a flag.
  std::variant<bool*, std::string*, std::vector<std::string>*, std::optional<double>*, std::optional<int>*> target;
  bool required = false;
  double min = 0;  ///< Of a number.
  double max = 0;
  std::string excludes = {};  ///< An earlier option that cannot be given with this one.
};

/// A command, described without the parser's library. `run` keeps the options' targets alive, by a `shared_ptr`.
struct Command {
  std::string name;
  std::string summary;
  std::vector<Option> options;
  std::function<Exit(const Context&)> run;
};

Command play_command();
Command new_command();
Command generate_command();
Command edit_command();
Command reshape_command();
Command share_command();
Command import_command();
Command check_command();
Command replay_command();
Command solve_command();
Command review_command();
Command render_command();
Command arc_command();

/// The whole program. `arguments` starts with the program's own path, as `argv` does.
Exit run(const std::vector<std::string>& arguments, std::ostream& out, std::ostream& err);

}  // namespace qs::cli
