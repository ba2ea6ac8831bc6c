#pragma once

#include <limits>
#include <span>

#include "quarterstitch/formats/json.hpp"

// Typed reading of a JSON tree. A wrong value is reported to the source and read as absent, so reading goes on and one
// run finds every mistake:
//
//   Source source = Source::open(path);
//   const std::optional<Json> json = parse_json(source);
//   Object file = Field(source, json).object();
//   file.check_version(1);
//   thing.size = file.get("size").number({1, 10}).value_or(thing.size);
//   file.warn_of_unknown_keys();
//   return source.result(thing);
namespace qs::formats {

/// Both ends are allowed.
struct Range {
  double min = std::numeric_limits<double>::lowest();
  double max = std::numeric_limits<double>::max();
};

class Object;

/// A value that may be absent, and its name for messages. An absent one reads as nothing, without complaint.
/// The source and the tree must outlive it.
class Field {
 public:
  Field(Source& source, const Json* json, std::string name) : source_(&source), json_(json), name_(std::move(name)) {}

  /// A whole file.
  Field(Source& source, const std::optional<Json>& root) : Field(source, root ? &*root : nullptr, "the file") {}

  explicit operator bool() const { return json_ != nullptr; }
  bool is(Json::Kind kind) const { return json_ != nullptr && json_->kind == kind; }
  const Json& json() const { return *json_; }
  Source& source() const { return *source_; }
  const std::string& name() const { return name_; }

  /// Also takes a number or a fraction in a string.
  std::optional<double> number(Range range = {}) const;
  std::optional<int> integer(Range range = {}) const;
  std::optional<bool> boolean() const;

  /// Also takes a number, as it was written.
  std::optional<std::string> text() const;

  /// Which of `names` it is, in any case.
  std::optional<std::size_t> choice(std::span<const std::string_view> names) const;

  /// A list's items. Empty if it is absent or wrong, or if it has fewer than `min` or more than `max`.
  std::vector<Field> items(std::size_t min = 0, std::size_t max = std::numeric_limits<std::size_t>::max()) const;

  /// With no members if it is absent or wrong.
  Object object() const;

  /// Reports at this value, which must be present.
  void error(const std::string& message) const { source_->error(json_->offset, message); }
  void warning(const std::string& message) const { source_->warning(json_->offset, message); }

  /// Reports "NAME must be `expected`, not VALUE".
  void reject(const std::string& expected) const;

 private:
  Source* source_;
  const Json* json_;
  std::string name_;
};

/// An object's members by key, in any case. It remembers the keys asked for, so that it can warn of the rest.
class Object {
 public:
  Object(Source& source, const Json* json, std::string name) : source_(&source), json_(json), name_(std::move(name)) {}

  explicit operator bool() const { return json_ != nullptr; }

  /// Where the object starts in the source. It must be present.
  std::size_t offset() const { return json_->offset; }

  /// Reports there.
  void error(const std::string& message) const { source_->error(offset(), message); }

  /// A `null` member counts as absent.
  Field get(std::string_view key);

  /// Reports an error if it is absent.
  Field require(std::string_view key);

  /// Every member that is not `null`, for an object whose keys are data. The key is `json().key`.
  std::vector<Field> members() const;

  /// Reads the optional `version`. Reports one above `newest` and returns false: the rest should then be left unread.
  bool check_version(int newest);

  /// Call last. `$schema` is always allowed.
  void warn_of_unknown_keys() const;

 private:
  Source* source_;
  const Json* json_;
  std::string name_;
  std::vector<std::string> asked_;
};

}  // namespace qs::formats
