#pragma once

#include "encoder/model/passes.hpp"

namespace nobodyhome {

/// How an answer is sought. The answer is the same whatever these are, but for which solutions
/// are shown of several, and in what order.
struct Effort {
  int jobs = 1;
  /// Whether it may depend on `jobs` and on chance which two solutions of several are shown.
  bool race = false;
  Passes passes = Passes::all();
  /// After how many conflicts a search counts as hard, and goes to CaDiCaL and to all the jobs.
  int patience = 1000;
};

}  // namespace nobodyhome
