#include "quarterstitch/storage/store.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <iostream>
#include <mutex>
#include <utility>

#include "quarterstitch/base/text.hpp"
#include "quarterstitch/jobs/job.hpp"
#include "quarterstitch/storage/save_folder.hpp"
#include "save_file.hpp"

namespace qs::storage {

/// Owns the files, and the thread that writes them. Of saves that queue up, only the latest is written.
class Store::Writer {
 public:
  struct Snapshot {
    Progress progress;
    Settings settings;
  };

  Writer(const std::filesystem::path& folder, Progress& progress, Settings& settings)
      : folder_(folder), progress_file_(folder / "progress.json"), settings_file_(folder / "settings.json") {
    progress = progress_file_.load(messages_);
    settings = settings_file_.load(messages_);
    check_health();
    if (progress_file_.needs_restoring() || settings_file_.needs_restoring()) post({progress, settings});
  }

  void post(Snapshot snapshot) {
    latest_ = jobs::Job<bool>::start(thread_, [this, saved = std::move(snapshot)] { return write(saved); });
  }

  bool is_failing() const { return failing_; }

  void wait() const {
    if (latest_) latest_.wait();
  }

  /// Saves, waits, and gives what is still untold, with any failure even if it was told before.
  Messages finish(const Snapshot& last) {
    post(last);
    wait();
    Messages all = take_messages();
    for (const Messages& troubles :
         {progress_file_.why_unsaved(last.progress), settings_file_.why_unsaved(last.settings)}) {
      for (const std::string& trouble : troubles) {
        if (std::ranges::find(all, trouble) == all.end()) all.push_back(trouble);
      }
    }
    return all;
  }

  Messages take_messages() {
    const std::lock_guard lock(mutex_);
    return std::exchange(messages_, {});
  }

 private:
  void check_health() { failing_ = progress_file_.is_failing() || !why_unsavable(folder_).empty(); }

  /// Says whether all went well.
  bool write(const Snapshot& snapshot) {
    Messages troubles;
    try {
      progress_file_.save(snapshot.progress, troubles);
      settings_file_.save(snapshot.settings, troubles);
    } catch (const std::exception& error) {
      troubles.push_back(fmt::format("Could not save: {}.", error.what()));
    }
    check_health();
    const std::lock_guard lock(mutex_);
    messages_.insert(messages_.end(), troubles.begin(), troubles.end());
    return troubles.empty();
  }

  std::filesystem::path folder_;
  std::atomic<bool> failing_ = false;
  SaveFile<Progress> progress_file_;
  SaveFile<Settings> settings_file_;

  std::mutex mutex_;  ///< Guards the messages.
  Messages messages_;
  jobs::Workers thread_{1, jobs::Rank::equal};
  jobs::Job<bool> latest_;
};

Store::Store(std::filesystem::path folder) : folder_(std::move(folder)) {
  if (!folder_.empty()) writer_ = std::make_unique<Writer>(folder_, progress_, settings_);
}

Store::~Store() {
  if (!writer_) return;
  // There is no window left to show them in.
  for (const std::string& message : writer_->finish({std::move(progress_), std::move(settings_)})) {
    std::cerr << fmt::format("quarterstitch: {}\n", printable(message));
  }
}

void Store::save() {
  if (writer_) writer_->post({progress_, settings_});
}

bool Store::keeps_progress() const { return writer_ && !writer_->is_failing(); }

void Store::wait_until_saved() {
  if (writer_) writer_->wait();
}

std::vector<std::string> Store::take_messages() { return writer_ ? writer_->take_messages() : Messages{}; }

}  // namespace qs::storage
