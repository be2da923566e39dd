/// Classes to add to any scene: the examples, and those that the user has kept. Each throws InputError.
#pragma once

#include <memory>

#include "core/model/ontology.h"

namespace queenlab::library {

std::shared_ptr<const Ontology> examples();
std::shared_ptr<const Ontology> personal();

/// Keeps a class with its ancestors, in place of any that have their names.
void keep(const Ontology& ontology, ClassId kind);
/// `kind` is an id in `personal()`.
void forget(ClassId kind);

}  // namespace queenlab::library
