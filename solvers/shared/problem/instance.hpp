#pragma once

#include "fishing/instance.hpp"
