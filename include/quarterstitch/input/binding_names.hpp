#pragma once

#include <map>
#include <string>
#include <vector>

#include "quarterstitch/input/bindings.hpp"

// Bindings as settings.json holds them: "jump": ["key:Space", "mouse:3", "pad:a", "axis:+righttrigger"].
namespace qs::input {

/// An action's name to the names of its controls.
using BindingNames = std::map<std::string, std::vector<std::string>>;

/// Only the actions whose controls are not the usual ones.
BindingNames names_of(const Bindings& bindings);

/// Whatever the names are, the game can be played with the result: what is not understood is left out, and an action
/// that is left with no key or no button gets its usual ones back.
Bindings bindings_from(const BindingNames& names);

/// A sentence for each name that `bindings_from` does not understand, and each action that it has to mend.
std::vector<std::string> faults_in(const BindingNames& names);

}  // namespace qs::input
