#pragma once

#include <stdexcept>

namespace bycatch {

/// The job cannot be done. The message names the cause and is shown to the user as it is.
class Error : public std::runtime_error {
  public:
    using std::runtime_error::runtime_error;
};

}  // namespace bycatch
