// Where a derivation's totals come from: each amount's series, and how their sums are joined.
#pragma once

#include "derive/conditions.hpp"

namespace candy {

/// "1 + 3 + ... + (2k-1) = k^2" for each different amount, if some payer's total joins several
/// sums. Otherwise there are none.
Strings separate_sums(const Rules& rules, const Accounts& accounts);

/// What a pile's total comes from, up to and with the "=": the sums that it joins, or else its
/// series. For a pile that receives, the total is what it holds. It is empty if nothing would help.
std::string origin_of_total(const Rules& rules, const Analysis& analysis, std::size_t pile);

}  // namespace candy
