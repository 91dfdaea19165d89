#pragma once

#include "encoder/base/random.hpp"
#include "solver_driver/search/search.hpp"

namespace nobodyhome {

/// A solution with random digits in random cells, as many as the rules go along with. Not all
/// solutions are equally likely.
Found find_near_random_digits(Search& search, const Layout& layout, Random& random);

}  // namespace nobodyhome
