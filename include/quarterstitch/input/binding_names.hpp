#pragma once

#include <string>
#include <vector>

#include "quarterstitch/input/bindings.hpp"
#include "quarterstitch/storage/settings.hpp"

// Bindings as settings.json holds them: "jump": ["key:Space", "mouse:3", "pad:a", "axis:+righttrigger"].
namespace qs::input {

/// Only the actions whose controls are not the usual ones.
storage::BindingNames names_of(const Bindings& bindings);

/// Whatever the names are, the game can be played with the result: what is not understood is left out, and an action
/// that is left with no key or no button gets its usual ones back.
Bindings bindings_from(const storage::BindingNames& names);

/// A sentence for each name that `bindings_from` does not understand, and each action that it has to mend.
std::vector<std::string> faults_in(const storage::BindingNames& names);

}  // namespace qs::input
