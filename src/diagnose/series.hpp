// What running all the cases in one way shows: that the solution passes, that it has a fault of its
// own, or neither.
#pragma once

#include "diagnose/observations.hpp"
#include "diagnose/subject.hpp"

namespace candy {

/// Follows up a sweep over these `cases`. The `layout` is the solution's, if it was studied.
Series series_of(const Subject& subject, const Judge& judge, const Group& cases, const Sweep& swept,
                 const Layout* layout);

}  // namespace candy
